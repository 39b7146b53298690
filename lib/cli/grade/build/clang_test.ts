/** A mark is the same where g++ means clang, as it does on a Mac. */
import { assertEquals, assertMatch } from "@std/assert";
import { assertFails, processTest, sh } from "../../_test_process.ts";
import { GRADE, makeClass, quickly, rowsOf, SAMPLES } from "../_test_grader.ts";

/** Returns the command that gives a PATH with clang in GCC's place. */
async function likeAMac(dir: string): Promise<string> {
  // From version 16, clang refuses a call with no declaration.
  await sh(`mkdir -p ${dir}/mac/bin; cd ${dir}/mac/bin; ln -s /usr/bin/* .
    rm -f gcc* g++* cc c++
    printf '#!/bin/sh\\nexec clang -Werror=implicit-function-declaration "$@"' | tee gcc > cc
    printf '#!/bin/sh\\nexec clang++ -stdlib=libc++ "$@"' | tee g++ > c++
    chmod +x gcc cc g++ c++`);
  return `PATH=${dir}/mac/bin`;
}

processTest("clang gives the samples, and old C, full marks", async (dir) => {
  const mac = await likeAMac(dir);
  await makeClass(dir, {
    old:
      "cp $GAME .; echo 'int f() { return g(); } int g() { return 0; }' >> game.c",
  });
  const game = await rowsOf(dir, `2048 ${SAMPLES}/2048 ${dir}/class/old`, mac);
  const { mud } = await rowsOf(dir, `mud ${SAMPLES}/mud`, mac);
  for (const { score, review } of [game[2048], game.old, mud]) {
    assertEquals([score, review], [100, undefined]);
  }
  assertMatch(game.old.notes!.join(), /too old for this compiler/);
});

processTest(
  "only GCC's warnings cost marks, and GCC is used if it is there",
  async (dir) => {
    const mac = await likeAMac(dir);
    const add = (code: string) => `cp $MUD .; echo '${code}' >> lab2a.cpp`;
    await makeClass(dir, {
      constant: add("const int UNUSED = 1;"),
      falls: add("void f(int &n) { switch (n) { case 0: n++; case 1: n++; } }"),
      bits: add("#include <bits/stdc++.h>"),
    });
    const args = `${quickly("mud", dir)} ${dir}/class`;
    const { constant } = await rowsOf(dir, `${args}/constant`, mac);
    assertEquals(constant.score, 100);
    assertMatch(constant.review!, /this g\+\+ is clang.*UNUSED/);
    await assertFails(`${mac}; ${GRADE} ${args}/bits`, 1, /needs GCC's g\+\+/);

    await sh(
      `cd ${dir}/mac/bin; ln -s /usr/bin/g++ g++-99; ln -s /usr/bin/gcc gcc-99`,
    );
    const rows = await rowsOf(dir, `${args}/*`, mac);
    assertEquals(Object.values(rows).map(({ score }) => score), [100, 100, 98]);
  },
);

processTest("Apple's old bison is the machine's fault", async (dir) => {
  const bison = `#!/bin/sh
    [ "$1" = --version ] && echo 'bison (GNU Bison) 2.3' && exit
    echo "a.y:1.1-5: invalid directive: %code" >&2; exit 1`;
  Deno.writeTextFileSync(`${dir}/bison`, bison, { mode: 0o755 });
  await makeClass(dir, {
    a: "touch a.y; printf 'all:\\n\\tbison a.y' > makefile",
  });
  await assertFails(
    `PATH=${dir}:$PATH; ${GRADE} 2048 ${dir}/class/a`,
    1,
    /needs bison 3/,
  );
});
