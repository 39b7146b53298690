/** Fills the feedback folder with what an instructor reads and uploads. */
import { basename } from "node:path";
import {
  isReady,
  type Row,
  textOf,
} from "../../../grading/gradebook/gradebook.ts";
import {
  scaledChecks,
  type Settings,
} from "../../../grading/gradebook/settings.ts";
import { marksAsCsv } from "../../../grading/reports/csv.ts";
import { feedback } from "../../../grading/reports/feedback.ts";
import { listSome } from "../../../text/english.ts";
import { quote } from "../../../text/quote.ts";
import { encode } from "../../../text/utf8.ts";
import type { FeedbackFolder } from "./feedback_folder.ts";
import type { Content } from "./files.ts";
import {
  feedbackFileOf,
  fileNameOf,
  MARKS_CSV,
  OVERRIDES,
  SOURCES,
  ZIP,
} from "./names.ts";

/** By this mark, Excel knows that a CSV is UTF-8. */
const BYTE_ORDER_MARK = "\ufeff";
/** A file's name may have 255 bytes, and replacing a file needs a longer one. */
const MOST_NAME_BYTES = 230;

/** Makes an archive of the kind that `name` ends with. */
export type Pack = (name: string, files: Map<string, Content>) => Uint8Array;

/** Returns any warnings. */
export function handBack(
  folder: FeedbackFolder,
  rows: readonly Row[],
  settings: Settings,
  pack: Pack,
): string[] {
  const { files, ledger } = folder;
  const sources = ledger.claimFolder(SOURCES);
  const zip = feedbackZip(rows, pack);
  const moved = ledger.publish(
    new Map<string, Content>([
      ...rows.map((row) =>
        [feedbackFileOf(row.student.name), feedback(row)] as const
      ),
      [MARKS_CSV, marksForExcel(rows, settings)],
      ...zip ? [[ZIP, zip] as const] : [],
      ...rows.flatMap((row) => sourceFiles(row, sources)),
    ]),
  );
  if (sources !== SOURCES) moved.set(SOURCES, sources);
  const warnings = [...moved].map(([name, place]) =>
    `${
      files.pathOf(name)
    } was made or changed by hand, so the grader left it ` +
    `alone, and wrote ${quote(basename(place), 200)} beside it`
  );
  if (ledger.editOf(MARKS_CSV) && !moved.has(MARKS_CSV)) {
    const advice = `to change a mark, use ${OVERRIDES}`;
    warnings.push(`changes to ${MARKS_CSV} reach no upload: ${advice}`);
  }
  const byHand = rows.filter(isReady).map(({ student }) => student)
    .filter(({ site, returnAs }) => (zip || site) && !returnAs)
    .map(({ name }) => quote(name));
  if (byHand.length === 0) return warnings;
  const names = listSome(byHand, Infinity);
  return [
    ...warnings,
    `${ZIP} cannot hold feedback for ${names}, so send that by hand`,
  ];
}

export function marksForExcel(
  rows: readonly Row[],
  settings: Settings,
): string {
  const checks = scaledChecks(settings);
  return `${BYTE_ORDER_MARK}${marksAsCsv(rows, checks).join("\r\n")}\r\n`;
}

/** All the feedback that is ready, as the students' site takes it back, if it does. */
export function feedbackZip(
  rows: readonly Row[],
  pack: Pack,
): Uint8Array | undefined {
  const files = new Map<string, Content>();
  for (const row of rows.filter(isReady)) {
    const [name, text] = [row.student.returnAs, textOf(row)];
    if (name === undefined) continue;
    const inner = new Map([["feedback.txt", text]]);
    files.set(name, name.endsWith(".txt") ? text : pack(name, inner));
  }
  return files.size > 0 ? pack(ZIP, files) : undefined;
}

function sourceFiles(row: Row, folder: string): [string, string][] {
  const fits = (name: string): boolean =>
    encode(name).length <= MOST_NAME_BYTES;
  return row.sources.filter(({ path }) => fits(basename(path))).map((
    { path, text },
  ) => [`${folder}/${fileNameOf(row.student.name)}/${path}`, text]);
}
