/** A submission's marks, and the sums that every report shows. */
import { showPath } from "../../text/quote.ts";
import { type Check, type Evidence, topicOf } from "../checks/check.ts";
import type { Result } from "../checks/mark.ts";
import { scaleTo, totalOf } from "../checks/rubric.ts";
import { type Override, shareOf } from "./decisions.ts";
import type { Student } from "./student.ts";

/** Why a submission could not be run. Its texts are safe to print. */
export interface SetupProblem {
  /** It completes a sentence that begins with "It". */
  readonly cause: string;
  /** One line: the compiler's first error, or advice. */
  readonly reason: string;
  readonly log?: string;
}

export interface Marks {
  readonly student: Student;
  /** The line that was typed before those of each check. */
  readonly preamble?: string;
  readonly problem?: SetupProblem;
  /** What the grader chose or changed in order to build. Safe to print. */
  readonly notes?: readonly string[];
  readonly results: readonly Result[];
  /** What the assignment asks that nobody has judged. */
  readonly unjudged?: string;
  /** Present if the instructor has settled the row. */
  readonly override?: Override;
}

/** One bug, as far as can be told, and what it cost. */
export interface Cause {
  readonly finding: Evidence;
  readonly failed: readonly (Result & { status: "failed" })[];
  readonly skipped: readonly Check[];
  readonly cost: number;
}

/** The name as people are shown it. */
export function nameOf({ student }: Marks): string {
  return showPath(student.name) + (student.late ? " (late)" : "");
}

export function skipAll(checks: readonly Check[], because: string): Result[] {
  return checks.map((check) => ({ check, status: "skipped", because }));
}

/** The same results, with weights that add up to `outOf`. */
export function scaleResults(
  results: readonly Result[],
  outOf: number,
): Result[] {
  const checks = scaleTo(outOf, results.map(({ check }) => check));
  return results.map((result, at) => ({ ...result, check: checks[at] }));
}

/** The checks that were skipped for one of these reasons. */
export function skippedFor({ results }: Marks, reasons: string[]): Check[] {
  return results.flatMap((result) =>
    result.status === "skipped" && reasons.includes(result.because)
      ? result.check
      : []
  );
}

export function round(score: number): number {
  return Math.round(score * 100) / 100;
}

export function scoreOf(results: readonly Result[]): number {
  const passed = results.filter(({ status }) => status === "passed");
  return round(totalOf(passed.map(({ check }) => check)));
}

/** The mark that counts: the instructor's, or else the grader's. */
export function markOf({ results, override }: Marks): number {
  if (override?.score === undefined) return scoreOf(results);
  return round(shareOf(override.score) * maxScoreOf(results));
}

export function maxScoreOf(results: readonly Result[]): number {
  return round(totalOf(results.map(({ check }) => check)));
}

export function byTopic({ results }: Marks): Map<string, Result[]> {
  return Map.groupBy(results, ({ check }) => topicOf(check.id));
}

/** A cell for each topic. It is empty if the topic was not asked of this student. */
export function topicScores(marks: Marks, topics: readonly string[]): string[] {
  const results = byTopic(marks);
  return topics.map((topic) =>
    results.has(topic) ? `${scoreOf(results.get(topic)!)}` : ""
  );
}

/** Whether to tell a student about it would show something of a hidden check. */
export function isSecret(result: Result): boolean {
  const seenIn = result.status === "failed" ? result.finding.seenIn : undefined;
  return !!(result.check.isHidden || seenIn?.isHidden);
}

/** The one that cost the most comes first. */
export function causesOf(marks: Marks): Cause[] {
  const failures = marks.results.filter((result) => result.status === "failed");
  const byCause = Map.groupBy(failures, ({ finding }) => finding.cause);
  return Array.from(byCause.values(), (failed): Cause => {
    const checks = failed.map(({ check }) => check);
    const skipped = skippedFor(marks, checks.map(({ id }) => id));
    const cost = round(totalOf([...checks, ...skipped]));
    failed.sort((a, b) => +!a.finding.isPlainest - +!b.finding.isPlainest);
    return { finding: failed[0].finding, failed, skipped, cost };
  }).sort((a, b) => b.cost - a.cost);
}

/** The finding that kept a program from answering anything, if there is one. */
export function startFailure(results: readonly Result[]): Evidence | undefined {
  if (results.some(({ status }) => status === "passed")) return undefined;
  return results.filter((result) => result.status === "failed")
    .find(({ finding }) => finding.atStart)?.finding;
}

/** Why a submission didn't build or start, in one line, if it didn't. */
export function whyNoMark({ problem, results }: Marks): string | undefined {
  if (problem) return `${problem.cause}: ${problem.reason}`;
  const failure = startFailure(results);
  if (!failure) return undefined;
  const lastLine = String(failure.found).split("\n").at(-1);
  return `does not start: ${failure.cause}: ${lastLine}`;
}

/** All that must be typed to see a finding. */
export function inputOf({ preamble }: Marks, { lines }: Evidence): string[] {
  return preamble === undefined ? [...lines] : [preamble, ...lines];
}
