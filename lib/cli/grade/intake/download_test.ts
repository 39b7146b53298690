/** Downloads and archives are marked as they arrive. */
import { assertEquals, assertMatch } from "@std/assert";
import { processTest, sh } from "../../_test_process.ts";
import { GRADE, makeClass, quickly, rowsOf } from "../_test_grader.ts";

processTest("a Canvas download goes back to Canvas as a CSV", async (dir) => {
  await makeClass(dir, {
    canvas: `cp $MUD studenta_11_901_mud-1.cpp
      printf 'mud: mud.cpp\\n\\tg++ -o mud mud.cpp\\n' > studenta_11_902_makefile-2
      (cat $MUD; echo "int b;") > lab2a.cpp; zip -qm étudiant_b_LATE_12_903_lab.zip lab2a.cpp
      touch studentc_13_text.html
      zip -qm ../../submissions.zip *`,
  });
  const args = `${quickly("mud", dir)} --class ${dir}/submissions.zip`;
  const { stdout, stderr } = await sh(
    `LC_ALL=C ${GRADE} ${args} --canvas "Lab 2, MUD" --out-of 20`,
  );
  assertEquals(stdout.split("\n"), [
    'Student,ID,Section,"Lab 2, MUD"',
    "étudiant_b,12,,20",
    "studenta,11,,20",
    "",
  ]);
  assertMatch(
    stderr,
    /^\nTo review +Why\nstudentc +It has no .*no source.*\n\nWaiting.* 1 row/,
  );
  const { studenta, étudiant_b } = await rowsOf(dir, args);
  assertEquals([studenta.id, studenta.late, étudiant_b.late], [
    "11",
    false,
    true,
  ]);
  assertMatch(studenta.notes!.join(), /Canvas added to .*"mud-1.cpp"/);
});

processTest(
  "what an instructor would miss is listed for review",
  async (dir) => {
    await makeClass(dir, {
      ".": `cp $MUD a_1_7_lab2a.cpp; zip -q a_1_8_lab2.zip a_1_7_lab2a.cpp
    echo oops > e_5_12_mud.cpp; cp $MUD e_5_13_mud-1.cpp; echo mud: > e_5_14_makefile
    iconv -t UTF-16 $MUD > b_2_9_lab2a.cpp; cp $MUD c_3_10_lab2a.cpp.txt
    printf '// Lab 1\\n#include <cstdio>\\nint main() { puts("Usage: sum <a> <b>"); }' > d_4_11_lab1.cpp`,
    });
    const { a, b, c, d, e } = await rowsOf(
      dir,
      `${quickly("mud", dir)} --class ${dir}/class`,
    );
    assertMatch(a.review!, /several uploads.*"lab2\.zip"/i);
    assertEquals(e.score, 100);
    assertMatch(e.review!, /latest of several versions of "mud\.cpp"/);
    assertMatch(b.review!, /UTF-16/);
    assertEquals(c.score, 100);
    assertMatch(c.notes!.join(), /removed \.txt/);
    assertEquals([d.score, d.error?.slice(0, 14)], [0, "does not start"]);
  },
);

processTest("states on stdout are named as such", async (dir) => {
  await makeClass(dir, {
    a: "sed 's/stderr/stdout/' $GAME > game.c",
  });
  const { a } = await rowsOf(
    dir,
    `${quickly("2048", dir)} --timeout 1 ${dir}/class/a`,
  );
  assertMatch(a.review!, /states go to stdout/);
});

processTest("a Moodle folder may hold an archive", async (dir) => {
  await makeClass(dir, {
    "Student A_1001_assignsubmission_file_":
      "mkdir lab; cp $MUD lab; tar -czf lab.tar.gz lab; rm -r lab",
    "Student A_1001_assignsubmission_onlinetext_": "touch onlinetext.html",
    ".":
      `touch "$(printf 'Student A_1001_assignsubmission_file_caf\\351.txt')"`,
  });
  const rows = await rowsOf(dir, `${quickly("mud", dir)} --class ${dir}/class`);
  assertEquals(
    Object.values(rows).map((
      { submission, id, score },
    ) => [submission, id, score]),
    [["Student A", "1001", 100]],
  );
});

processTest(
  "a file or an archive is a submission, within a size",
  async (dir) => {
    await makeClass(dir, {
      ".": `cp $MUD a.cpp; zip -q 'b[1].zip' a.cpp; tar -czf c.tar.gz 'b[1].zip'
      bsdtar -caf d.7z a.cpp
      head -c 270000000 /dev/zero | zip -q1 large.zip -
      echo oops > broken.zip; zip -q -P secret locked.zip a.cpp
      ln -s "$PWD/a.cpp" lab2a.cpp; zip -qmy link.zip lab2a.cpp`,
    });
    const rows = await rowsOf(dir, `${quickly("mud", dir)} ${dir}/class/*`);
    for (const name of ["a.cpp", "b[1].zip", "c.tar.gz", "d.7z"]) {
      assertEquals(rows[name].score, 100, name);
    }
    assertMatch(rows["large.zip"].review!, /over the limit of 256 MiB/);
    assertMatch(rows["broken.zip"].review!, /cannot be unpacked/);
    assertMatch(rows["locked.zip"].review!, /cannot be unpacked.*password/);
    assertMatch(rows["link.zip"].review!, /no source/);
  },
);

processTest("a zip from Moodle keeps its accents", async (dir) => {
  // Moodle marks its entries as made on HPFS, and their names as UTF-8.
  await makeClass(dir, {
    ".": `python3 -c '
import sys, zipfile
entry = zipfile.ZipInfo("José Núñez_7_assignsubmission_file/lab2a.cpp")
entry.create_system = 6
with zipfile.ZipFile("../all.zip", "w") as z: z.writestr(entry, sys.stdin.read())
' < $MUD`,
  });
  const rows = await rowsOf(
    dir,
    `${quickly("mud", dir)} --class ${dir}/all.zip`,
  );
  assertEquals(rows["José Núñez"].score, 100);
});

processTest("marking again loses nothing that a person wrote", async (dir) => {
  await makeClass(dir, {
    "edited": "cp $MUD .",
    "plain": "cp $MUD .",
    "notes": "",
  });
  const out = `${dir}/class/out`;
  const grade = `${GRADE} ${
    quickly("mud", dir)
  } --class ${dir}/class --feedback ${out}`;
  const read = (name: string) => Deno.readTextFileSync(`${out}/${name}`);
  await sh(`mkdir ${out}; echo mine > ${out}/notes.txt; ${grade}
    echo Well done. >> ${out}/edited.txt`);
  const { stdout, stderr } = await sh(`${grade} --out-of 20 --csv`);
  assertEquals(stdout.match(/^\w+/gm), [
    "submission",
    "edited",
    "notes",
    "plain",
  ]);
  assertMatch(
    stderr,
    /edited\.txt was made or changed by hand.*"edited\.new\.txt"/,
  );
  assertEquals(read("notes.txt"), "mine\n");
  assertMatch(read("edited.txt"), /out of 100[^]*Well done/);
  for (const name of ["edited.new.txt", "plain.txt", "notes.new.txt"]) {
    assertMatch(read(name), /out of 20/);
  }
});

processTest(
  "the grader's own files are no student, and hide none",
  async (dir) => {
    await makeClass(dir, {
      own: "cp $MUD .",
      plain: "(cat $MUD; echo 'int b;') > a.cpp",
    });
    const grade = (folder: string, args: string) =>
      sh(`root=$PWD; cd ${dir}/${folder}
      deno run -A "$root/bin/grade.ts" ${
        quickly("mud", dir)
      } --csv --feedback . ${args}`);
    await grade("class/own", ".");
    assertEquals((await grade("class/own", ".")).stderr, "");
    for (const args of ["--class .", "--class .", "*"]) {
      const { stdout, stderr } = await grade("class", args);
      assertEquals([stdout.match(/^\w+,\d+/gm), stderr], [[
        "own,100",
        "plain,100",
      ], ""]);
    }
  },
);
