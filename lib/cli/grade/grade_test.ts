/** The grader as a program, on small submissions that misbehave for real. */
import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { assertFails, processTest, ROOT, sh } from "../_test_process.ts";
import {
  assertNothingLeft,
  GRADE,
  quickly,
  type Row,
  rowsOf,
  SAMPLES,
} from "./_test_grader.ts";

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
      cp -R ${SAMPLES}/2048 ${dir}/class/$name
    done`);
  const rows = await rowsOf(
    dir,
    `2048 --timeout 2 --rubric ${dir}/rubric ${dir}/class/*`,
  );
  for (const name of ["right", "menu", "answered", "escapes"]) {
    assertEquals(rows[name].score, 100, name);
  }
  assertMatch(firstFailure(rows.crash), /crash \(SIGSEGV.* \| DIVIDE LEFT\.$/);
  assertMatch(firstFailure(rows.hang), /hang .* 2 s.* \| DIVIDE LEFT\.$/);
  assertMatch(firstFailure(rows.flood), /flood .* 1 MiB.* \| DIVIDE LEFT\.$/);
  for (const { checks } of [rows.crash, rows.hang, rows.flood]) {
    const failed = checks.filter(({ status }) => status === "failed");
    assertEquals(failed[0].id, "moves/divide-left");
  }
  assertMatch(rows.menu.notes!.join(), /the grader answered A/);
  assertEquals(
    (await sh(`ls ${dir}/class/right`)).stdout,
    "game.c\nmakefile\n",
  );
});

processTest("what can't be built gets a row that says why", async (dir) => {
  await sh(
    `mkdir ${dir}/class; cp -R ${SAMPLES}/2048 ${dir}/class/stale; cd ${dir}/class
    make -C stale; echo oops >> stale/game.c; touch stale/game
    ln -s nowhere missing; mkdir empty two; touch notes.txt
    for name in a b; do printf '#!/bin/sh\\n' > two/$name; chmod +x two/$name; done`,
  );
  const rows = await rowsOf(dir, `2048 ${dir}/class/*`);
  assertMatch(rows.stale.error!, /does not build: game\.c:\d+:\d+: error/);
  assertMatch(rows.empty.error!, /no executable: there is no source to build$/);
  assertMatch(rows.two.error!, /several executables: "\.\/a" and "\.\/b"/);
  assertMatch(rows["notes.txt"].error!, /no source/);
  assertMatch(rows.missing.error!, /cannot be read: no such file/);
  assertEquals(Object.values(rows).map(({ score }) => score), [0, 0, 0, 0, 0]);
  for (const { error, review } of Object.values(rows)) {
    assertEquals(review, `It ${error}.`);
  }
});

processTest(
  "a rubric's entry that matches no folder in a class gets a warning",
  async (dir) => {
    await Deno.writeTextFile(`${dir}/r`, '{"submissions":{"s01":{},"s20":{}}}');
    await sh(`mkdir ${dir}/s01 ${dir}/s02`);
    const grade = `${GRADE} 2048 --rubric ${dir}/r ${dir}/s01`;
    assertEquals((await sh(grade)).stderr, "");
    assertEquals(
      (await sh(`${grade} ${dir}/s02`)).stderr,
      'Warning: no folder is named "s20", as in the rubric\n',
    );
  },
);

processTest("names with quotes and formulas stay text", async (dir) => {
  const { stdout } = await sh(
    `mkdir -p ${dir}/class/=1+1/lab "${dir}/class/a,\\"b\\""
    cp ${SAMPLES}/mud/lab2a.cpp "${dir}/class/=1+1/lab/-it's \\$mine.cpp"
    ${GRADE} ${
      quickly("mud", dir)
    } --csv --feedback ${dir}/notes ${dir}/class/*`,
  );
  assertMatch(
    stdout,
    /^submission,score,maxScore,look,.*\n'=1\+1,100,100,90,.*\n"a,""b""",0,100,/,
  );
  assertStringIncludes(
    await Deno.readTextFile(`${dir}/notes/=1+1.txt`),
    "=1+1: 100 out of 100",
  );
});

processTest(
  "one folder gets its feedback, and several a table",
  async (dir) => {
    await sh(
      `cp -R ${SAMPLES}/2048 ${dir}/s01; cp -R ${SAMPLES}/2048 ${dir}/s02`,
    );
    const grade = `${GRADE} 2048 --run "./game crash" ${dir}/s01`;
    assertMatch(
      (await sh(grade)).stdout,
      /^s01: [\d.]+ out of 100\n[^]*1\. a crash .*costs [\d.]+ marks[^]*Rule: DIVIDE[^]*type:\n +DIVIDE LEFT\.\n +expected +\| +found/,
    );
    assertMatch(
      (await sh(`${grade} ${dir}/s02`)).stdout,
      /\ns02 +[\d. ]+ a crash [^]*Commonest causes\n2 +a crash/,
    );
  },
);

for (const [signal, code] of [["SIGINT", 130], ["SIGKILL", 137]] as const) {
  processTest(`${signal} leaves nothing behind`, async (dir) => {
    await sh(`mkdir ${dir}/tmp ${dir}/slow`);
    const run = `setsid sleep 60 & touch began; sleep 60`;
    const grader = new Deno.Command(Deno.execPath(), {
      args: ["run", "-A", "bin/grade.ts", "2048", "--run", run, `${dir}/slow`],
      cwd: ROOT,
      env: { TMPDIR: `${dir}/tmp` },
    }).spawn();
    const until = (test: string) =>
      sh(`for i in $(seq 600); do ${test} && exit; sleep 0.05; done; false`);
    const began = await until(`[ -e ${dir}/tmp/*/0/submission/began ]`);
    assertEquals(began.code, 0);
    grader.kill(signal);
    assertEquals((await grader.status).code, code);
    if (signal === "SIGKILL") await until(`[ ! -e ${dir}/tmp/parlor-* ]`);
    await assertNothingLeft(dir);
  });
}

processTest("no feedback file is hidden", async (dir) => {
  const { stdout } = await sh(`mkdir -p ${dir}/a/same ${dir}/b/same
    root=$PWD; cd ${dir}/a
    deno run -A "$root/bin/grade.ts" mud --feedback ../notes ../?/same >/dev/null
    ls ../notes`);
  assertEquals(
    stdout,
    "%2E.%2Fa%2Fsame.txt\n%2E.%2Fb%2Fsame.txt\nmarks.csv\noverrides.json\n",
  );
});

processTest("a terminal is shown the progress", async (dir) => {
  const { stdout } = await sh(`mkdir ${dir}/student-a
    script -qec '"$DENO" run -A bin/grade.ts mud ${dir}/student-a' /dev/null`);
  assertMatch(stdout, /Marked 0 of 1; student-a has taken \d+ s/);
});

processTest("bad arguments are refused before any work", async (dir) => {
  await Deno.writeTextFile(`${dir}/r`, '{"rules":{"subtract":"C"}}');
  await assertFails(GRADE, 2, /2048, mud, inventory or custom/);
  await assertFails(`${GRADE} mud ${dir}/typo`, 1, /typo: no such file/);
  await assertFails(`${GRADE} 2048`, 2, /a folder for each/);
  await assertFails(
    `${GRADE} 2048 --rubric ${dir}/r x`,
    2,
    /r: rules\.subtract/,
  );
  await assertFails(`${GRADE} 2048 --rubric missing x`, 2, /no such file/);
  await assertFails(`${GRADE} 2048 --timeout 0 x`, 2, /--timeout takes/);
  await assertFails(`${GRADE} 2048 --csv --json x`, 2, /does not go with/);
  await assertFails(
    `${GRADE} 2048 --gradescope ${dir} ${dir}/..`,
    2,
    /one submission/,
  );
  await assertFails(`${GRADE} mud --out-of 0 x`, 2, /--out-of takes/);
  await assertFails(`${GRADE} mud --canvas a --csv x`, 2, /does not go with/);
  await assertFails(`${GRADE} mud --class a b`, 2, /unexpected argument "b"/);
  await assertFails(`${GRADE} mud --class missing`, 1, /no such file/);
  await assertFails(`${GRADE} mud --class ${dir}`, 1, /holds no submission/);
  await assertFails(`${GRADE} mud --user no-such-user x`, 1, /cannot run/);
  await assertFails(`${GRADE} mud --rooms attic`, 2, /maze/);
  await assertFails(`${GRADE} mud --feedback ${dir}/r/x x`, 1, /cannot write/);
  await assertFails(`${GRADE} mud --forget class x`, 2, /--forget takes/);
  await assertFails("deno run -R bin/grade.ts mud x", 1, /-A/);
  assertMatch(
    (await sh("deno run bin/grade.ts mud --list")).stdout,
    /\nlook\/exits +[\d.]+ +l lists/,
  );
});
