/** The grader as a program, on small submissions that misbehave for real. */
import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { assertFails, processTest, ROOT, sh } from "../_test_process.ts";

const GRADE = "deno run -A bin/grade.ts";
const S = "testdata/submissions";

interface Row {
  submission: string;
  score: number;
  error?: string;
  checks: { id: string; status: string; cause?: string; input?: string[] }[];
}

/** By submission. Whatever it leaves in `dir/tmp`, or running there, fails. */
async function rowsOf(dir: string, args: string): Promise<Record<string, Row>> {
  const { code, stdout, stderr } = await sh(
    `mkdir -p ${dir}/tmp; export TMPDIR=${dir}/tmp; ${GRADE} --json ${args}`,
  );
  assertEquals([code, stderr], [0, ""]);
  await assertNothingLeft(dir);
  const rows: Row[] = stdout.trim().split("\n").map((line) => JSON.parse(line));
  return Object.fromEntries(rows.map((row) => [row.submission, row]));
}

async function assertNothingLeft(dir: string): Promise<void> {
  const { stdout } = await sh(
    `ls -A ${dir}/tmp; sleep 0.1
    grep -ls PARLOR_WORKSPACE=${dir} /proc/[0-9]*/environ`,
  );
  assertEquals(stdout, "");
}

function firstFailure({ checks }: Row): string {
  const { cause, input } = checks.find(({ status }) => status === "failed")!;
  return `${cause} | ${input}`;
}

processTest("a class is built, run within limits and marked", async (dir) => {
  const bugs = ["crash", "hang", "flood", "menu"];
  const submissions = Object.fromEntries(
    bugs.map((bug) => [bug, { run: `./game ${bug}` }]),
  );
  await Deno.writeTextFile(
    `${dir}/rubric`,
    JSON.stringify({
      off: ["moves/divide-right", "moves/divide-up", "moves/divide-down"],
      submissions: {
        ...submissions,
        answered: { run: "./game menu", preamble: "A" },
        escapes: { run: "setsid sleep 60 & sleep 60 & ./game" },
      },
    }),
  );
  await sh(`mkdir ${dir}/class
    for name in ${bugs.join(" ")} right answered escapes; do
      cp -R ${S}/2048 ${dir}/class/$name
    done`);
  const rows = await rowsOf(
    dir,
    `2048 --timeout 2 --rubric ${dir}/rubric ${dir}/class/*`,
  );
  assertEquals([rows.right, rows.answered, rows.escapes].map((r) => r.score), [
    100,
    100,
    100,
  ]);
  assertMatch(firstFailure(rows.crash), /crash \(SIGSEGV.* \| DIVIDE LEFT\.$/);
  assertMatch(firstFailure(rows.hang), /hang .* 2 s.* \| DIVIDE LEFT\.$/);
  assertMatch(firstFailure(rows.flood), /flood .* 1 MiB.* \| DIVIDE LEFT\.$/);
  assertEquals([rows.crash, rows.hang, rows.flood].map((r) => r.score), [
    98.97,
    98.97,
    98.97,
  ]);
  assertMatch(rows.menu.error!, /does not start.*A or B\?/);
  assertEquals(
    (await sh(`ls ${dir}/class/right`)).stdout,
    "game.c\nmakefile\n",
  );
});

processTest("what can't be built gets a row that says why", async (dir) => {
  await sh(
    `mkdir ${dir}/class; cp -R ${S}/2048 ${dir}/class/stale; cd ${dir}/class
    make -C stale; echo oops >> stale/game.c; touch stale/game
    mkdir empty two; touch notes.txt
    for name in a b; do printf '#!/bin/sh\\n' > two/$name; chmod +x two/$name; done`,
  );
  const rows = await rowsOf(dir, `2048 ${dir}/class/* ${dir}/missing`);
  assertMatch(rows.stale.error!, /does not build: game\.c:\d+:\d+: error/);
  assertMatch(rows.empty.error!, /no executable.*--run/);
  assertMatch(rows.two.error!, /several executables: "\.\/a" and "\.\/b"/);
  assertMatch(rows["notes.txt"].error!, /not a folder/);
  assertMatch(rows.missing.error!, /cannot be read: no such file/);
  assertEquals(Object.values(rows).map(({ score }) => score), [0, 0, 0, 0, 0]);
});

processTest(
  "a class is warned of a rubric's entry for no folder",
  async (dir) => {
    await Deno.writeTextFile(`${dir}/r`, '{"submissions":{"s01":{},"s20":{}}}');
    const grade = `${GRADE} 2048 --rubric ${dir}/r ${dir}/s01`;
    assertEquals((await sh(grade)).stderr, "");
    assertEquals(
      (await sh(`${grade} ${dir}/s02`)).stderr,
      'Warning: no folder is named "s20", as in the rubric\n',
    );
  },
);

processTest("a lone .cpp is a MUD, and its name stays text", async (dir) => {
  const { stdout } = await sh(
    `mkdir -p ${dir}/class/=1+1/lab "${dir}/class/a,\\"b\\""
    cp ${S}/mud/lab2a.cpp "${dir}/class/=1+1/lab/-it's \\$mine.cpp"
    ${GRADE} mud --csv --feedback ${dir}/notes ${dir}/class/*`,
  );
  assertMatch(
    stdout,
    /^submission,score,maxScore,look,.*\n'=1\+1,100,100,25,.*\n"a,""b""",0,100,/,
  );
  assertStringIncludes(
    await Deno.readTextFile(`${dir}/notes/=1+1.txt`),
    "=1+1: 100 out of 100",
  );
});

processTest(
  "one folder gets its feedback, and several a table",
  async (dir) => {
    await sh(`cp -R ${S}/2048 ${dir}/s01; cp -R ${S}/2048 ${dir}/s02`);
    const grade = `${GRADE} 2048 --run "./game crash" ${dir}/s01`;
    assertMatch(
      (await sh(grade)).stdout,
      /^s01: 96 out of 100\n[^]*1\. a crash .*costs 4 marks[^]*Rule: DIVIDE[^]*type:\n +DIVIDE LEFT\.\n +expected +\| +found/,
    );
    assertMatch(
      (await sh(`${grade} ${dir}/s02`)).stdout,
      /\ns02 +96 +12 +12 +32 [^]*Commonest causes\n2 +a crash/,
    );
  },
);

processTest("Ctrl-C leaves nothing behind", async (dir) => {
  await sh(`mkdir ${dir}/tmp ${dir}/slow`);
  const run = `setsid sleep 60 & touch ${dir}/began; sleep 60`;
  const grader = new Deno.Command(Deno.execPath(), {
    args: ["run", "-A", "bin/grade.ts", "2048", "--run", run, `${dir}/slow`],
    cwd: ROOT,
    env: { TMPDIR: `${dir}/tmp` },
  }).spawn();
  await sh(`for i in $(seq 600); do [ -e ${dir}/began ] || sleep 0.05; done`);
  grader.kill("SIGINT");
  assertEquals((await grader.status).code, 130);
  await assertNothingLeft(dir);
});

processTest("the autograder works in Gradescope's folders", async (dir) => {
  const { stderr } = await sh(`set -e
    deno run -A tools/autograder.ts 2048 --rubric docs/rubric.json --run "./game crash" ${dir}/a.zip
    cp -R ${S}/2048 ${dir}/submission; cd ${dir}
    unzip -q a.zip -d source; cp source/run_autograder .
    PATH=$(dirname "$DENO"):$PATH ./run_autograder`);
  assertEquals(stderr, "");
  const { score, output, tests } = JSON.parse(
    await Deno.readTextFile(`${dir}/results/results.json`),
  );
  const test = tests.find(({ name }: { name: string }) =>
    name === "moves/divide-up"
  );
  assertEquals([test.score, test.status, score > 50], [0, "failed", true]);
  assertMatch(test.output + output, /SIGSEGV[^]*out of 100/);
});

processTest("bad arguments are refused before any work", async (dir) => {
  await Deno.writeTextFile(`${dir}/r`, '{"rules":{"subtract":"C"}}');
  await assertFails(GRADE, 2, /2048 or mud/);
  await assertFails(`${GRADE} 2048`, 2, /a folder for each/);
  await assertFails(
    `${GRADE} 2048 --rubric ${dir}/r x`,
    2,
    /r: rules\.subtract/,
  );
  await assertFails(`${GRADE} 2048 --rubric missing x`, 2, /no such file/);
  await assertFails(`${GRADE} 2048 --timeout 0 x`, 2, /--timeout takes/);
  await assertFails(`${GRADE} 2048 --csv --json x`, 2, /does not go with/);
  await assertFails(`${GRADE} 2048 --gradescope x y`, 2, /one submission/);
  await assertFails(`${GRADE} mud --rooms attic`, 2, /maze/);
  await assertFails(`${GRADE} mud --feedback ${dir}/r/x x`, 1, /cannot write/);
  await assertFails("deno run -R bin/grade.ts mud x", 1, /-A/);
  assertMatch(
    (await sh("deno run bin/grade.ts mud --list")).stdout,
    /\nlook\/exits +6 +l lists/,
  );
});
