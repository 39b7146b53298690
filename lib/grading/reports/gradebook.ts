/** Marks for other programs to read: JSON, CSV and Gradescope's results. */
import { escape } from "../../text/quote.ts";
import { topicOf } from "../checks/check.ts";
import type { Result } from "../checks/mark.ts";
import { explain, feedback } from "./feedback.ts";
import { json } from "./json.ts";
import {
  byTopic,
  causesOf,
  inputOf,
  type Marks,
  MAX_SCORE,
  maxScoreOf,
  scoreOf,
  whyNoMark,
} from "./marks.ts";

/** One line. */
export function marksAsJson(marks: Marks): string {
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
  return json({
    submission: marks.submission,
    score: scoreOf(marks.results),
    maxScore: MAX_SCORE,
    error: whyNoMark(marks),
    log: marks.obstacle?.words,
    checks,
  });
}

export function marksAsCsv(all: readonly Marks[]): string[] {
  const topics = byTopic(all[0]).map(([topic]) => topic);
  const rows = all.map((marks) => [
    csvText(marks.submission),
    scoreOf(marks.results),
    MAX_SCORE,
    ...byTopic(marks).map(([, results]) => scoreOf(results)),
    csvText(
      whyNoMark(marks) ??
        causesOf(marks).map(({ finding }) => finding.cause).join("; "),
    ),
  ]);
  return [["submission", "score", "maxScore", ...topics, "causes"], ...rows]
    .map((row) => row.join(","));
}

/** A spreadsheet runs what begins like a formula, even in quotes. */
function csvText(text: string): string {
  const cell = escape(text).replace(/^(?=\s*[=+\-@])/, "'");
  return /[",;]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
}

/** Gradescope takes the main output for HTML, unless it is told otherwise. */
export function marksForGradescope(marks: Marks): string {
  return json({
    score: scoreOf(marks.results),
    output: feedback(marks),
    output_format: "text",
    test_output_format: "text",
    test_name_format: "text",
    tests: marks.results.map((result) => ({
      name: result.check.id,
      score: scoreOf([result]),
      max_score: maxScoreOf([result]),
      status: result.status === "passed" ? "passed" : "failed",
      output: testOutput(marks, result),
    })),
  });
}

function testOutput(marks: Marks, result: Result): string {
  if (result.status === "passed") return result.check.rule;
  if (result.status === "skipped") {
    return `Skipped, since ${result.because} failed.`;
  }
  const { check, finding } = result;
  return [finding.cause, ...explain(marks, check, finding)].join("\n");
}
