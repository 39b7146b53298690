/** Marks as CSV: for a spreadsheet, and for Canvas's gradebook. */
import { escape } from "../../text/quote.ts";
import { type Check, topicOf } from "../checks/check.ts";
import { isReady, reviewOf, type Row } from "../gradebook/gradebook.ts";
import {
  adjustmentsOf,
  causesOf,
  markOf,
  outOfOf,
  showAdjustment,
  topicScores,
  whyNoMark,
} from "../gradebook/marks.ts";
import type { Student } from "../gradebook/student.ts";

export function marksAsCsv(
  all: readonly Row[],
  checks: readonly Check[],
): string[] {
  const topics = [...new Set(checks.map(({ id }) => topicOf(id)))];
  const titles = [
    ...["submission", "score", "maxScore", ...topics.map(asText)],
    ...["causes", "id", "late", "review", "comment", "adjust"],
  ];
  const rows = all.map((marks) => [
    asText(marks.student.name),
    `${markOf(marks)}`,
    `${outOfOf(marks)}`,
    ...topicScores(marks, topics),
    asText(
      whyNoMark(marks) ??
        causesOf(marks).map(({ finding }) => finding.cause).join("; "),
    ),
    marks.student.id ?? "",
    `${marks.student.late ?? ""}`,
    reviewOf(marks) ?? "",
    asText(marks.override?.comment ?? ""),
    asText(adjustmentsOf(marks).map(showAdjustment).join(" ")),
  ]);
  return [titles, ...rows].map(csvLine);
}

/**
 * Canvas finds the assignment by its title, and a student by id or else by name.
 * There is no "Points Possible" row, since the assignment has its own already.
 */
export function marksForCanvas(all: readonly Row[], title: string): string[] {
  // Canvas would take an empty cell as a wish to remove the student's grade.
  const rows = all.filter(isReady).map((marks) => [
    asText(marks.student.name),
    canvasIdOf(marks.student) ?? "",
    "",
    `${markOf(marks)}`,
  ]);
  return [["Student", "ID", "Section", title], ...rows].map(csvLine);
}

/** The code of an anonymous student is no id that the gradebook knows. */
function canvasIdOf({ site, id }: Student): string | undefined {
  return site === "canvas" && !id?.startsWith("anon_") ? id : undefined;
}

/** A spreadsheet runs a cell that begins like a formula, even in quotes. */
export function asText(text: string): string {
  return text.replace(/^(?=\s*[=+\-@].)/s, "'");
}

function csvLine(cells: readonly string[]): string {
  return cells.map(escape).map(csvCell).join(",");
}

export function csvCell(text: string): string {
  return /[",;\n\t]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
