/** What is particular to marking classes. Its bugs are in `planted_test.ts`. */
import { assertEquals, assertMatch } from "@std/assert";
import { assertFails, processTest, ROOT, sh } from "../../_test_process.ts";
import { GRADE, makeClass, rowsOf, SAMPLES } from "../_test_grader.ts";

const COPY = `cp "${new URL(SAMPLES, ROOT).pathname}"/inventory/* .`;

processTest("a broken class costs itself and what needs it", async (dir) => {
  await makeClass(dir, {
    noArmor: `${COPY}; rm Armor.*`,
    noRanged: `${COPY}; echo oops >> RangedWeapon.cpp`,
    typo: `${COPY}; sed -i 's/(value/(Value/' Item.cpp`,
    cluttered: `mkdir src; cd src; ${COPY}; mv Item.h item.H
      sed -i 's/"Weapon.h"/<Weapon.h>/' RangedWeapon.h
      echo 'int main( {' > ../tests.cpp; printf 'all:\\n\\tfalse\\n' > ../Makefile`,
    split: `${COPY}; mkdir include src; mv *.h include; mv *.cpp src`,
    splitDeep:
      `${COPY}; mkdir -p include/inv src; sed -i 's/include "/&inv\\//' *.cpp
      mv *.h include/inv; mv *.cpp src`,
    merged:
      `${COPY}; grep -v '#include "\\|#ifndef\\|#define\\|#endif' RangedWeapon.h > r
      sed -i '/#endif/d' Weapon.h; cat r >> Weapon.h; grep -q ifndef Weapon.h && echo '#endif' >> Weapon.h
      sed 's/"RangedWeapon.h"/"Weapon.h"/' RangedWeapon.cpp >> Weapon.cpp; rm r RangedWeapon.*`,
    essay: "echo words > essay.txt",
  });
  const rows = await rowsOf(dir, `inventory ${dir}/class/*`);
  assertEquals(
    Object.values(rows).map(({ submission, score }) => [submission, score]),
    [
      ["cluttered", 100],
      ["essay", 0],
      ["merged", 100],
      ["noArmor", 70],
      ["noRanged", 69.5],
      ["split", 100],
      ["splitDeep", 100],
      ["typo", 94],
    ],
  );
  assertMatch(rows.essay.review!, /none of the classes/);
  assertMatch(rows.noRanged.review!, /do not compile/);
});

processTest("one bug is one test, which compiles and fails", async (dir) => {
  await makeClass(dir, {
    a: `${COPY}; sed -i 's/virtual std::string/virtual ~Item() {} std::string/' Item.h`,
  });
  const { stdout } = await sh(`${GRADE} inventory ${dir}/class/a`);
  assertMatch(stdout, /^a: 91 out of 100/);
  const tests = stdout.match(/TEST_CASE[^]*?\n +\}/g)!;
  assertEquals(tests.length, 1);
  Deno.writeTextFileSync(
    `${dir}/class/a/pasted.cpp`,
    `#include "Armor.h"
    #define TEST_CASE(name) int main()
    #define CHECK(claim) return (claim) ? 0 : 7
    ${tests[0]}`,
  );
  assertEquals((await sh(`cd ${dir}/class/a; g++ *.cpp && ./a.out`)).code, 7);
  await assertFails(`${GRADE} inventory --run x ${dir}`, 2, /does not go with/);
});
