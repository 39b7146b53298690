/** Marks as CSV: for a spreadsheet, and for Canvas's and Moodle's gradebooks. */
import { escape, escapeMarkup } from "../../text/quote.ts";
import { type Check, topicOf } from "../checks/check.ts";
import {
  causesOf,
  markOf,
  type Marks,
  maxScoreOf,
  topicScores,
  whyNoMark,
} from "../gradebook/marks.ts";
import { reviewOf } from "../gradebook/review.ts";

export function marksAsCsv(
  all: readonly Marks[],
  checks: readonly Check[],
): string[] {
  const topics = [...new Set(checks.map(({ id }) => topicOf(id)))];
  const titles = [
    ...["submission", "score", "maxScore", ...topics],
    ...["causes", "id", "late", "review", "comment"],
  ];
  const rows = all.map((marks) => [
    asText(marks.submission),
    `${markOf(marks)}`,
    `${maxScoreOf(marks.results)}`,
    ...topicScores(marks, topics),
    asText(
      whyNoMark(marks) ??
        causesOf(marks).map(({ finding }) => finding.cause).join("; "),
    ),
    marks.id ?? "",
    `${marks.late ?? ""}`,
    reviewOf(marks) ?? "",
    asText(marks.override?.comment ?? ""),
  ]);
  return [titles, ...rows].map(csvLine);
}

/**
 * Canvas finds the assignment by its title, and a student by id or else by name.
 * There is no "Points Possible" row, since the assignment has its own already.
 */
export function marksForCanvas(all: readonly Marks[], title: string): string[] {
  // Canvas would take an empty cell as a wish to remove the student's grade.
  const rows = all.filter((marks) => !reviewOf(marks)).map((marks) => [
    asText(marks.submission),
    marks.canvasId ?? "",
    "",
    `${markOf(marks)}`,
  ]);
  return [["Student", "ID", "Section", title], ...rows].map(csvLine);
}

/**
 * Moodle's offline grading worksheet. Moodle takes a comment as HTML, and passes
 * over a row if its own grade has changed since `now`.
 */
export function marksForMoodle<Row extends Marks>(
  all: readonly Row[],
  feedbackOf: (row: Row) => string,
  now: Date,
): string[] {
  const titles = [
    ...["Identifier", "Full name", "Grade"],
    ...["Last modified (grade)", "Feedback comments"],
  ];
  const rows = all.filter((row) => row.moodleId && !reviewOf(row))
    .map((row) => {
      const lines = feedbackOf(row).trimEnd().split(/\r?\n/);
      return [
        `Participant ${row.moodleId}`,
        asText(row.submission),
        `${markOf(row)}`,
        now.toUTCString(),
        `<pre>${lines.map(escapeMarkup).join("<br>")}</pre>`,
      ];
    });
  return [titles, ...rows].map(csvLine);
}

/** A spreadsheet runs a cell that begins like a formula, even in quotes. */
function asText(text: string): string {
  return text.replace(/^(?=\s*[=+\-@])/, "'");
}

function csvLine(cells: readonly string[]): string {
  return cells.map(escape).map((cell) =>
    /[",;]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell
  ).join(",");
}
