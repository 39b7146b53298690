/** An instructor's tests, run for real. */
import { assertEquals, assertMatch } from "@std/assert";
import { assertFails, processTest, sh } from "../_test_process.ts";
import { GRADE, makeClass, quickly, rowsOf } from "./_test_grader.ts";

const script = (body: string) =>
  `cat > run.sh <<'END'\n#!/bin/sh\n${body}\nEND`;

processTest("the manual's example has its two bugs", async () => {
  const { stdout } = await sh(
    `${GRADE} custom --tests docs/average/tests docs/average/average.c`,
  );
  assertMatch(
    stdout,
    /33\.33 out of 100[^]*"1\.5"[^]*Hint: In C[^]*secret\/empty \(costs/,
  );
});

processTest(
  "a program reads and writes its own test's files, and no others",
  async (dir) => {
    await sh(`mkdir -p ${dir}/class/tests; cd ${dir}/class/tests
    for n in a b; do
      mkdir $n; echo "text $n" | tee $n/fin.txt $n/stdin.txt $n/stdout.txt > $n/fout.txt
      echo "tests/$n/fin.txt tests/$n/fout.tmp.txt" > $n/arguments.txt
    done`);
    const tests = `${dir}/class/tests`;
    await makeClass(dir, {
      right: script('cat /dev/stdin; cp "$1" "$2"'),
      // It prints more than is due if it finds anything from another test.
      keeper: script(`cat kept "$TMPDIR/kept" /tmp/kept ${tests}/*/* 2>/dev/null
      find tests -type f ! -path "$1"; tee kept "$TMPDIR/kept" /tmp/kept; cp "$1" "$2"`),
      linker: script(
        `cat; ln -s "${tests}/$(basename "$(dirname "$1")")/fout.txt" "$2"`,
      ),
      stale:
        `mkdir -p tests/a tests/b; for n in a b; do echo "text $n" > tests/$n/fout.tmp.txt; done
      ${script("cat")}`,
    });
    const rows = await rowsOf(
      dir,
      `custom --tests ${tests} --class ${dir}/class`,
    );
    assertEquals(
      Object.values(rows).map(({ submission, score }) => [submission, score]),
      [["keeper", 100], ["linker", 0], ["right", 100], ["stale", 0]],
    );
  },
);

processTest(
  "tests that lie in the submission are left out of its copy",
  async (dir) => {
    await makeClass(dir, {
      a: `mkdir tests; touch tests/1.in; echo 7 > tests/1.out; ${
        script("cat tests/1.out")
      }`,
    });
    const { a } = await rowsOf(
      dir,
      `custom --tests ${dir}/class/a/tests ${dir}/class/a`,
    );
    assertEquals(a.checks[0].cause, "test 1: wrong output");
  },
);

processTest(
  "a folder remembers its tests, and a changed one is run again",
  async (dir) => {
    await makeClass(dir, { a: script("cat") });
    await sh(
      `mkdir ${dir}/t; printf '\\357\\273\\277a\\r\\n' > ${dir}/t/1.in; echo a > ${dir}/t/1.out`,
    );
    const again = `${GRADE} --feedback ${dir}/out --csv`;
    const marked = async (args: string) =>
      (await sh(`${again} ${args}`)).stdout.split("\n")[1];
    assertMatch(
      await marked(`custom --tests ${dir}/t ${dir}/class/a`),
      /^a,100,/,
    );
    await sh(`echo b > ${dir}/t/1.out`);
    assertMatch(await marked(""), /other tests or settings/);
    await sh(`rm -r ${dir}/t`);
    assertMatch(await marked(`${dir}/class/a`), /^a,0,.*wrong output/);
  },
);

processTest(
  "a MUD's tests are added to ours, with or without an output",
  async (dir) => {
    await makeClass(dir, { a: "cp $MUD ." });
    await sh(`mkdir -p ${dir}/t/own; cd ${dir}/t; echo "n s e" > walk.in; cd own
    printf 'Gate\\n~\\nGo north.\\n~\\n~\\n' > fin.txt; echo 'l q' > stdin.txt
    printf '> Gate\\nGo north.\\nWays out:\\n> ' > stdout.txt`);
    const { a } = await rowsOf(
      dir,
      `${quickly("mud", dir)} --tests ${dir}/t ${dir}/class/a`,
    );
    assertEquals([
      a.score,
      a.checks.filter(({ id }) => !id.includes("/")).length,
    ], [100, 2]);
  },
);

processTest(
  "a mistake in the folder is refused before anything is built",
  async (dir) => {
    await sh(`mkdir ${dir}/t; printf '\\377\\376a\\0' > ${dir}/t/1.in`);
    await assertFails(
      `${GRADE} custom --tests ${dir}/t x`,
      2,
      /1\.in: .*UTF-8/,
    );
    await assertFails(
      `${GRADE} custom --tests ${dir}/none x`,
      2,
      /no such folder/,
    );
    await assertFails(`${GRADE} custom x`, 2, /needs --tests/);
    await assertFails(
      `${GRADE} inventory --tests ${dir}/t x`,
      2,
      /does not go/,
    );
  },
);

processTest(
  "another lab is not marked by the last one's tests",
  async (dir) => {
    await sh(`mkdir ${dir}/t; echo a | tee ${dir}/t/1.in > ${dir}/t/1.out`);
    const mark = `${GRADE} custom --feedback ${dir}/out --class ${dir}/class`;
    await makeClass(dir, { a: script("cat"), b: script("head") });
    await sh(`${mark} --tests ${dir}/t`);
    await sh(`echo true | tee -a ${dir}/class/*/run.sh`);
    for (const command of [mark, mark.replace(/--class (.*)/, "$1/*")]) {
      await assertFails(command, 1, /use a new folder.*give --tests again/);
    }
    assertEquals((await sh(`${mark} --tests ${dir}/t`)).code, 0);
  },
);
