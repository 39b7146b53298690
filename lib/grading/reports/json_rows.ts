/** Marks as JSON: our own rows, and Gradescope's results. */
import { topicOf } from "../checks/check.ts";
import { OUT_OF_TIME, type Result } from "../checks/mark.ts";
import { reviewOf, type Row } from "../gradebook/gradebook.ts";
import {
  handScoreOf,
  inputOf,
  isSecret,
  markOf,
  type Marks,
  maxScoreOf,
  outOfOf,
  round,
  scoreOf,
  whyNoMark,
} from "../gradebook/marks.ts";
import { explain, feedback } from "./feedback.ts";
import { json } from "./json.ts";

/** One object, on one line. */
export function marksAsJson(marks: Row): string {
  const checks = marks.results.map((result) => ({
    id: result.check.id,
    topic: topicOf(result.check.id),
    status: result.status,
    score: scoreOf([result]),
    maxScore: maxScoreOf([result]),
    ...result.status === "skipped" && { because: result.because },
    ...result.status === "failed" && {
      cause: result.finding.cause,
      rule: result.check.rule,
      input: inputOf(marks, result.finding),
      byChance: result.finding.byChance,
      rooms: result.finding.seenIn.file?.name,
      expected: result.finding.expected,
      found: result.finding.found,
    },
  }));
  const byHand = (marks.byHand ?? []).map((one) => (
    {
      topic: one.topic,
      score: handScoreOf(marks, one),
      maxScore: round(one.weight),
    }
  ));
  return json({
    submission: marks.student.name,
    id: marks.student.id,
    late: marks.student.late,
    score: markOf(marks),
    maxScore: outOfOf(marks),
    byHand: byHand.length > 0 ? byHand : undefined,
    error: whyNoMark(marks),
    log: marks.problem?.log ?? marks.problem?.reason,
    review: reviewOf(marks),
    override: marks.override,
    notes: marks.notes?.length ? marks.notes : undefined,
    checks,
  });
}

/** The formats are given because Gradescope would show the output as HTML. */
export function marksForGradescope(marks: Marks): string {
  const maxima = roundedMaxima(marks.results);
  return json({
    score: markOf(marks),
    output: feedback(marks),
    output_format: "text",
    test_output_format: "text",
    test_name_format: "text",
    tests: marks.results.map((result, at) => ({
      name: result.check.id,
      score: result.status === "passed" ? maxima[at] : 0,
      max_score: maxima[at],
      status: result.status === "passed" ? "passed" : "failed",
      output: testOutput(marks, result),
      visibility: isSecret(result) ? "after_published" : undefined,
    })),
  });
}

/** The running total is rounded, not each weight, so that they still add up. */
function roundedMaxima(results: readonly Result[]): number[] {
  const totalBefore = (at: number): number => maxScoreOf(results.slice(0, at));
  return results.map((_, at) => round(totalBefore(at + 1) - totalBefore(at)));
}

function testOutput(marks: Marks, result: Result): string {
  if (result.status === "passed") return result.check.rule;
  if (result.status === "skipped") {
    return result.because === OUT_OF_TIME
      ? "Skipped, since time ran out."
      : `Skipped, since ${result.because} failed.`;
  }
  const { check, finding } = result;
  return [finding.cause, ...explain(marks, check, finding)].join("\n");
}
