import { assertEquals, assertMatch, assertThrows } from "@std/assert";
import type { Run } from "../../../grading/checks/program.ts";
import { assertFails, processTest, sh } from "../../_test_process.ts";
import { Failure } from "../../failure.ts";
import { GRADE, makeClass, quickly, rowsOf, SAMPLES } from "../_test_grader.ts";
import {
  firstError,
  libraryNamesIn,
  namesNotFound,
} from "../build/tool_output.ts";
import { Confinement } from "./confinement.ts";
import { runJob } from "./process.ts";
import { Runner } from "./runner.ts";
import { Scratch } from "./scratch.ts";
import { findToolchain } from "./toolchain.ts";

/** Like Apple's `script`, it exits with a signal's own number. */
const APPLE_SCRIPT = `
#include <sys/wait.h>
#include <unistd.h>
int main(int argc, char **argv) {
  int status;
  if (!fork()) setsid(), execlp("sh", "sh", "-c", argv[2], (char *)0);
  wait(&status);
  return WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
}`;

async function run(command: string, seconds = 60, count = 0): Promise<Run> {
  using scratch = new Scratch();
  const confinement = new Confinement(
    findToolchain([], scratch.shared),
    scratch,
  );
  const limits = { seconds, deadline: Infinity };
  const runner = new Runner(scratch, "a", confinement, limits);
  const lines = Array(count).fill("line");
  return await runner.run({ command }, {
    lines,
    watch: "stderr",
  });
}

processTest("a program that keeps answering is not hung", async () => {
  const { ending } = await run("while read l; do echo; sleep 0.1; done", 2, 30);
  assertEquals(ending, { kind: "exit", code: 0 });
});

processTest("silence is a hang, and so is printing without end", async () => {
  for (const command of ["sleep 600", "while :; do echo; sleep 0.01; done"]) {
    const { ending } = await run(command, 0.2, 2);
    assertEquals(ending, { kind: "hang", seconds: 0.2 });
  }
});

processTest("memory and the size of a file are limited", async () => {
  const memory = await run("dd if=/dev/zero of=/dev/null count=1 bs=3G");
  assertMatch(memory.output, /memory exhausted/);
  const file = await run("exec head -c 17000000 /dev/zero > large");
  assertEquals(file.ending, { kind: "crash", signal: "SIGXFSZ" });
});

processTest("a crash is a crash with a script like Apple's", async (dir) => {
  Deno.writeTextFileSync(`${dir}/script.c`, APPLE_SCRIPT);
  await sh(`cc -o ${dir}/script ${dir}/script.c`);
  using scratch = new Scratch();
  const { ending, output } = await runJob({
    command: "exec sh -c 'kill -SEGV $$'",
    env: { PATH: `${dir}:/usr/bin:/bin` },
    lines: [],
    watch: "stderr",
    seconds: 60,
    deadline: Infinity,
  }, scratch);
  assertEquals([ending, output], [{ kind: "crash", signal: "SIGSEGV" }, ""]);
});

processTest(
  "a submission that runs out of time is not blamed for a hang",
  async (dir) => {
    await makeClass(dir, {
      build: "printf 'all:\\n\\tsleep 600' > makefile",
      run: "printf '#!/bin/sh\\nsleep 600' > game",
    });
    const limits = "--timeout 600 --time-limit 3";
    const rows = await rowsOf(
      dir,
      `${quickly("2048", dir)} ${limits} ${dir}/class/*`,
    );
    for (const { review, checks } of [rows.build, rows.run]) {
      assertMatch(review!, /time ran out/i);
      assertEquals(checks.filter(({ status }) => status !== "skipped"), []);
    }
  },
);

processTest(
  "one student's processes and files cost nobody else",
  async (dir) => {
    const doing = (code: string) =>
      `(cat $MUD; echo '#include <unistd.h>
    #include <cstdlib>
    int harm = [] { ${code}; return sleep(600); }();') > lab2a.cpp`;
    const writing = (folder: string) =>
      `system("cd ${folder}; for n in $(seq 99); do head -c 10000000 /dev/zero > $n; done")`;
    await makeClass(dir, {
      forks: doing("for (int i = 0; i < 11; i++) fork()"),
      here: doing(writing(".")),
      tmp: doing(writing("/tmp")),
      shm: doing(writing("/dev/shm")),
      many: doing('system("seq 30000 | xargs touch")'),
      dev: `cp $MUD .; printf 'all:\\n\\ttouch /dev/large' > makefile`,
      right: "cp $MUD .",
    });
    const rows = await rowsOf(
      dir,
      `${quickly("mud", dir)} --timeout 60 ${dir}/class/*`,
    );
    assertMatch(rows.forks.review!, /too many processes/);
    for (const { review } of [rows.here, rows.tmp, rows.shm]) {
      assertMatch(review!, /writes too much.*512 MiB/);
    }
    assertMatch(rows.many.review!, /over 20000 files/);
    assertMatch(rows.dev.review!, /does not build/);
    assertEquals(rows.right.score, 100);
  },
);

processTest("a student who fills a small disk fails alone", async (dir) => {
  await makeClass(dir, {
    fills: `printf 'all:\\n\\thead -c 99000000 /dev/zero > large' > makefile`,
    right: "cp $MUD .",
  });
  // Inside a sandbox of its own, even an ordinary user can make a small disk.
  const { stdout } = await sh(`mkdir ${dir}/small
    bwrap --dev-bind / / --size 60000000 --tmpfs ${dir}/small \\
      --setenv TMPDIR ${dir}/small "$DENO" run -A bin/grade.ts \\
      ${quickly("mud", dir)} --unconfined --csv ${dir}/class/*`);
  assertMatch(stdout, /\nfills,0,.*It fills the disk.*\nright,100,/);
});

processTest("a compiler that does not work stops the grader", async (dir) => {
  const text =
    "#!/bin/sh\necho 'error: agree to the licence first' >&2; exit 69";
  Deno.mkdirSync(`${dir}/bin`);
  Deno.writeTextFileSync(`${dir}/bin/g++`, text, { mode: 0o755 });
  await assertFails(
    `PATH=${dir}/bin:$PATH; ${GRADE} mud ${SAMPLES}/mud`,
    1,
    /^g\+\+ cannot build a small program.*licence/,
  );
});

processTest("tools may be links in a folder of their own", async (dir) => {
  await makeClass(dir, {
    all: "cp $MUD a_1_7_lab2a.cpp; zip -q ../../all.zip *",
  });
  const { a } = await rowsOf(
    dir,
    `${quickly("mud", dir)} --class ${dir}/all.zip`,
    `mkdir ${dir}/links; ln -s /usr/bin/* ${dir}/links; PATH=${dir}/links`,
  );
  assertEquals(a.score, 100);
});

processTest("a missing tool is named", async (dir) => {
  await makeClass(dir, {
    "make": "echo all: > makefile",
    "g++": "cp $MUD .",
    "gcc": "cp $GAME .; printf 'all:\\n\\tgcc game.c' > makefile",
    "nm": "cp $MUD .",
    "python3": "touch main.py",
    "script": "",
    "stty": "",
    "bsdtar": "touch a.zip",
  });
  await sh(`mkdir ${dir}/bin; ln -s /usr/bin/* ${dir}/bin`);
  for (const { name } of Deno.readDirSync(`${dir}/class`)) {
    await sh(`rm -f ${dir}/bin/${name}`);
    await assertFails(
      `PATH=${dir}/bin; ${GRADE} mud ${dir}/class/${name}`,
      1,
      new RegExp(`^cannot find "${name.replaceAll("+", "\\+")}": install it`),
    );
    await sh(`ln -s /usr/bin/${name} ${dir}/bin`);
  }
  const run = `${GRADE} mud --run "python9 a.py" ${dir}/class/stty`;
  await assertFails(run, 1, /cannot find "python9"/);
});

processTest(
  "a student's mistake is not taken for the machine's",
  async (dir) => {
    await makeClass(dir, {
      typo: "printf 'all:\\n\\tgcx a.c' > makefile",
      path: "printf 'all:\\n\\t/opt/mine/gcc a.c' > makefile",
      library: "printf 'all:\\n\\techo ld: cannot find -lfl; false' > makefile",
      words:
        "printf 'all:\\n\\techo No space left on device; false' > makefile",
    });
    const rows = await rowsOf(dir, `2048 ${dir}/class/*`);
    for (const name of ["typo", "path", "library", "words"]) {
      assertMatch(rows[name].review!, /does not build/);
    }
  },
);

processTest(
  "a script program without util-linux's flags is refused",
  async (dir) => {
    const text = "#!/bin/sh\necho 'script: invalid option -- e' >&2; exit 1";
    Deno.writeTextFileSync(`${dir}/script`, text, { mode: 0o755 });
    await assertFails(`PATH=${dir}:$PATH; ${GRADE} mud x`, 1, /util-linux/);
  },
);

processTest(
  "a temporary folder that is missing or full is named",
  async (dir) => {
    const grade = `export TMPDIR=${dir}/none; ${GRADE} mud x`;
    await assertFails(grade, 1, /cannot write in .*none: .*set TMPDIR/);
    using scratch = new Scratch();
    const { message, exitCode } = assertThrows(
      () => scratch.requireSpace(Infinity),
      Failure,
    );
    assertMatch(message, /is full: free some space/);
    assertEquals(exitCode, 1);
  },
);

Deno.test("a link error is given by its reason", () => {
  const reasons = [
    "/usr/bin/ld: cannot find -lboard: No such file or directory",
    "/usr/bin/ld: cannot open output file lab2a: Is a directory",
    "a.c:(.text+0x5): undefined reference to `slide'",
  ];
  for (const reason of reasons) {
    const log = [
      "gcc -Werror error.c",
      "/usr/bin/ld: a.o: in function `main':",
      reason,
      "collect2: error: ld returned 1 exit status",
    ];
    assertEquals(firstError(log.join("\n")).line, reason);
  }
});

Deno.test("a missing program is named as each tool names it", () => {
  const log = [
    "sh: 1: exec: python3: not found",
    "bash: line 1: flex: command not found",
    "make: /usr/bin/g++: No such file or directory",
    "/usr/bin/env: ‘node’: No such file or directory",
  ];
  assertEquals(namesNotFound(log.join("\n")), [
    "python3",
    "flex",
    "g++",
    "node",
  ]);
});

Deno.test("names in std are read for the libraries of GCC and of Clang", () => {
  const symbols = "U std::cout@GLIBCXX_3.4\nW std::__1::vector<int>::size()";
  assertEquals([...libraryNamesIn(symbols)], ["cout", "vector"]);
});
