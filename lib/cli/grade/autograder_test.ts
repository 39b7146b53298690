/** The zip for Gradescope works in Gradescope's folders. */
import { assertEquals, assertMatch } from "@std/assert";
import { assertFails, processTest, sh } from "../_test_process.ts";
import { SAMPLES } from "./_test_grader.ts";

interface Results {
  score: number;
  output: string;
  tests: {
    name: string;
    score: number;
    status: string;
    output: string;
    visibility?: string;
  }[];
}

/** `setUp` is a shell command that runs just before the autograder. */
async function autograde(
  dir: string,
  flags: string,
  setUp = "",
  [assignment, work] = ["2048", `${SAMPLES}/2048`],
): Promise<Results> {
  await sh(`deno run -A tools/autograder.ts ${assignment} ${flags} ${dir}/a.zip
    cp -R ${work} ${dir}/submission; cd ${dir}; chmod 755 .
    unzip -q a.zip -d source; cp source/run_autograder .
    ${setUp}
    PATH=$(dirname "$DENO"):$PATH ./run_autograder`);
  return JSON.parse(Deno.readTextFileSync(`${dir}/results/results.json`));
}

processTest("the autograder marks with its rubric and flags", async (dir) => {
  const flags = '--rubric docs/rubric.json --run "./game crash"';
  const { score, output, tests } = await autograde(dir, flags);
  const test = tests.find(({ name }) => name === "moves/divide-up")!;
  assertEquals([test.score, test.status, score > 50], [0, "failed", true]);
  assertMatch(test.output + output, /SIGSEGV[^]*out of 100/);
});

processTest(
  "under root, a student's code runs as another user",
  async (dir) => {
    const build = "id -un >/dev/stderr; ls results; false";
    const flags = `--build "${build.replace("results", `${dir}/results`)}"`;
    const { output } = await autograde(dir, flags);
    assertMatch(
      output,
      Deno.uid() === 0 ? /nobody\n.*Permission denied/ : /No such file/,
    );
  },
);

processTest(
  "the autograder has an instructor's tests, and hides the secret ones",
  async (dir) => {
    const { tests } = await autograde(
      dir,
      "--tests docs/average/tests",
      "rm -r submission/tests",
      ["custom", "docs/average"],
    );
    assertEquals(tests.map(({ status, visibility }) => [status, visibility]), [
      ["passed", undefined],
      ["failed", undefined],
      ["failed", "after_published"],
    ]);
  },
);

processTest("there are results even if the grader fails", async (dir) => {
  const { output } = await autograde(dir, "", "export TMPDIR=$PWD/none");
  assertMatch(output, /autograder failed, so this is not your mark/);
});

processTest(
  "a task replaces only its own file, in the caller's folder",
  async (dir) => {
    const tasks = {
      "a.zip": "autograder.ts mud",
      "a.html": "page.ts tide-mill",
    };
    for (const [name, task] of Object.entries(tasks)) {
      const write = `export INIT_CWD=${dir}; deno run -A tools/${task} ${name}`;
      const path = `${dir}/${name}`;
      assertEquals((await sh(`${write} && ${write}`)).code, 0);
      const ours = Deno.readFileSync(path);

      // The limit on a file's size stands in for a full disk.
      const failed = await sh(`trap '' XFSZ; ulimit -f 100; ${write}`);
      assertEquals([failed.code, Deno.readFileSync(path)], [1, ours]);

      for (const theirs of [ours.with(9, ours[9] ^ 1), ours.slice(0, 5)]) {
        Deno.writeFileSync(path, theirs);
        await assertFails(write, 1, /did not write that file/);
        assertEquals(Deno.readFileSync(path), theirs);
      }
    }
    assertEquals((await sh(`ls ${dir}`)).stdout, "a.html\na.zip\n");
  },
);
