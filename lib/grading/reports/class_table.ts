/** Tables for an instructor: the marks of a class, and the list of checks. */
import { showPath } from "../../text/quote.ts";
import { columns } from "../../text/width.ts";
import type { Check } from "../checks/check.ts";
import {
  byTopic,
  causesOf,
  type Marks,
  MAX_SCORE,
  maxScoreOf,
  round,
  scoreOf,
  whyNoMark,
} from "./marks.ts";

const MOST_CAUSES = 10;

/** A row for each submission, and then the commonest causes. */
export function classTable(all: readonly Marks[]): string[] {
  const topics = byTopic(all[0]);
  const rows = [
    ["Submission", "Mark", ...topics.map(([topic]) => topic), "Dearest cause"],
    ["(out of)", MAX_SCORE, ...topics.map(([, rs]) => maxScoreOf(rs)), ""],
    ...all.map((marks) => [
      showPath(marks.submission),
      scoreOf(marks.results),
      ...byTopic(marks).map(([, results]) => scoreOf(results)),
      whyNoMark(marks) ?? causesOf(marks)[0]?.finding.cause ?? "",
    ]),
  ];
  const table = columns(rows.map((row) => row.map(String)), "  ");
  const causes = commonestCauses(all);
  return causes.length === 0 ? table : [
    ...table,
    "",
    ...columns([["Count", "Commonest causes"], ...causes], "  "),
  ];
}

function commonestCauses(all: readonly Marks[]): string[][] {
  const causes = all.flatMap((marks) =>
    marks.obstacle?.cause ?? causesOf(marks).map(({ finding }) => finding.cause)
  );
  return [...Map.groupBy(causes, (cause) => cause)]
    .sort(([, a], [, b]) => b.length - a.length)
    .slice(0, MOST_CAUSES)
    .map(([cause, { length }]) => [`${length}`, cause]);
}

export function checkTable(checks: readonly Check[]): string[] {
  const rows = checks.map((
    { id, weight, rule },
  ) => [id, `${round(weight)}`, rule]);
  return columns([["Check", "Marks", "Rule"], ...rows], "  ");
}
