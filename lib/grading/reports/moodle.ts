/** Fills in the offline grading worksheet that Moodle gives for an assignment. */
import { listSome } from "../../text/english.ts";
import { escapeMarkup, escapeProse, quote } from "../../text/quote.ts";
import { NOT_UTF8 } from "../../text/utf8.ts";
import { SettingsError } from "../checks/json_reader.ts";
import { isReady, type Row, textOf } from "../gradebook/gradebook.ts";
import { markOf } from "../gradebook/marks.ts";
import type { Student } from "../gradebook/student.ts";
import { asText, csvCell } from "./csv.ts";

const ID = "Identifier";
const GRADE = "Grade";
const MAXIMUM = "Maximum grade";
const COMMENT = "Feedback comments";
/** Moodle refuses a worksheet without the last of these. */
const NEEDED = [GRADE, MAXIMUM, "Last modified (grade)"];
/** A spreadsheet may have saved it with another separator than the comma. */
const HEADINGS = /^.*\bIdentifier"? *([,;\t])/im;
/** The name in a download whose students are anonymous. */
const ANONYMOUS = "Participant";

export interface Worksheet {
  readonly headings: readonly string[];
  readonly participants: readonly Participant[];
  readonly outOf: number;
}

/** One line of a worksheet. */
interface Participant {
  readonly id: string;
  /** It is empty if the students are anonymous. */
  readonly name: string;
  /** Present if the assignment is group work. */
  readonly group?: string;
  readonly isLocked: boolean;
  readonly cells: readonly string[];
}

export function parseWorksheet(text: string): Worksheet {
  if (text.includes("\ufffd")) throw new SettingsError(NOT_UTF8);
  const [headings, ...lines] = readTable(text);
  const missing = NEEDED.find((title) => columnOf(headings, title) < 0);
  if (missing) {
    const advice = missing === MAXIMUM
      ? "the assignment must be graded in points"
      : "download the worksheet again";
    throw new SettingsError(`it has no column "${missing}": ${advice}`);
  }
  const cell = (cells: string[], title: string): string | undefined =>
    cells[columnOf(headings, title)]?.trim();
  const participants = lines.map((cells): Participant => {
    const [id] = /(?<=^Participant\s*)\d+$/i.exec(cell(cells, ID) ?? "") ?? [];
    if (!id || cells.length !== headings.length) {
      const line = quote(cells.join(), 60);
      throw new SettingsError(`this is not a participant's line: ${line}`);
    }
    const name = cell(cells, "Full name") ?? "";
    const isLocked = cell(cells, "Grade can be changed") === "No";
    return { id, name, group: cell(cells, "Group"), isLocked, cells };
  });
  if (lines.length === 0) throw new SettingsError("it has no participants");
  const maxima = [...new Set(lines.map((cells) => cell(cells, MAXIMUM)!))];
  const outOf = Number(maxima[0].replace(/,(?=\d\d?$)/, "."));
  if (maxima.length > 1 || !(outOf > 0)) {
    const found = listSome(maxima.map((maximum) => quote(maximum)));
    throw new SettingsError(`"${MAXIMUM}" must be one number, not ${found}`);
  }
  return { headings, participants, outOf };
}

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
      throw new SettingsError(
        `it has no line for ${name}${instead}: ` +
          "download the work and the worksheet from the same assignment",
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

/** What Moodle will pass over without a word. */
export function worksheetWarnings(
  worksheet: Worksheet,
  rows: readonly Row[],
): string[] {
  const sent = rows.filter(isReady).flatMap((row) =>
    participantsOf(worksheet, row.student).map((to) => ({ row, to }))
  );
  const names = (some: typeof sent): string =>
    listSome(
      some.map(({ to }) => quote(to.name || `${ANONYMOUS} ${to.id}`)),
      Infinity,
    );
  const zeros = names(sent.filter(({ row }) => markOf(row) === 0));
  const locked = names(sent.filter(({ to }) => to.isLocked));
  return [
    zeros && `Moodle may pass over a grade of 0, so check those of ${zeros}`,
    locked && `Moodle has locked the grades of ${locked}`,
    columnOf(worksheet.headings, COMMENT) < 0 &&
    `the worksheet has no column "${COMMENT}", so it holds only the marks`,
  ].filter((warning): warning is string => !!warning);
}

/** Moodle drops some marks of punctuation from the name of a folder. */
function plain(name: string): string {
  return name.normalize().toLowerCase().replace(/[\s_&<>"`|':\\/-]/g, "");
}

function columnOf(headings: readonly string[], title: string): number {
  return headings.findIndex((heading) =>
    heading.trim().toLowerCase() === title.toLowerCase()
  );
}

/** The cells of each line that has any, from the headings on. */
function readTable(text: string): string[][] {
  const start = HEADINGS.exec(text);
  if (!start) {
    throw new SettingsError(
      text.trim() === ""
        ? "it is empty: download it again, and print to a file of another name"
        : `it has no column "${ID}": give the file from Moodle's "Download ` +
          'grading worksheet", with Moodle in English',
    );
  }
  const [, separator] = start;
  const cell = new RegExp(
    `(?: *"((?:[^"]|"")*)" *|([^${separator}\\n]*))(${separator}|\\n)`,
    "gy",
  );
  const rest = text.slice(start.index).replace(/\r\n?/g, "\n") + "\n";
  const lines: string[][] = [[]];
  for (const [, quoted, bare, end] of rest.matchAll(cell)) {
    lines.at(-1)!.push(quoted?.replaceAll('""', '"') ?? bare);
    if (end === "\n") lines.push([]);
  }
  return lines.filter((cells) => cells.some((text) => text.trim() !== ""));
}
