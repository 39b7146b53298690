/** The names in a download say whose each file is. */
import { assertEquals } from "@std/assert";
import { filesOf } from "../_test_grader.ts";
import {
  canvasRenames,
  type Entry,
  holdsClass,
  sendersIn,
  strayFiles,
} from "./students.ts";

/** A name that ends with a slash is a folder. */
function entries(...names: string[]): Entry[] {
  return names.map((name) => (
    { name: name.replace(/\/$/, ""), isDirectory: name.endsWith("/") }
  ));
}

function summary(...names: string[]): unknown[][] {
  return sendersIn(entries(...names)).map((
    { name, id, late, uploads },
  ) => [name, id, late, ...uploads.map(({ name }) => name)]);
}

Deno.test("Canvas's names give the student, the id, lateness and the file", () => {
  const cases: Record<string, unknown[]> = {
    "studenta_11_901_lab2a.cpp": ["studenta", "11", false, "lab2a.cpp"],
    "student_b_LATE_12_902_a b.c": ["student_b", "12", true, "a b.c"],
    "学生_13_903_2048_3_v.c": ["学生", "13", false, "2048_3_v.c"],
    "group1_14_904_makefile": ["group1", "14", false, "makefile"],
    "team_3_1001_52_lab2a.cpp": ["team_3", "1001", false, "lab2a.cpp"],
    "lab_group_104_LATE_17_52_a.c": ["lab_group_104", "17", true, "a.c"],
    "team_3_1001_text.html": ["team_3", "1001", false, "text.html"],
    "3_1001_52_lab2a.cpp": ["3", "1001", false, "lab2a.cpp"],
    "section_101_1001_52_a.c": ["section_101", "1001", false, "a.c"],
    "studentf_123_4567_1_a.c": ["studentf", "123", false, "1_a.c"],
    "张三_77_assignsubmission_file_2048_1_game.zip": [
      "张三",
      "77",
      undefined,
      "2048_1_game.zip",
    ],
    "studente_4711_52_1234_a.c": ["studente", "4711", false, "1234_a.c"],
    "studentc_15_text.html": ["studentc", "15", false, "text.html"],
    "studentd_LATE_16_link.html": ["studentd", "16", true, "link.html"],
    "anon_aB3xZ_905_1_2_a.c": ["anon_aB3xZ", "anon_aB3xZ", false, "1_2_a.c"],
    "LATE_anon_12345_906_a.c": ["anon_12345", "anon_12345", true, "a.c"],
  };
  for (const [name, student] of Object.entries(cases)) {
    assertEquals(summary(name), [student], name);
  }
});

Deno.test("a student gets one row, and students who share a name get one each", () => {
  assertEquals(
    summary("a_1_7_x.c", "b_2_8_x.c", "a_1_9_makefile", "b_3_6_x.c"),
    [
      ["a", "1", false, "x.c", "makefile"],
      ["b", "2", false, "x.c"],
      ["b", "3", false, "x.c"],
    ],
  );
});

Deno.test("Moodle's names are read with folders and without", () => {
  const students = sendersIn(entries(
    "Student A_1001_assignsubmission_file_/",
    "Student A_1001_assignsubmission_onlinetext/",
    "Student B_1002_assignsubmission_file_lab_1_2_a.cpp",
    "Default group_assignsubmission_file/",
  ));
  assertEquals(
    students.map(({ name, id, uploads }) => [name, id, uploads.length]),
    [
      ["Default group", undefined, 1],
      ["Student A", "1001", 2],
      ["Student B", "1002", 1],
    ],
  );
  assertEquals(students[2].uploads[0].name, "lab_1_2_a.cpp");
});

Deno.test("feedback goes back to Canvas as the kind of file that it will be named for", () => {
  const cases: Record<string, string | undefined> = {
    "a_1_7_lab2.zip": "a_1_7_feedback.zip",
    "a_1_7_lab2.zip a_1_8_makefile": "a_1_8_feedback.txt",
    "a_LATE_1_7_all.tar-1.gz": "a_LATE_1_7_feedback.tar.gz",
    "section_101_1001_52_a.c": "section_n101_1001_52_feedback.txt",
    "a_1_7_lab2.rar a_1_8_report.pdf a_1_text.html": undefined,
  };
  for (const [names, returnAs] of Object.entries(cases)) {
    assertEquals(sendersIn(entries(...names.split(" ")))[0].returnAs, returnAs);
  }
});

Deno.test("any other folder, archive or source is a student, and the rest is not", () => {
  const names = ["lab_2_2026_a/", "b.zip", "c.cpp", "roster.csv", "__MACOSX/"];
  assertEquals(summary(...names).map(([name]) => name), [
    "b.zip",
    "c.cpp",
    "lab_2_2026_a",
  ]);
  assertEquals(strayFiles(entries(...names)), ["roster.csv"]);
});

Deno.test("a download's only folder holds the class, unless it is one student's", () => {
  assertEquals(
    holdsClass("lab-submissions", entries("lab-a/", "lab-b/")),
    true,
  );
  assertEquals(holdsClass("submissions", entries("a_1_7_x.cpp")), true);
  assertEquals(holdsClass("lab-a", entries(".git/", "src/")), false);
  assertEquals(holdsClass("lab-a", entries("lab2a.cpp")), false);
  assertEquals(
    holdsClass("A_1_assignsubmission_file", entries("a.zip")),
    false,
  );
});

Deno.test("Canvas's numbers are removed, unless the student meant them", () => {
  const files = filesOf({
    "makefile-2": "game: game.o part-1.o",
    "game-1.c": "",
    "part-1.c": "",
    "game-2048.h": "",
    "all.tar-1.gz": "",
    "both.c": "",
    "both-1.c": "",
  });
  assertEquals([...canvasRenames(files)], [
    ["all.tar-1.gz", "all.tar.gz"],
    ["both-1.c", "both.c"],
    ["game-1.c", "game.c"],
    ["makefile-2", "makefile"],
  ]);
});
