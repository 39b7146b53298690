/** Marks programs that are only functions, and looks at what they lost. */
import { assertEquals } from "@std/assert";
import { mark } from "../checks/mark.ts";
import type { Program } from "../checks/program.ts";
import { parseRubric } from "../checks/rubric.ts";
import { causesOf, type Marks } from "../gradebook/marks.ts";
import { ASSIGNMENTS } from "./assignments.ts";

export async function marksOf(
  name: "2048" | "mud",
  program: Program,
  rubric: object = {},
): Promise<Marks> {
  const assignment = ASSIGNMENTS.find((each) => each.name === name)!;
  const scheme = parseRubric(assignment, JSON.stringify(rubric));
  return {
    student: { name: "test", fileNames: [], version: "" },
    results: await mark(scheme, program),
  };
}

export function idsOf({ results }: Marks, status: string): string[] {
  return results.filter((r) => r.status === status).map((r) => r.check.id);
}

/** Asserts that exactly the checks that match `failed` fail, for one cause. */
export function assertCosts(marks: Marks, failed: RegExp, label = ""): void {
  const skipped = idsOf(marks, "skipped");
  const due = marks.results.map(({ check }) => check.id)
    .filter((id) => failed.test(id) && !skipped.includes(id));
  assertEquals(idsOf(marks, "failed"), due, label);
  assertEquals(causesOf(marks).length, 1, label);
}
