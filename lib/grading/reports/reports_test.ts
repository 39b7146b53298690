/** What the reports say about marks, and which marks they ask a person to see. */
import { assertEquals, assertMatch } from "@std/assert";
import { OUT_OF_TIME, type Result } from "../checks/mark.ts";
import { reviewOf, type Row } from "../gradebook/gradebook.ts";
import { skipAll } from "../gradebook/marks.ts";
import { check, failed, passed, rowOf } from "./_test_rows.ts";
import { classTable } from "./class_table.ts";
import { marksAsCsv, marksForCanvas } from "./csv.ts";
import { feedback } from "./feedback.ts";
import { marksForGradescope } from "./json_rows.ts";

const CHECKS = [
  check("look/room", 50),
  check("moves/east", 40),
  check("restrictions/header", 10),
];
const [LOOK, MOVE, HEADER] = CHECKS;
const problem = { cause: "does not build", reason: "oops" };
const UNBUILT = rowOf(skipAll(CHECKS, "build"), {
  student: { name: "unbuilt" },
  problem,
});

function marksOf(...results: Result[]): Row {
  return rowOf(results);
}

Deno.test("a row is for review only if there is a reason to look", () => {
  const rest = [passed(MOVE), passed(HEADER)];
  const cases: [Row, string | undefined][] = [
    [marksOf(failed(LOOK), ...rest), undefined],
    [UNBUILT, "It does not build: oops."],
    [
      marksOf(failed(LOOK, { atStart: true, found: "bye" })),
      "It does not start: a bug: bye.",
    ],
    [
      marksOf(failed(LOOK), failed(MOVE), passed(HEADER)),
      "One cause cost over half the marks: a bug.",
    ],
    [
      marksOf(failed(LOOK, { byChance: true }), ...rest),
      "A finding depends on chance: a bug.",
    ],
    [
      rowOf([...rest, ...skipAll([LOOK], OUT_OF_TIME)], { doubts: ["or b"] }),
      "Time ran out with 1 check left; or b.",
    ],
  ];
  for (const [marks, review] of cases) assertEquals(reviewOf(marks), review);
});

Deno.test("the table shows lateness, and ends with the rows to review", () => {
  const late = rowOf(CHECKS.map(passed), { student: { late: true } });
  const table = classTable([UNBUILT, late], CHECKS);
  assertMatch(table[3], /^student-a \(late\) +100 +50 +40 +10$/);
  assertEquals(table.slice(-2), [
    "To review  Why",
    "unbuilt    It does not build: oops.",
  ]);
});

Deno.test("the CSV has a column for each topic, empty if it was not asked", () => {
  const student = { name: "=a,\x1b", id: "7", late: true };
  const python = rowOf([passed(LOOK), failed(MOVE)], { student, outOf: 18 });
  assertEquals(marksAsCsv([python], CHECKS), [
    "submission,score,maxScore,look,moves,restrictions,causes,id,late,review,comment,adjust",
    `"'=a,\\x1b",10,18,10,0,,a bug,7,true,,,`,
  ]);
});

Deno.test("Canvas gets no row that waits for review, and 0 for a settled 0", () => {
  const student = { id: "7", site: "canvas" } as const;
  const zero = rowOf([failed(LOOK)], { student, override: {} });
  const others = [
    rowOf([passed(LOOK)], { student: { id: "anon_3abcd", site: "canvas" } }),
    rowOf([passed(LOOK)], { student: { id: "2", site: "moodle" } }),
  ];
  assertEquals(marksForCanvas([zero, UNBUILT, ...others], "Lab 2"), [
    "Student,ID,Section,Lab 2",
    "student-a,7,,0",
    "student-a,,,100",
    "student-a,,,100",
  ]);
});

Deno.test("Gradescope's maxima add up to the whole", () => {
  const thirds = ["a", "b", "c"].map((id) => passed(check(id, 100 / 3)));
  const { tests } = JSON.parse(marksForGradescope(marksOf(...thirds)));
  const maxima = tests.map((test: { max_score: number }) => test.max_score);
  assertEquals(maxima, [33.33, 33.34, 33.33]);
});

Deno.test("feedback gives the notes, chance, and what time left unchecked", () => {
  const text = feedback(rowOf(
    [failed(LOOK, { byChance: true }), ...skipAll([MOVE], OUT_OF_TIME)],
    { notes: ["The grader added a flag."] },
  ));
  assertMatch(text, /\nThe grader added a flag\.\n/);
  assertMatch(text, /This depends on chance, so it may take several tries\./);
  assertMatch(text, /since time ran out: moves\/east\n$/);
});
