/** Translates between the assignment's notation and a program's own. */
import { ALL_CELLS, cellLabel, SIDE } from "../../../game/rules.ts";
import { quote } from "../../../text/quote.ts";
import type { Finding } from "../../checks/check.ts";
import type { Program } from "../../checks/program.ts";
import { NAMED_CELL } from "../../trace/recover.ts";

/** A way to write a cell as two numbers. */
export interface Numbering {
  readonly from: number;
  readonly columnFirst: boolean;
  readonly description: string;
}

export const NUMBERINGS: readonly Numbering[] = [
  { from: 1, columnFirst: false, description: "from 1" },
  { from: 0, columnFirst: false, description: "from 0, not from 1" },
  { from: 1, columnFirst: true, description: "with the column first" },
  { from: 0, columnFirst: true, description: "from 0, and column first" },
];

/** The sheet's grammar has `VAR a IS 1,2.`, and its example has `1,2 IS a.` */
export const VAR_FORMS = ["grammar", "example"] as const;

export interface Notation {
  /** How the program reads the cell of a command. */
  readonly cells: Numbering;
  /** How it prints the cell of a name. */
  readonly names: Numbering;
  readonly varForm: typeof VAR_FORMS[number];
}

export const USUAL_NOTATION: Notation = {
  cells: NUMBERINGS[0],
  names: NUMBERINGS[0],
  varForm: "grammar",
};

/** Rewrites every cell in a text. A cell off the board stays off it. */
export function renumber(text: string, numbering: Numbering): string {
  const shift = (digits: string): number => {
    const shifted = Number(digits) - 1 + numbering.from;
    return shifted < 0 ? SIDE : shifted;
  };
  return text.replace(/(\d+)( *, *)(\d+)/g, (_, row, comma, column) => {
    const numbers = [shift(row), shift(column)];
    return (numbering.columnFirst ? numbers.reverse() : numbers).join(comma);
  });
}

/** What must be typed for a command of the assignment's. */
export function asTyped(line: string, { cells, varForm }: Notation): string {
  const text = cells === USUAL_NOTATION.cells ? line : renumber(line, cells);
  if (varForm === "grammar") return text;
  return text.replace(/^VAR (\S+) IS (\d+,\d+)/, "$2 IS $1");
}

/** The program, as it would be if it used the assignment's notation. */
export function translated(program: Program, notation: Notation): Program {
  const usualLabels = new Map(
    ALL_CELLS.map(cellLabel)
      .map((label) => [renumber(label, notation.names), label]),
  );
  return async (request) => {
    const lines = request.lines.map((line) => asTyped(line, notation));
    const run = await program({ ...request, lines });
    if (notation.names === USUAL_NOTATION.names) return run;
    const output = run.output.replace(
      NAMED_CELL,
      (printed, row, comma, column) =>
        usualLabels.get(`${row},${column}`)?.replace(",", comma) ?? printed,
    );
    return { ...run, output };
  };
}

/** A finding, with the commands that a student must type to see it. */
export function inNotation(finding: Finding, notation: Notation): Finding {
  const typed = finding.lines.map((line) => asTyped(line, notation));
  if (typed.length === 0) return finding;
  // The cause of a crash or a hang quotes the last command.
  const [usual, own] = [quote(finding.lines.at(-1)!), quote(typed.at(-1)!)];
  return { ...finding, typed, cause: finding.cause.replace(usual, () => own) };
}
