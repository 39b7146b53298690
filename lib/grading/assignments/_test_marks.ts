/** Marks programs that are only functions, and looks at what they lost. */
import { assertEquals } from "@std/assert";
import { mark } from "../checks/mark.ts";
import type { Program } from "../checks/program.ts";
import { parseRubric } from "../checks/rubric.ts";
import { causesOf, type Marks } from "../gradebook/marks.ts";
import { ASSIGNMENTS } from "./assignments.ts";
import { parseTests } from "./custom/tests.ts";
import { withTests } from "./custom/with_tests.ts";

export async function marksOf(
  name: "2048" | "mud" | "custom",
  program: Program,
  rubric: object = {},
  tests?: Record<string, string>,
): Promise<Marks> {
  const own = ASSIGNMENTS.find((each) => each.name === name)!;
  const assignment = tests ? await withTests(own, parseTests(tests)) : own;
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
