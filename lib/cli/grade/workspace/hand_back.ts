/** Fills the feedback folder with what an instructor reads and uploads. */
import { dirname } from "node:path";
import type { Check } from "../../../grading/checks/check.ts";
import { reviewOf } from "../../../grading/gradebook/review.ts";
import { marksAsCsv } from "../../../grading/reports/csv.ts";
import { feedback } from "../../../grading/reports/feedback.ts";
import { quote, shorten } from "../../../text/quote.ts";
import { Failure } from "../../failure.ts";
import { listPaths } from "../build/project.ts";
import type { Row } from "../rows.ts";
import { type Runner, succeeded } from "../sandbox/runner.ts";
import { type FeedbackFolder, fileNameOf } from "./feedback_folder.ts";

const ZIP = "feedback.zip";
/** By this mark, Excel knows that a CSV is UTF-8. */
const BYTE_ORDER_MARK = "\ufeff";
/** The names come from a file, so that none can pass for an option. */
const PACK = "bsdtar -c --format zip --options hdrcharset=UTF-8 " +
  '-f "$TMPDIR/all.zip" --null -T "$TMPDIR/names"';

/** Returns the text that each student is to get. `runner` is ours, and is empty. */
export async function handBack(
  rows: readonly Row[],
  checks: readonly Check[],
  folder: FeedbackFolder,
  runner: Runner,
  warn: (warning: string) => void,
): Promise<Map<Row, string>> {
  const texts = new Map(
    rows.map((row) => [row, writeFeedback(row, folder, warn)]),
  );
  const csv = marksAsCsv(rows, checks).join("\r\n");
  folder.write("marks.csv", `${BYTE_ORDER_MARK}${csv}\r\n`);
  writeSources(rows, folder);

  const ready = rows.filter((row) => !reviewOf(row));
  const files = new Map(ready.flatMap((row) => {
    const { returnAs } = row.student;
    return returnAs ? [[returnAs, texts.get(row)!]] : [];
  }));
  if (files.size === 0) folder.remove(ZIP);
  else folder.write(ZIP, await zipOf(files, runner));
  const others = ready.filter(({ student }) => !student.returnAs);
  if (files.size > 0 && others.length > 0) {
    const names = listPaths(others.map(({ submission }) => submission));
    warn(`${ZIP} cannot hold feedback for ${names}, so send that by hand`);
  }
  return texts;
}

/** An instructor's edits are sent on, unless they show a mark that is out of date. */
function writeFeedback(
  row: Row,
  folder: FeedbackFolder,
  warn: (warning: string) => void,
): string {
  const [name, text] = [`${fileNameOf(row.submission)}.txt`, feedback(row)];
  folder.write(name, text);
  const [heading] = text.split("\n");
  const edited = folder.read(name).replace(BYTE_ORDER_MARK, "");
  const lines = edited.split(/\r?\n/);
  if (lines.includes(heading)) return edited;
  const rescaled = withNewNumbers(lines, text.split("\n"));
  if (rescaled) return rescaled.join("\n");
  warn(
    `${quote(name)} lacks the line ${quote(heading, 100)}, so the uploads ` +
      "hold the grader's own text for that student",
  );
  return text;
}

/** An edited text, if it has all of our lines but for their numbers, as after a new --out-of. */
function withNewNumbers(
  edited: string[],
  ours: string[],
): string[] | undefined {
  const formOf = (line: string): string =>
    line.replace(/[\d.]*\d( marks?)?/g, "#").replace(/\s+/g, " ");
  const waiting = ours.filter((line) => line.trim() !== "");
  const lines = edited.map((line) =>
    waiting.length > 0 && formOf(line) === formOf(waiting[0])
      ? waiting.shift()!
      : line
  );
  return waiting.length === 0 ? lines : undefined;
}

function writeSources(rows: readonly Row[], folder: FeedbackFolder): void {
  const files = new Map(
    rows.flatMap(({ submission, sources }) =>
      sources.map((
        { path, text },
      ) => [`sources/${fileNameOf(submission)}/${path}`, text])
    ),
  );
  for (const name of folder.list("sources")) {
    if (!files.has(name)) folder.remove(name);
  }
  for (const [name, text] of files) folder.write(name, text);
}

async function zipOf(
  files: ReadonlyMap<string, string>,
  runner: Runner,
): Promise<Uint8Array> {
  for (const [name, text] of files) {
    Deno.mkdirSync(dirname(`${runner.copy}/${name}`), { recursive: true });
    Deno.writeTextFileSync(`${runner.copy}/${name}`, text);
  }
  const names = [...files.keys()].map((name) => `${name}\0`);
  Deno.writeTextFileSync(`${runner.tmp}/names`, names.join(""));
  const run = await runner.unconfined(PACK);
  if (succeeded(run)) return Deno.readFileSync(`${runner.tmp}/all.zip`);
  throw new Failure(`cannot make ${ZIP}: ${shorten(run.output.trim(), 200)}`);
}
