/** A submission's files decide how it is built and started. */
import { assertEquals } from "@std/assert";
import type { Commands } from "../../../grading/checks/rubric.ts";
import { CPP_FLAGS } from "../../../grading/checks/source.ts";
import { filesOf } from "../_test_grader.ts";
import { planBuild } from "./build_plan.ts";

const MAIN = "int main() {}";
const OTHER_MAIN = "int main() { return 0; }";

/** The plan's commands, with what is the same in every g++ line left out. */
function commandsFor(texts: Record<string, string>, given?: Commands): string {
  const { build, start } = planBuild(filesOf(texts), given, "lab2a");
  return [build, start].filter(Boolean).join("; ")
    .replace(` ${CPP_FLAGS} -x c++`, "").replace(" -o parlor-program", "");
}

Deno.test("C and C++ with no makefile are compiled, whatever their names", () => {
  for (const path of ["lab2a.cc", "LAB2A.CPP", "src/lab2a.cpp", "mud.cxx"]) {
    assertEquals(commandsFor({ [path]: MAIN, "README": "" }), `g++ ${path}`);
  }
  assertEquals(commandsFor({ "game.c": MAIN }), "gcc game.c -lm");
  assertEquals(commandsFor({ "-it's.cpp": MAIN }), `g++ './-it'\\''s.cpp'`);
});

Deno.test("the other parts of a program are compiled with it", () => {
  const files = {
    "main.cpp": `#include "room.h"\n#include "inline.cpp"\n${MAIN}`,
    "room.cpp": "// Used by main().",
    "room_old.cpp": "",
    "inline.cpp": "",
    "include/room.h": "",
  };
  assertEquals(commandsFor(files), "g++ main.cpp room.cpp -Iinclude");
  assertEquals(
    commandsFor({ "lab2a.cpp": MAIN, "x.cpp": "" }),
    "g++ lab2a.cpp",
  );
});

Deno.test("among several sources a usual name wins, and a tie is a guess", () => {
  const cases: [string, string, boolean][] = [
    ["lab2a.cpp", "lab2a_old.cpp", false],
    ["lab2a.cpp", "adventure.cpp", false],
    ["mud.cpp", "backup/lab2a.cpp", false],
    ["a.cpp", "b.cpp", true],
    ["lab2a-1.cpp", "lab2a.cpp", true],
    ["lab2a-10.cpp", "lab2a-9.cpp", true],
    ["lab2a.cpp", "lab2a_final.cpp", true],
  ];
  for (const [path, other, isGuess] of cases) {
    const { choice } = planBuild(
      filesOf({ [other]: OTHER_MAIN, [path]: MAIN }),
      {},
      "lab2a",
    );
    assertEquals(choice, { path, others: [other], isGuess });
  }
  const twins = planBuild(
    filesOf({ "a.cpp": MAIN, "b.cpp": MAIN }),
    {},
    "lab2a",
  );
  assertEquals(twins.choice?.isGuess, false);
});

Deno.test("a broken source does not give way to its backup", () => {
  const files = { "lab2a.cpp": "oops", "lab2a_old.cpp": MAIN };
  assertEquals(commandsFor(files), "g++ lab2a.cpp");
});

Deno.test("the makefile that covers the program is used", () => {
  assertEquals(commandsFor({ "a.c": MAIN, "makefile": "" }), "make");
  assertEquals(
    commandsFor({ "a.c": MAIN, "MakeFile": "" }),
    "make -f MakeFile",
  );
  assertEquals(
    commandsFor({ "a.l": "", "test.py": "", "Makefile": "" }),
    "make",
  );
  assertEquals(
    commandsFor({ "README": "", "src/a.c": MAIN, "src/Makefile": "" }),
    "cd ./src && make",
  );
  assertEquals(
    commandsFor({ "a.cpp": MAIN, "docs/Makefile": "" }),
    "g++ a.cpp",
  );
});

Deno.test("a makefile says which source is the program", () => {
  const files = { "a.cpp": MAIN, "b.cpp": OTHER_MAIN, "makefile": "b: b.cpp" };
  const { sources, choice } = planBuild(filesOf(files), {}, "lab2a");
  assertEquals([sources[0].path, choice], ["b.cpp", undefined]);
});

Deno.test("Python starts in the file that no other imports", () => {
  const files = { "play.py": "from board import Board", "board.py": "" };
  assertEquals(commandsFor(files), "python3 play.py");
  assertEquals(
    commandsFor({ ...files, "test_play.py": "import play" }),
    "python3 play.py",
  );
  assertEquals(
    commandsFor({ ...files, "z.py": "1", "makefile": "all:\n\t@python3 z.py" }),
    "python3 z.py",
  );
});

Deno.test("Java is compiled, and started by its class", () => {
  const main = "package game;\nclass Main { static void main(String[] a) {} }";
  assertEquals(
    commandsFor({ "Board.java": "", "Main.java": main }),
    "javac -d . Board.java Main.java; java -cp . game.Main",
  );
});

Deno.test("an instructor's commands come first", () => {
  const files = { "a.cpp": MAIN };
  assertEquals(commandsFor(files, { build: "sh b" }), "sh b");
  assertEquals(commandsFor(files, { run: "./lab2a" }), "g++ a.cpp -o lab2a");
  assertEquals(commandsFor(files, { run: "./given" }), "");
});
