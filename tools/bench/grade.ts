/** Times the grader on a class of correct submissions in C, builds included. */
import { type Bench, ROOT } from "./bench.ts";
import type { Job } from "./measure.ts";

const CLASS = 100;

export function grade(bench: Bench): void {
  const folders = Array.from({ length: CLASS }, (_, student) => {
    const folder = `${bench.folder}/student-${student}`;
    Deno.mkdirSync(folder);
    for (const file of ["makefile", "game.c"]) {
      const source = `${ROOT}/testdata/submissions/2048/${file}`;
      Deno.copyFileSync(source, `${folder}/${file}`);
    }
    return folder;
  });
  const grading = (root: string, ...args: string[]): Job => ({
    command: [
      ...[Deno.execPath(), "run", "-A", `${root}/bin/grade.ts`],
      ...["2048", "--csv", ...args, ...folders],
    ],
  });
  const { baseline } = bench.options;
  const keeping = (...args: string[]): Job =>
    grading(ROOT, "--feedback", `${bench.folder}/feedback`, ...args);
  const rubric = `${bench.folder}/rubric.json`;
  Deno.writeTextFileSync(rubric, '{ "weights": { "moves": 50 } }');
  bench.table(`Building and marking ${CLASS} submissions`, {
    "grade": keeping(),
    "grade, baseline": baseline ? grading(baseline) : undefined,
    "grade, once more": keeping(),
    "grade, with a new weight": keeping("--rubric", rubric),
  }, 1);
  // The stopwatch has kept the last job's output.
  const marks = Deno.readTextFileSync(bench.stopwatch.stdout);
  const full = marks.match(/^student-\d+,100,/gm)?.length ?? 0;
  bench.say(
    `  ${full} of them got 100, on ${navigator.hardwareConcurrency} cores.`,
  );
}
