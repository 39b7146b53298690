/** Ordinary folders build with no rubric entry, and only source earns marks. */
import { assertEquals, assertMatch } from "@std/assert";
import { processTest, sh } from "../../_test_process.ts";
import { makeClass, quickly, type Row, rowsOf } from "../_test_grader.ts";

const BUILD_GAME = "\\tcc -o game game.c\\n";

function failedIds({ checks }: Row): string[] {
  return checks.filter(({ status }) => status === "failed").map(({ id }) => id);
}

processTest("untidy folders get their real mark, and a note", async (dir) => {
  const folders: Record<string, [string, RegExp]> = {
    "windows": [
      `printf 'game.exe: game.o\\r\\n\\tcc -o game.exe game.o\\r\\n' > MakeFile
      echo MZ > game.exe; echo L > game.o`,
      /make -f MakeFile.*left out .*game\.exe.*Windows line ends/,
    ],
    "cleans": [
      `printf 'all: clean game\\nclean:\\n\\trm game *.o\\ngame:\\n${BUILD_GAME}' > makefile
      cp /bin/true game; touch game.o`,
      /added -f to rm/,
    ],
    "common": [
      `echo 'int shared;' | tee -a game.c > other.c
      printf 'game: game.o other.o\\n' > makefile`,
      /added -fcommon/,
    ],
    "starts": [
      `printf 'all:\\n${BUILD_GAME}\\tcp game spare\\n\\t./game\\n\\tsleep 600\\n' > makefile`,
      /ran "game", not "spare"/,
    ],
    "tests": [
      `printf 'all:\\n\\tcp /bin/true test\\n\\t./test\\n${BUILD_GAME}' > makefile`,
      /ran "game", not "test"/,
    ],
    "latin-1": [
      `touch "$(printf 'caf\\351.txt')"; mv game.c "$(printf 'caf\\351.c')"`,
      /built it with:\ngcc caf_\.c /,
    ],
    "sanitized": [
      "printf 'CFLAGS = -fsanitize=address\\ngame:\\n' > makefile",
      /^$/,
    ],
  };
  for (const [name, [command]] of Object.entries(folders)) {
    await makeClass(dir, { [name]: `cp $GAME .; ${command}` });
  }
  const rows = await rowsOf(dir, `${quickly("2048", dir)} ${dir}/class/*`);
  for (const [name, [, note]] of Object.entries(folders)) {
    assertEquals([rows[name].score, rows[name].review], [100, undefined], name);
    assertMatch(rows[name].notes?.join() ?? "", note);
  }
});

processTest(
  "links are followed, and the original stays as it was",
  async (dir) => {
    await makeClass(dir, {
      inward: `mkdir real; cp $GAME real; ln -s "$PWD/real" src
      ln -s "$PWD/log" out; ln -s .. up
      printf 'all:\\n\\tcc -o src/game src/game.c > out\\n' > makefile`,
      outward: `mkdir ../../common; cp $GAME ../../common
      ln -s ../../common/game.c game.c`,
      folder: `ln -s ../../common src
      printf 'all:\\n\\tcc -o src/game src/game.c\\n' > makefile`,
    });
    const list = `find ${dir}/class ${dir}/common`;
    const before = await sh(list);
    const rows = await rowsOf(
      dir,
      `${quickly("2048", dir)} --expose ${dir}/common ${dir}/class/*`,
    );
    assertEquals(Object.values(rows).map(({ score }) => score), [
      100,
      100,
      100,
    ]);
    assertEquals(await sh(list), before);
  },
);

processTest(
  "a program that came compiled is run only if --run names it",
  async (dir) => {
    await makeClass(dir, {
      only: "cc -o game $GAME",
      broken: "cp ../only/game .; echo oops > a.cpp; touch b.cpp",
      wrapped: "cp ../only/game .; printf '#!/bin/sh\\n./game' > run.sh",
      stale: "cp $GAME .; echo game: game.c > makefile; cp /bin/true game",
    });
    const grade = `${quickly("2048", dir)} ${dir}/class/*`;
    const scores = async (flags: string): Promise<number[]> => {
      const rows = await rowsOf(dir, `${grade} ${flags}`);
      return ["only", "broken", "wrapped", "stale"].map((name) =>
        rows[name].score
      );
    };
    assertEquals(await scores(""), [0, 0, 0, 100]);
    assertEquals(await scores("--build make"), [0, 0, 0, 100]);
    assertEquals(await scores("--run ./game"), [100, 100, 100, 100]);
  },
);

processTest(
  "the restrictions cost their own checks, with any build",
  async (dir) => {
    const add = (code: string): string =>
      `cp $MUD .; echo '${code}' >> lab2a.cpp`;
    const make = (flags: string): string =>
      `; printf 'CXXFLAGS = ${flags}\\nlab2a:\\n' > makefile`;
    const unused = add("int f(int argc) { return 0; }");
    const vector = add(
      "#include <vector>\nint f() { return std::vector{1}[0]; }",
    );
    const folders: Record<string, [string, string[]]> = {
      "words": [add('const char *s = "cout"; // std::vector<int> cin'), []],
      "cout": [add("#include <iostream>\nvoid f() { std::cout << 1; }"), [
        "streams",
      ]],
      "optimised": [vector + make("-O2 -s"), ["vectors"]],
      "bare": ["(echo 'int first;'; cat $MUD) > lab2a.cpp; mkdir lab2a", [
        "header",
      ]],
      "unused": [unused, ["warnings"]],
      "unused-lax": [unused + make("-w"), ["warnings"]],
      "unused-strict": [unused + make("-Wall -Wextra -Werror"), ["warnings"]],
    };
    for (const [name, [command]] of Object.entries(folders)) {
      await makeClass(dir, { [name]: command });
    }
    await makeClass(dir, { idle: "printf '// Lab 2\\nint main() {}' > a.cpp" });
    const rows = await rowsOf(dir, `${quickly("mud", dir)} ${dir}/class/*`);
    for (const [name, [, failed]] of Object.entries(folders)) {
      const ids = failed.map((check) => `restrictions/${check}`);
      assertEquals(failedIds(rows[name]), ids, name);
    }
    assertEquals([rows.unused.score, rows.idle.score], [98, 0]);
  },
);

processTest(
  "Python is started, and marked without the restrictions",
  async (dir) => {
    await makeClass(dir, {
      python: `g++ -o ${dir}/mud $MUD
      echo 'import os, sys; os.execv("${dir}/mud", sys.argv)' > main.py
      printf 'all:\\n\\tpython3 main.py\\n' > makefile`,
      module: "echo 'import no_such_module' > main.py",
    });
    const rows = await rowsOf(
      dir,
      `${quickly("mud", dir)} --expose ${dir} ${dir}/class/*`,
    );
    const topics = new Set(
      rows.python.checks.map(({ id }) => id.split("/")[0]),
    );
    assertEquals([rows.python.score, ...topics], [100, "look"]);
    assertMatch(rows.module.review!, /missing module.*"no_such_module"/);
  },
);

processTest("a broken scanner is not saved by its old output", async (dir) => {
  await makeClass(dir, {
    a: `(echo '/* A lexical scanner generated by flex */'; cat $GAME) > lex.yy.c
      echo '%oops' > scan.l; touch -r scan.l lex.yy.c
      printf 'game: lex.yy.c\\n\\tcc -o game lex.yy.c\\nlex.yy.c: scan.l\\n\\tflex scan.l\\n' > makefile`,
  });
  const { a } = await rowsOf(dir, `2048 ${dir}/class/a`);
  assertMatch(a.error!, /does not build/);
  assertMatch(a.notes!.join(), /generated: "lex\.yy\.c"/);
});
