/** Fills in the offline grading worksheet that Moodle gives for an assignment. */
import { listSome } from "../../text/english.ts";
import { escapeMarkup, escapeProse, quote } from "../../text/quote.ts";
import { SettingsError } from "../checks/json_reader.ts";
import { isReady, type Row, textOf } from "../gradebook/gradebook.ts";
import { markOf } from "../gradebook/marks.ts";
import type { Student } from "../gradebook/student.ts";
import { asText, csvCell } from "./csv.ts";
import {
  columnOf,
  COMMENT,
  GRADE,
  type Participant,
  type Worksheet,
} from "./worksheet.ts";

/** The name in a download whose students are anonymous. */
const ANONYMOUS = "Participant";

/**
 * The lines that take a student's mark. A group's folder has the group's own
 * number, which may be some participant's too, so it is found by name alone.
 */
export function participantsOf(
  { participants }: Worksheet,
  { site, siteName = "", id }: Student,
): Participant[] {
  if (site !== "moodle") return [];
  const wanted = plain(siteName);
  return participants.filter(({ id: number, name, group }) => {
    if (group !== undefined && plain(group) === wanted) return true;
    // Older Moodles give each member a folder, named for the group and the member.
    const names = [name, ANONYMOUS].map((own) => plain((group ?? "") + own));
    return number === id && names.includes(wanted);
  });
}

/** Refuses a worksheet that has no line for one of these, or one for two of them. */
export function requireMatch(
  worksheet: Worksheet,
  students: readonly Student[],
): void {
  const owners = new Map<Participant, string>();
  for (const student of students) {
    const name = quote(student.name);
    const own = participantsOf(worksheet, student);
    if (own.length === 0) {
      const other = worksheet.participants.find(({ id }) => id === student.id);
      const instead = other && other.group === undefined
        ? `, and participant ${other.id} is ${quote(other.name)}`
        : "";
      const advice = student.site
        ? "download the work and the worksheet from the same assignment"
        : "name the work as Moodle does, or for its row, and mark the class again";
      throw new SettingsError(
        `it has no line for ${name}${instead}: ${advice}`,
      );
    }
    for (const participant of own) {
      if (owners.has(participant)) {
        const both = `${owners.get(participant)} and ${name}`;
        throw new SettingsError(`${both} match participant ${participant.id}`);
      }
      owners.set(participant, name);
    }
  }
}

/**
 * Only the lines that get a mark are kept. Moodle gives its comments without their
 * formatting, so sending another line back would spoil the comment that it has.
 */
export function fillWorksheet(
  worksheet: Worksheet,
  rows: readonly Row[],
): string[] {
  const { headings } = worksheet;
  const lines = rows.filter(isReady).flatMap((row) => {
    const text = textOf(row).trimEnd().split("\n").map(escapeMarkup);
    const filled = new Map([
      [columnOf(headings, GRADE), `${markOf(row)}`],
      [columnOf(headings, COMMENT), `<pre>${text.join("<br>")}</pre>`],
    ]);
    return participantsOf(worksheet, row.student).map(({ cells }) =>
      cells.map((cell, column) => filled.get(column) ?? asText(cell))
    );
  });
  return [headings, ...lines]
    .map((cells) => cells.map(escapeProse).map(csvCell).join(","));
}

/** What an instructor would not expect of the upload. */
export function worksheetWarnings(
  worksheet: Worksheet,
  rows: readonly Row[],
): string[] {
  const rowOf = new Map(
    rows.flatMap((row) =>
      participantsOf(worksheet, row.student).map((to) => [to, row] as const)
    ),
  );
  const marks = new Map(
    rowOf.entries().filter(([, row]) => isReady(row))
      .map(([to, row]) => [to, markOf(row)]),
  );
  const isOutOfStep = (to: Participant): boolean =>
    !!to.group && marks.has(to) &&
    marks.entries().some(([other, mark]) =>
      other.group === to.group && mark !== marks.get(to)
    );
  const warnings: [string, (to: Participant) => boolean][] = [
    [
      "Moodle has work, and this class has none, from",
      (to) => to.hasSubmitted && !rowOf.has(to),
    ],
    [
      "the upload replaces the grades that Moodle has for",
      (to) => marks.has(to) && (to.grade ?? marks.get(to)) !== marks.get(to),
    ],
    ["members of one group get different marks:", isOutOfStep],
    [
      "Moodle may pass over a grade of 0, so check those of",
      (to) => marks.get(to) === 0,
    ],
    ["Moodle has locked the grades of", (to) => marks.has(to) && to.isLocked],
  ];
  const said = warnings.flatMap(([words, isAbout]) => {
    const names = worksheet.participants.filter(isAbout)
      .map(({ name, id }) => quote(name || `${ANONYMOUS} ${id}`));
    return names.length > 0 ? `${words} ${listSome(names, Infinity)}` : [];
  });
  if (columnOf(worksheet.headings, COMMENT) >= 0) return said;
  return [
    ...said,
    `the worksheet has no column "${COMMENT}", so it holds only the marks`,
  ];
}

/** Moodle drops some marks of punctuation from the name of a folder. */
function plain(name: string): string {
  return name.normalize().toLowerCase().replace(/[\s_&<>"`|':\\/-]/g, "");
}
