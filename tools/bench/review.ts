/** Times the review page on a large class. */
import { readSettings } from "../../lib/cli/grade/options.ts";
import { FeedbackFolder } from "../../lib/cli/grade/workspace/feedback_folder.ts";
import { diskFiles } from "../../lib/cli/grade/workspace/files.ts";
import { handBack } from "../../lib/cli/grade/workspace/hand_back.ts";
import { updateFolder } from "../../lib/cli/grade/workspace/update.ts";
import { Flags } from "../../lib/cli/flags.ts";
import { append, range } from "../../lib/text/collections.ts";
import { startReview } from "../review_process.ts";
import { type Bench, ROOT } from "./bench.ts";

const CLASS = 500;
/** A request is timed this often, and the median counts. */
const REQUESTS = 21;

export async function review(bench: Bench): Promise<void> {
  await using server = await startReview(await largeClass(bench));
  const ask = async (path: string, body?: URLSearchParams): Promise<string> => {
    const init = {
      method: body ? "POST" : "GET",
      body,
      redirect: "manual",
    } as const;
    const response = await fetch(server.address + path, init);
    if (response.status >= 400) throw new Error(`${path}: ${response.status}`);
    return response.text();
  };
  const times = new Map<string, number[]>();
  async function timed(
    name: string,
    path: string,
    body?: URLSearchParams,
  ): Promise<string> {
    const start = performance.now();
    const text = await ask(path, body);
    append(times, name, performance.now() - start);
    return text;
  }
  for (const at of range(REQUESTS)) {
    await timed("the class", "");
    const page = await timed("a student", `student?key=s${at}`);
    const basis = /name="basis" value="(.*?)"/.exec(page)![1]
      .replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
    await timed(
      "a save",
      `student?key=s${at}`,
      new URLSearchParams({ basis, "marks.style": "8" }),
    );
  }
  bench.say(`\nThe review page, with ${CLASS} students`);
  for (const [name, all] of times) {
    const median = all.sort((a, b) => a - b)[REQUESTS >> 1];
    const ratio = (median / 200).toFixed(2);
    bench.say(
      `  ${name.padEnd(12)}${
        median.toFixed(0).padStart(5)
      } ms, ${ratio} of a fifth of a second`,
    );
  }
}

/** One program with a bug is marked, and each student gets its findings. */
async function largeClass(
  { folder: place, stopwatch }: Bench,
): Promise<string> {
  const [path, rubric] = [`${place}/review`, `${place}/by-hand.json`];
  Deno.writeTextFileSync(rubric, '{ "byHand": { "style": 10 } }');
  stopwatch.once({
    command: [
      ...[Deno.execPath(), "run", "-A", `${ROOT}/bin/grade.ts`, "2048"],
      ...["--feedback", path, "--rubric", rubric, "--run", "./game crash"],
      `${ROOT}/testdata/submissions/2048`,
    ],
  });
  const folder = new FeedbackFolder(diskFiles(path));
  const settings = await readSettings(new Flags([], {}), folder);
  const { student, findings } = folder.workOf(folder.students[0]);
  const { rows } = await updateFolder(folder, {
    before: settings,
    settings,
    arrivals: range(CLASS).map((at) => ({
      student: { ...student, name: `s${at}` },
      sent: `${at}`,
    })),
    isWholeClass: true,
    examine(jobs): Promise<void> {
      for (const { keep, sent } of jobs) keep({ ...findings!, essence: sent });
      return Promise.resolve();
    },
    say: () => {},
  });
  handBack(folder, rows, settings, () => new Uint8Array());
  return path;
}
