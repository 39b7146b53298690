/** Makes rows from a few results, through the real gradebook. */
import type { Check, Finding } from "../checks/check.ts";
import type { Result } from "../checks/mark.ts";
import { parseRubric } from "../checks/rubric.ts";
import type { Override } from "../gradebook/decisions.ts";
import { type Examined, outcomeOf } from "../gradebook/findings.ts";
import { gradebook, type Row } from "../gradebook/gradebook.ts";
import { conditionsFor } from "../gradebook/settings.ts";
import type { Student } from "../gradebook/student.ts";

export function check(id: string, weight: number): Check {
  return { id, weight, subject: id, rule: "A rule.", needs: [], lines: [] };
}

export function passed(check: Check): Result {
  return { check, status: "passed" };
}

export function failed(check: Check, more?: Partial<Finding>): Result {
  const finding = { cause: "a bug", lines: [], seenIn: check, ...more };
  return { check, status: "failed", finding, lines: [] };
}

interface More extends Partial<Omit<Examined, "results">> {
  student?: Partial<Student>;
  override?: Override;
  outOf?: number;
  rubric?: object;
}

export function rowOf(results: Result[], more: More = {}): Row {
  const { student: who, override, outOf, rubric: text = {}, ...examined } =
    more;
  const rubric = parseRubric({
    name: "lab",
    openPoints: {},
    checks: () => results.map(({ check }) => check),
    examiner: () => () => Promise.resolve([]),
    isFair: () => true,
  }, JSON.stringify(text));
  const settings = { assignment: "lab", rubric, options: { "out-of": outOf } };
  const student = { name: "student-a", fileNames: [], version: "1", ...who };
  const findings = {
    ...{ notes: [], doubts: [], sources: [], ...examined },
    results: results.map(outcomeOf),
    version: student.version,
    conditions: conditionsFor(settings, student),
  };
  const overrides = new Map(override && [[student.name, override]]);
  const decisions = { overrides, edits: new Map() };
  return gradebook(settings, [{ student, findings }], decisions)[0];
}
