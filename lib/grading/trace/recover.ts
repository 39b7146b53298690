/**
 * Reads a whole trace, and recovers the answers from lines that `readAnswer`
 * refuses. What is wrong with such a line is listed apart, as a flaw.
 */
import { UNNAMED } from "../../game/board.ts";
import { cellAt, CELLS } from "../../game/rules.ts";
import { parseTile, type Tile } from "./board.ts";
import { type Answer, readAnswer } from "./reader.ts";
import { splitStates } from "./run_together.ts";

/** An answer, with the line that it stood on. */
export type LineAnswer = Answer & { readonly text: string };

/** A line of the wrong form. */
export interface Flaw {
  readonly kind: "other-text" | "line-end" | "format" | "fraction" | "order";
  readonly text: string;
  /** How many answers came before it. */
  readonly at: number;
}

export interface Trace {
  readonly answers: LineAnswer[];
  readonly flaws: Flaw[];
}

/** A cell's row and column, where a name follows them. */
export const NAMED_CELL = /(\d)(, ?)(\d)(?=\W{0,2}[A-Za-z_])/g;
// deno-lint-ignore no-control-regex
const COLOURS = /\x1b\[[\d;?]*[A-Za-z]/g;
const NUMBER = /^-?\d+(\.\d+)?$/;
const FOUR_ROWS = /(?:^ *(?:-?[\d.]+ +){3}-?[\d.]+ *\n){4}/gm;
/** Stands before each cell that has names, to tell it from two values. */
const CELL_SIGN = "\0";
/** A named cell, a prompt, a number, a word, or a sign that separates nothing. */
const TOKEN = /\0\d\d|2048\S*>|-?\d+(?:\.\d+)?|[A-Za-z_]+|[^\s,;|[\]]/g;

export function withoutColours(text: string): string {
  return text.replace(COLOURS, "");
}

/** `assigned` has the values that were typed, which help to part glued ones. */
export function readTrace(stderr: string, assigned: readonly number[]): Trace {
  const trace: Trace = { answers: [], flaws: [] };
  const lines = stderr.replaceAll("\r\n", "\n")
    .replace(FOUR_ROWS, (rows) => rows.trim().replaceAll("\n", "|") + "\n")
    .split("\n");
  for (const text of lines.at(-1) ? lines : lines.slice(0, -1)) {
    const at = trace.answers.length;
    const disorder = firstOutOfOrder(text);
    if (disorder >= 0) {
      trace.flaws.push({ kind: "order", text, at: at + disorder });
    }
    // A line that starts with -10 is more likely a -1 that lacks its newline.
    const answer = /^-1\d/.test(text) ? undefined : readAnswer(text);
    if (answer) trace.answers.push({ ...answer, text });
    else recoverLine(text, assigned, trace);
  }
  return trace;
}

/** Which state of a line first lists named cells out of row-major order. */
function firstOutOfOrder(text: string): number {
  if (!text.includes(",")) return -1;
  return text.split(/(?:\b\d+\s+){15}/).slice(1).findIndex((names) => {
    const cells = names.match(NAMED_CELL) ?? [];
    return cells.join() !== cells.toSorted().join();
  });
}

/** Adds a malformed line's answers and flaws to the trace. */
function recoverLine(
  text: string,
  assigned: readonly number[],
  { answers, flaws }: Trace,
): void {
  const [first, flawsBefore] = [answers.length, flaws.length];
  const note = (kind: Flaw["kind"], at = answers.length): void => {
    flaws.push({ kind, text, at });
  };
  const plain = withoutColours(text);
  if (plain !== text) note("other-text");
  const tokens = plain.replaceAll(CELL_SIGN, "?")
    .replace(NAMED_CELL, ` ${CELL_SIGN}$1$3 `).match(TOKEN) ?? [];
  if (tokens.length === 1 && NUMBER.test(tokens[0])) {
    answers.push({ kind: "number", value: wholePart(tokens[0]), text });
    return;
  }

  let names: (readonly string[])[] | undefined;
  let cell: number | "off the board" | undefined;
  for (let at = 0; at < tokens.length;) {
    const from = at;
    while (NUMBER.test(tokens[at] ?? "")) at++;
    if (at === from) {
      const token = tokens[at++];
      if (names && token.startsWith(CELL_SIGN)) {
        cell = cellAt(Number(token[1]), Number(token[2])) ?? "off the board";
      } else if (cell === undefined) note("other-text");
      else if (cell !== "off the board" && /^(?!and$)\w/.test(token)) {
        names![cell] = [...names![cell], token];
      }
      continue;
    }
    cell = undefined;
    for (const part of splitStates(tokens.slice(from, at), assigned)) {
      names = part.length === CELLS ? UNNAMED.slice() : undefined;
      if (names) {
        if (part.some((value) => value.includes("."))) note("fraction");
        const state = { values: part.map(wholePart), names };
        answers.push({ kind: "state", state, text });
      } else if (part.join() === "-1") {
        answers.push({ kind: "number", value: -1, text });
      } else note("other-text");
    }
  }

  if (answers.length > first + 1) note("line-end", first);
  if (flaws.length > flawsBefore) return;
  note(answers.length > first ? "format" : "other-text", first);
}

function wholePart(number: string): Tile {
  return parseTile(number.split(".")[0]);
}
