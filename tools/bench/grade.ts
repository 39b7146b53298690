/** Times the grader on a class of correct submissions in C, builds included. */
import { checks } from "../../lib/grading/assignments/2048/checks.ts";
import { range } from "../../lib/text/collections.ts";
import { type Bench, ROOT } from "./bench.ts";
import type { Job } from "./measure.ts";

const CLASS = 100;
const TESTS = 200;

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

/** What a test costs, and one of our 2048 checks, beyond a run that has only one. */
export function tests(bench: Bench): void {
  const grading = (...args: string[]): Job => ({
    command: [Deno.execPath(), "run", "-A", `${ROOT}/bin/grade.ts`, ...args],
  });
  function testing(count: number): Job {
    const folder = `${bench.folder}/tests-${count}`;
    Deno.mkdirSync(folder);
    for (const test of range(count)) {
      Deno.writeTextFileSync(`${folder}/${test}.in`, `${test} ${test + 2}\n`);
      Deno.writeTextFileSync(`${folder}/${test}.out`, `${test + 1}.0\n`);
    }
    return grading(
      "custom",
      "--tests",
      folder,
      `${ROOT}/docs/average/average.c`,
    );
  }
  const game = `${ROOT}/testdata/submissions/2048`;
  const ids = checks({}).map(({ id }) => id);
  const rubric = `${bench.folder}/one-check.json`;
  Deno.writeTextFileSync(rubric, JSON.stringify({ off: ids.slice(1) }));
  const jobs = [
    ...[grading("2048", "--rubric", rubric, game), grading("2048", game)],
    ...[testing(1), testing(TESTS)],
  ];
  const [oneCheck, allChecks, oneTest, allTests] = bench.stopwatch
    .compare(jobs, bench.options.runs).map(({ seconds }) => 1000 * seconds);
  const test = (allTests - oneTest) / (TESTS - 1);
  const check = (allChecks - oneCheck) / (ids.length - 1);
  const [mark] = Deno.readTextFileSync(bench.stopwatch.stdout).split("\n");
  bench.say(`\nRunning ${TESTS} tests of an instructor's (${mark})`);
  bench.say(
    `  A test takes ${test.toFixed(1)} ms, and one of our checks ` +
      `${check.toFixed(1)} ms: ${(test / check).toFixed(2)} x`,
  );
}
