/** A submission's marks, and the sums that every report shows. */
import { sum } from "../../text/collections.ts";
import { showPath } from "../../text/quote.ts";
import { type Check, type Evidence, topicOf } from "../checks/check.ts";
import type { Result } from "../checks/mark.ts";
import { scaleTo, totalOf } from "../checks/rubric.ts";
import { type Adjustment, type Override, shareOf } from "./decisions.ts";
import type { Student } from "./student.ts";

/** Why a submission could not be run. Its texts are safe to print. */
export interface SetupProblem {
  /** It completes a sentence that begins with "It". */
  readonly cause: string;
  /** One line: the compiler's first error, or advice. */
  readonly reason: string;
  readonly log?: string;
}

/** A topic that a person marks. */
export interface HandTopic {
  readonly topic: string;
  /** What their mark is out of, and what that is worth on the class's scale. */
  readonly most: number;
  readonly weight: number;
}

export interface Marks {
  readonly student: Student;
  /** The line that was typed before those of each check. */
  readonly preamble?: string;
  readonly problem?: SetupProblem;
  /** What the grader chose or changed in order to build. Safe to print. */
  readonly notes?: readonly string[];
  readonly results: readonly Result[];
  readonly byHand?: readonly HandTopic[];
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

/** The mark that counts. Marks by hand that have not been given count as 0. */
export function markOf(marks: Marks): number {
  const { results, override, byHand = [] } = marks;
  const earned = override?.score === undefined
    ? scoreOf(results) + sum(byHand.map((one) => handScoreOf(marks, one) ?? 0))
    : shareOf(override.score) * outOfOf(marks);
  const moved = sum(adjustmentsOf(marks).map(({ by }) => by));
  return round(Math.min(Math.max(earned + moved, 0), outOfOf(marks)));
}

/** What the whole mark is out of. */
export function outOfOf({ results, byHand = [] }: Marks): number {
  const parts = [...results.map(({ check }) => check), ...byHand];
  return round(sum(parts.map(({ weight }) => weight)));
}

/** On the class's scale, if it has been given. */
export function handScoreOf(
  { override }: Marks,
  { topic, most, weight }: HandTopic,
): number | undefined {
  const given = override?.marks ?? {};
  if (Object.hasOwn(given, topic)) return round(given[topic] / most * weight);
}

/** The topics that a person has yet to mark. A score stands for them all. */
export function unmarkedOf(marks: Marks): HandTopic[] {
  if (marks.override?.score !== undefined) return [];
  return (marks.byHand ?? []).filter((one) =>
    handScoreOf(marks, one) === undefined
  );
}

/** On the class's scale. */
export function adjustmentsOf(marks: Marks): Adjustment[] {
  return (marks.override?.adjust ?? [])
    .map(({ by, why }) => ({ by: round(by * outOfOf(marks) / 100), why }));
}

/** An adjustment as people read it, such as `-5: Handed in late.` */
export function showAdjustment({ by, why }: Adjustment): string {
  return `${by > 0 ? "+" : ""}${by}: ${why}`;
}

export function maxScoreOf(results: readonly Result[]): number {
  return round(totalOf(results.map(({ check }) => check)));
}

export function byTopic({ results }: Marks): Map<string, Result[]> {
  return Map.groupBy(results, ({ check }) => topicOf(check.id));
}

/** A cell for each topic. It is empty if it was not asked of this student, or not marked. */
export function topicScores(marks: Marks, topics: readonly string[]): string[] {
  const results = byTopic(marks);
  return topics.map((topic) => {
    if (results.has(topic)) return `${scoreOf(results.get(topic)!)}`;
    const byHand = marks.byHand?.find((one) => one.topic === topic);
    return `${(byHand && handScoreOf(marks, byHand)) ?? ""}`;
  });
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
