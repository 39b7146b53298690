/** An instructor's own commands are judged as fairly as our checks are. */
import { assert, assertEquals } from "@std/assert";
import { Random } from "../../../game/random.ts";
import { cellLabel } from "../../../game/rules.ts";
import { MOVES, moveText } from "../../../puzzle/moves.ts";
import { rounds } from "../../../text/_test_rounds.ts";
import { range } from "../../../text/collections.ts";
import { causesOf } from "../../gradebook/marks.ts";
import { idsOf, marksOf } from "../_test_marks.ts";
import { type Student, student } from "./_test_student.ts";

const ONLY_TESTS = { off: ["moves", "names", "queries", "errors"] };

/** It has runs of moves, queries and errors, and touches every open point. */
function script(random: Random): string {
  const cell = () => cellLabel(random.below(16));
  const move = () => moveText(random.pick(MOVES));
  return range(40).map(() =>
    random.pick([
      move,
      move,
      () => "ADD LEFT.",
      () => `ASSIGN ${random.pick([0, 2, 4, 8, 8, 70000])} TO ${cell()}.`,
      () => `VALUE IN ${cell()}.`,
      () => `ASSIGN VALUE IN ${cell()} TO ${cell()}.`,
      () => `VAR ${random.pick(["elm", "fir", "oak"])} IS ${cell()}.`,
      () => "ADD SIDEWAYS.",
    ])()
  ).join("\n");
}

Deno.test("no choice on an open point, and no fault of form, fails a test", async () => {
  const random = new Random(1);
  const tests = Object.fromEntries(
    range(rounds(4, 60)).map((id) => [`${id}.in`, script(random)]),
  );
  const students: Student[] = [
    {},
    { dialect: { query: "none", unchanged: "silent", subtract: "B" } },
    {
      dialect: { query: "state", idleMove: "adds-tile" },
      bug: "refuses ASSIGN 0",
    },
    { bug: "wraps at 32 bits", edit: (trace) => trace.replace(/^0$/gm, "-1") },
    { bug: "takes any name" },
    { edit: (trace) => "Welcome\n" + trace.replace(/.*\n/, "") },
    { edit: (trace) => trace.replaceAll("-1\n", "-1\n-1\n-1\n") },
  ];
  for (const [at, who] of students.entries()) {
    const marks = await marksOf("2048", student(who), ONLY_TESTS, tests);
    const lost = [...idsOf(marks, "failed"), ...idsOf(marks, "skipped")];
    assertEquals(lost.filter((id) => !id.includes("/")), [], `student ${at}`);
  }
});

Deno.test("a bug that a test shows fails it, with a shorter input", async () => {
  const lines = [
    ...["A", "ASSIGN 9 TO 3,3.", "VALUE IN 3,3.", "nonsense"],
    ...[4, 4, 8, 32].map((value, at) => `ASSIGN ${value} TO 1,${at + 1}.`),
    ...["ADD LEFT.", "ADD DOWN."],
  ];
  const tests = { "chain.in": lines.join("\n"), "easy.in": lines[1] };
  const program = student({ bug: "merges twice", seed: 1 });
  const marks = await marksOf("2048", program, ONLY_TESTS, tests);
  assertEquals(idsOf(marks, "failed"), ["chain"]);
  const [{ finding }] = causesOf(marks);
  assert(finding.lines.length <= 5, finding.lines.join("\n"));
  assertEquals(finding.lines.at(-1), "ADD LEFT.");
});

Deno.test("a line with no answer is not given the next line's", async () => {
  const program = student({ edit: (trace) => trace.replaceAll("-1\n", "") });
  const marks = await marksOf("2048", program, ONLY_TESTS, {
    "a.in": "ADD LEFT",
  });
  const { finding, failed } = causesOf(marks).at(-1)!;
  assertEquals([failed.at(-1)!.check.id, finding.cause, finding.found], [
    "a",
    "an error gives no -1",
    "(nothing)",
  ]);
});
