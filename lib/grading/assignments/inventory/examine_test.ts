/** Two bugs in the classes are two causes. */
import { assertEquals } from "@std/assert";
import { mark } from "../../checks/mark.ts";
import type { Program } from "../../checks/program.ts";
import { parseRubric } from "../../checks/rubric.ts";
import { causesOf } from "../../gradebook/marks.ts";
import { ASSIGNMENTS } from "../assignments.ts";
import { checks } from "./checks.ts";
import { modelAnswers } from "./model.ts";

Deno.test("the last arrow is not blamed on a getRange that is not virtual", async () => {
  const wrong = [
    "ranged/virtual-range held->getRange()",
    "ranged/hit bow.use(6)",
    "ranged/last-arrow bow.use(0)",
  ];
  const program: Program = ({ lines: [id] }) => {
    const { lines } = checks().find((check) => check.id === id)!;
    const replies = modelAnswers(lines)
      .map((answer, at) => wrong.includes(`${id} ${lines[at]}`) ? 0 : answer);
    const output = ["acquire", ...replies]
      .map((reply) => `<parlor>${reply}</parlor>`).join("");
    return Promise.resolve({ output, aside: "", ending: { kind: "enough" } });
  };
  const results = await mark(parseRubric(ASSIGNMENTS[2]), program);
  const student = { name: "", fileNames: [], version: "" };
  assertEquals(
    causesOf({ student, results }).map(({ failed }) =>
      failed.map((r) => r.check.id)
    ),
    [["ranged/virtual-range", "ranged/hit"], ["ranged/last-arrow"]],
  );
});
