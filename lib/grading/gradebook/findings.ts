/** What the checks saw of one student's work. There are no marks in it. */
import type { Check, Finding } from "../checks/check.ts";
import type { Result } from "../checks/mark.ts";
import type { Rubric } from "../checks/rubric.ts";
import type { SetupProblem } from "./marks.ts";
import { conditionsFor, type Settings } from "./settings.ts";
import type { Student } from "./student.ts";

/** The `because` of a check that has been added since the work was run. */
const NOT_RUN = "not run";

/** A `Result` that names its checks by id, and so holds no weight. */
export type Outcome =
  & { readonly check: string }
  & (
    | { readonly status: "passed" }
    | {
      readonly status: "failed";
      readonly finding: Finding & { readonly seenIn: string };
      readonly lines: readonly string[];
    }
    | { readonly status: "skipped"; readonly because: string }
  );

export interface SourceFile {
  readonly path: string;
  readonly text: string;
}

/** What one run of a submission showed. */
export interface Examined {
  readonly results: readonly Outcome[];
  readonly problem?: SetupProblem;
  /** The line that was typed before those of each check. */
  readonly preamble?: string;
  /** What the grader chose or changed in order to build. Safe to print. */
  readonly notes: readonly string[];
  /** The choices that a person should confirm. Safe to print. */
  readonly doubts: readonly string[];
  readonly sources: readonly SourceFile[];
  /** A hash of the sources without comments and spaces, by which copies are found. */
  readonly essence?: string;
  /** Whether the machine may be to blame, so that the next run must try again. */
  readonly isProvisional?: boolean;
}

export interface Findings extends Examined {
  /** The version of the work that was run. */
  readonly version: string;
  readonly conditions: string;
}

/** Whether they are of the student's latest work, as these settings would run it. */
export function isCurrent(
  findings: Findings | undefined,
  student: Student,
  settings: Settings,
): boolean {
  return findings?.version === student.version &&
    findings.conditions === conditionsFor(settings, student);
}

export function outcomeOf(result: Result): Outcome {
  const check = result.check.id;
  if (result.status !== "failed") return { ...result, check };
  const finding = { ...result.finding, seenIn: result.finding.seenIn.id };
  return { ...result, check, finding };
}

/** A result for each of the rubric's checks that was asked of this work. */
export function resultsOf(
  outcomes: readonly Outcome[],
  rubric: Rubric,
): Result[] {
  const byId = new Map(outcomes.map((outcome) => [outcome.check, outcome]));
  const restrictions = rubric.restrictions.filter(({ id }) => byId.has(id));
  const checks: Check[] = [...rubric.checks, ...restrictions];
  return checks.map((check): Result => {
    const outcome = byId.get(check.id);
    if (!outcome) return { check, status: "skipped", because: NOT_RUN };
    if (outcome.status !== "failed") return { ...outcome, check };
    const { finding } = outcome;
    const seenIn = checks.find(({ id }) => id === finding.seenIn) ?? check;
    return { ...outcome, check, finding: { ...finding, seenIn } };
  });
}
