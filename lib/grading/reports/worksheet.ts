/** Reads the offline grading worksheet that Moodle gives for an assignment. */
import { listSome } from "../../text/english.ts";
import { quote } from "../../text/quote.ts";
import { NOT_UTF8 } from "../../text/utf8.ts";
import { SettingsError } from "../checks/json_reader.ts";

const ID = "Identifier";
export const GRADE = "Grade";
const MAXIMUM = "Maximum grade";
export const COMMENT = "Feedback comments";
/** Moodle refuses a worksheet without the last of these. */
const NEEDED = [GRADE, MAXIMUM, "Last modified (grade)"];
/** A spreadsheet may have saved it with another separator than the comma. */
const HEADINGS = /^.*\bIdentifier"? *([,;\t])/im;

export interface Worksheet {
  readonly headings: readonly string[];
  readonly participants: readonly Participant[];
  readonly outOf: number;
}

/** One line of a worksheet. */
export interface Participant {
  readonly id: string;
  /** It is empty if the students are anonymous. */
  readonly name: string;
  /** Present if the assignment is group work. */
  readonly group?: string;
  readonly isLocked: boolean;
  readonly hasSubmitted: boolean;
  /** The grade that Moodle has, if any. */
  readonly grade?: number;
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
    const hasSubmitted = /^Submitted/i.test(cell(cells, "Status") ?? "");
    const grade = cell(cells, GRADE)
      ? numberIn(cell(cells, GRADE)!)
      : undefined;
    const group = cell(cells, "Group");
    return { id, name, group, isLocked, hasSubmitted, grade, cells };
  });
  if (lines.length === 0) throw new SettingsError("it has no participants");
  const maxima = [...new Set(lines.map((cells) => cell(cells, MAXIMUM)!))];
  const outOf = numberIn(maxima[0]);
  if (maxima.length > 1 || !(outOf > 0)) {
    const found = listSome(maxima.map((maximum) => quote(maximum)));
    throw new SettingsError(`"${MAXIMUM}" must be one number, not ${found}`);
  }
  return { headings, participants, outOf };
}

/** Some languages write a decimal with a comma. */
function numberIn(cell: string): number {
  return Number(cell.replace(/,(?=\d\d?$)/, "."));
}

export function columnOf(headings: readonly string[], title: string): number {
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
