/**
 * Reads the answers out of stderr, however they are written. Whatever is wrong
 * with their form is noted apart, so that it costs only its own check.
 */
import { cellAt, CELLS } from "../../../game/rules.ts";
import {
  parseTile,
  type Tile,
  type TraceBoard,
  UNNAMED,
} from "../../referee/trace_board.ts";
import { withoutColours } from "../stopped.ts";
import { splitStates } from "./run_together.ts";

/** A state, or a number such as -1. */
export interface Answer {
  /** The line that it stood on. */
  readonly text: string;
  readonly number?: Tile;
  readonly state?: TraceBoard;
  /** A value of the state that has a decimal point. */
  readonly fraction?: string;
}

/** A line of the wrong form. */
export interface Flaw {
  readonly kind: "only-answers" | "line-ends" | "format" | "name-order";
  readonly text: string;
  /** How many answers came before it. */
  readonly at: number;
}

export interface Trace {
  readonly answers: Answer[];
  readonly flaws: Flaw[];
}

/** No check needs more, and a flood has plenty. */
const MOST_CHARACTERS = 100_000;
const NUMBER = String.raw`-?\d+(?:\.\d+)?`;
const WELL_FORMED = new RegExp(
  `^ *(?:${NUMBER} +){15}${NUMBER}(?: *| +\\d,\\d[A-Za-z_].*)$`,
);
const FOUR_ROWS = new RegExp(`(?:^ *(?:${NUMBER} +){3}${NUMBER} *\n){4}`, "gm");
const CELL = /(\d), ?(\d)(?=\W{0,2}[A-Za-z_])/g;
/** Stands before each cell that has names. */
const AT = "\0";

/** `typed` is the input, which says what names and values to look for. */
export function readTrace(stderr: string, typed: readonly string[]): Trace {
  const names = typed.flatMap((line) =>
    /^VAR ([a-z]\w*)/.exec(line)?.[1] ?? []
  );
  const token = new RegExp(
    [
      `${AT}\\d\\d`,
      String.raw`2048\S*>`,
      NUMBER,
      ...names,
      `(?:(?!${["$", ...names].join("|")})[A-Za-z_])+`,
      String.raw`[^\s,;|[\]]`,
    ].join("|"),
    "g",
  );
  const trace: Trace = { answers: [], flaws: [] };
  const lines = stderr.slice(0, MOST_CHARACTERS).replaceAll("\r\n", "\n")
    .replace(FOUR_ROWS, (rows) => rows.trim().replaceAll("\n", "|") + "\n")
    .split("\n");
  for (const text of lines.at(-1) ? lines : lines.slice(0, -1)) {
    const plain = withoutColours(text);
    const marked = plain.replaceAll(AT, "?").replace(CELL, ` ${AT}$1$2 `);
    const { answers, stray, unordered } = readLine(
      text,
      marked.match(token) ?? [],
      typed,
    );
    const note = (kind: Flaw["kind"], after = 0): unknown =>
      trace.flaws.push({ kind, text, at: trace.answers.length + after });
    const hasText = stray !== undefined || plain !== text || !answers.length;
    if (hasText) note("only-answers", stray);
    if (answers.length > 1) note("line-ends");
    else if (!hasText && answers[0].state && !WELL_FORMED.test(text)) {
      note("format");
    }
    if (unordered !== undefined) note("name-order", unordered);
    for (const answer of answers) trace.answers.push(answer);
  }
  return trace;
}

/**
 * `stray` is how many answers came before any other text, and `unordered` how
 * many before one whose named cells are not in row-major order.
 */
function readLine(
  text: string,
  tokens: string[],
  typed: readonly string[],
): { answers: Answer[]; stray?: number; unordered?: number } {
  const isNumber = (token = ""): boolean => /^-?\d+(\.\d+)?$/.test(token);
  if (tokens.length === 1 && isNumber(tokens[0])) {
    return { answers: [{ text, number: tileOf(tokens[0]) }] };
  }
  const answers: Answer[] = [];
  let stray: number | undefined;
  let unordered: number | undefined;
  let names: (readonly string[])[] | undefined;
  let cell: number | "off the board" | undefined;
  for (let at = 0; at < tokens.length;) {
    const token = tokens[at];
    if (!isNumber(token)) {
      at++;
      if (names && token.startsWith(AT)) {
        cell = cellAt(Number(token[1]), Number(token[2])) ?? "off the board";
      } else if (cell === undefined) stray ??= answers.length;
      else if (cell !== "off the board" && /^(?!and$)\w/.test(token)) {
        if (names!.slice(cell + 1).flat().length > 0) {
          unordered ??= answers.length - 1;
        }
        names![cell] = [...names![cell], token];
      }
      continue;
    }
    const from = at;
    while (isNumber(tokens[at])) at++;
    cell = undefined;
    for (const part of splitStates(tokens.slice(from, at), typed)) {
      names = part.length === CELLS ? UNNAMED.slice() : undefined;
      if (names) {
        const fraction = part.find((value) => value.includes("."));
        const state = { values: part.map(tileOf), names };
        answers.push({ text, state, fraction });
      } else if (part.join() === "-1") answers.push({ text, number: -1 });
      else stray ??= answers.length;
    }
  }
  return { answers, stray, unordered };
}

function tileOf(number: string): Tile {
  return parseTile(number.split(".")[0]);
}
