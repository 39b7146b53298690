/** Tables for an instructor: the marks of a class, and the list of checks. */
import { append } from "../../text/collections.ts";
import { shorten } from "../../text/quote.ts";
import { columns } from "../../text/width.ts";
import { type Check, topicOf } from "../checks/check.ts";
import { totalOf } from "../checks/rubric.ts";
import { lacksOnlyMarks, reviewOf, type Row } from "../gradebook/gradebook.ts";
import {
  causesOf,
  markOf,
  type Marks,
  nameOf,
  round,
  topicScores,
  whyNoMark,
} from "../gradebook/marks.ts";

const MOST_CAUSES = 10;

/** A row for each submission, the commonest causes, and the rows to review. */
export function classTable(
  all: readonly Row[],
  checks: readonly Check[],
): string[] {
  const groups = Map.groupBy(checks, ({ id }) => topicOf(id));
  const topics = [...groups.keys()];
  const maxima = [checks, ...groups.values()].map(totalOf).map(round);
  const rows = [
    ["Submission", "Mark", ...topics, "Costliest cause"],
    ["(out of)", ...maxima.map(String), ""],
    ...all.map((marks) => [
      nameOf(marks),
      `${markOf(marks)}`,
      ...topicScores(marks, topics),
      remarkOn(marks),
    ]),
  ];
  return [
    ...columns(rows, "  "),
    ...section(
      ["Count", "Commonest causes"],
      commonestCauses(all).map(([cause, { length }]) => [`${length}`, cause]),
    ),
    ...reviewTable(all),
  ];
}

export function costliestCause(marks: Marks): string {
  return whyNoMark(marks) ?? causesOf(marks)[0]?.finding.cause ?? "";
}

function remarkOn(marks: Marks): string {
  const cause = costliestCause(marks);
  if (!marks.override) return cause;
  return `(settled) ${shorten(marks.override.comment ?? "", 60) || cause}`;
}

/** The rows that a person should look at, after an empty line, if there are any. */
export function reviewTable(all: readonly Row[]): string[] {
  const rows = all.filter((row) => !lacksOnlyMarks(row))
    .map((marks) => [nameOf(marks), reviewOf(marks) ?? ""]);
  return section(["To review", "Why"], rows.filter(([, why]) => why));
}

export function checkTable(checks: readonly Check[]): string[] {
  const rows = checks.map((c) => [c.id, `${round(c.weight)}`, c.rule]);
  return columns([["Check", "Marks", "Rule"], ...rows], "  ");
}

function section(titles: string[], rows: string[][]): string[] {
  return rows.length === 0 ? [] : ["", ...columns([titles, ...rows], "  ")];
}

/** Each cause with the rows that have it, the commonest first. */
export function commonestCauses(all: readonly Row[]): [string, Row[]][] {
  const rows = new Map<string, Row[]>();
  for (const row of all) {
    const causes = row.problem
      ? [row.problem]
      : causesOf(row).map(({ finding }) => finding);
    for (const { cause } of causes) append(rows, cause, row);
  }
  return [...rows].sort(([, a], [, b]) => b.length - a.length).slice(
    0,
    MOST_CAUSES,
  );
}
