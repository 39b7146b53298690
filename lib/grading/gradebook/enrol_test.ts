/** Who is in a class, and under which name. */
import { assertEquals } from "@std/assert";
import { enrol } from "./enrol.ts";
import type { Student } from "./student.ts";

/** Each is a name, or a name and an id. */
function students(version: string, ...all: string[]): Student[] {
  return all.map((text) => {
    const [name, id] = text.split(" ");
    return { name, ...id && { id }, version, fileNames: [] };
  });
}

function summary(all: Student[]) {
  return all.map(({ name, version, hasLeft }) =>
    `${name} ${hasLeft ? "left" : version}`
  );
}

Deno.test("students who share a name get their ids, and a row keeps its name", () => {
  const first = enrol([], students("v1", "a 1", "b 2", "b 3"), true).students;
  assertEquals(summary(first), ["a v1", "b_2 v1", "b_3 v1"]);
  const second = enrol(first, students("v2", "a 4", "a 1", "b 3"), true);
  assertEquals(summary(second.students), [
    "a v2",
    "a_4 v2",
    "b_2 left",
    "b_3 v2",
  ]);
  assertEquals(summary(second.arrived), ["a_4 v2", "a v2", "b_3 v2"]);
});

Deno.test("work that is named for a row is that row's, unless the row sent its own", () => {
  const known = students("v1", "a 1", "b 2");
  const fixed =
    enrol(known, students("v2", "a.cpp", "2.tar.gz"), false).students;
  assertEquals([summary(fixed), fixed[0].id], [["a v2", "b v2"], "1"]);
  const both = enrol(known, students("v2", "a", "a 1"), false).students;
  assertEquals(summary(both), ["a v2", "a_2 v2", "b v1"]);
});
