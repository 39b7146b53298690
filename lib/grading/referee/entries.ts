/** Parses a line of a trace: a state, a number or other text. */
import { cellAt, CELLS } from "../../game/rules.ts";
import { type Line, withoutEnding } from "../../text/lines.ts";
import { shorten } from "../../text/quote.ts";
import {
  parseTile,
  type Tile,
  type TraceBoard,
  UNNAMED,
} from "./trace_board.ts";

/** A line of a trace, or a run of lines that are neither state nor number. */
export type Entry =
  & {
    /** Its number in the trace, from 1. */
    readonly line: number;
    /** Without its ending. */
    readonly text: Line;
  }
  & (
    | {
      readonly kind: "state";
      readonly state: TraceBoard;
      readonly end: Ending;
    }
    | { readonly kind: "number"; readonly value: Tile; readonly end: Ending }
    | { readonly kind: "text"; lines: number; blank: boolean }
  );

/** What ends a line. The last may have nothing. */
export type Ending = "LF" | "CRLF" | undefined;

const SPACE = 0x20;
const ZERO = 0x30;
export const STATE = /^(?:-?\d+ ){15}-?\d+(?: |$)/;
export const NUMBER = /^-?\d+ *$/;
const NAME_ITEM = /^[1-4],[1-4][^\s,]+(?:,[^\s,]+){0,5000}$/;
const FRACTION = /^-?\d+(?:\.\d+(?:e[-+]?\d+)?|e[-+]?\d+)$/i;

export function isRefusal(entry: Entry): boolean {
  return entry.kind === "number" && entry.value === -1;
}

export function parseEntry(ended: Line, line: number, lenient: boolean): Entry {
  const text = ended && withoutEnding(ended);
  if (ended && text) {
    const end = endingOf(ended);
    const state = parseState(text.trimEnd(), lenient);
    if (state) return { kind: "state", line, text, state, end };
    if (NUMBER.test(text)) {
      return {
        kind: "number",
        line,
        text,
        value: parseTile(text.trimEnd()),
        end,
      };
    }
  }
  return { kind: "text", line, text, lines: 1, blank: text?.trim() === "" };
}

export function endingOf(ended: string): Ending {
  if (!ended.endsWith("\n")) return undefined;
  return ended.endsWith("\r\n") ? "CRLF" : "LF";
}

function parseState(text: string, lenient: boolean): TraceBoard | undefined {
  if (!STATE.test(text)) return undefined;
  const values: Tile[] = [];
  let at = 0;
  while (values.length < CELLS) {
    // Most tiles are one digit, which needs no string.
    const isDigit = text.charCodeAt(at + 1) === SPACE;
    const end = isDigit ? at + 2 : text.indexOf(" ", at) + 1 || text.length + 1;
    values.push(
      isDigit ? text.charCodeAt(at) - ZERO : parseTile(text.slice(at, end - 1)),
    );
    at = end;
  }
  if (at >= text.length) return { values, names: UNNAMED };

  const names = (lenient ? parseLooseNames : parseNames)(text.slice(at));
  return names && { values, names };
}

function parseNames(text: string): TraceBoard["names"] | undefined {
  const names = UNNAMED.slice();
  for (const item of text.split(" ")) {
    if (!NAME_ITEM.test(item)) return undefined;
    const cell = cellAt(Number(item[0]), Number(item[2]))!;
    if (names[cell].length > 0) return undefined;
    names[cell] = item.slice(3).split(",");
  }
  return names;
}

/** A tile's names may be joined by anything, or each repeat its cell. */
function parseLooseNames(text: string): TraceBoard["names"] | undefined {
  const [lead, ...parts] = text.split(/(?<!\w)([1-4],[1-4])/);
  if (lead !== "") return undefined;
  const names = UNNAMED.slice();
  for (let i = 0; i < parts.length; i += 2) {
    const cell = cellAt(Number(parts[i][0]), Number(parts[i][2]))!;
    names[cell] = names[cell].concat(parts[i + 1].match(/\w+/g) ?? []);
  }
  return names;
}

/** Why a line is neither a state nor a number. */
export function whyOtherText(text: Line): string {
  const missing = "line ends are missing (each line needs a newline)";
  if (text === null) return `a line is over 1 MiB, so perhaps ${missing}`;
  if (text.includes("\0")) return "it is binary, or UTF-16 rather than UTF-8";
  if (text.trim() === "") return "a line is blank";
  if (runsTogether(text)) {
    return `several answers run together, because ${missing}`;
  }
  const words = text.trim().split(/\s+/, CELLS);
  const fraction = words.find((word) => FRACTION.test(word));
  if (fraction && words.every((w) => FRACTION.test(w) || NUMBER.test(w))) {
    return `${shorten(fraction)} is not a whole number`;
  }
  const values = countValues(text);
  if (values < CELLS / 2) return "a line is neither a state nor a number";
  if (values !== CELLS) return `a state has 16 values, not ${values}`;
  return 'a state is 16 values and then items like "1,2a,b", one space apart';
}

/** Whether a line seems to be several answers with no line end between. */
export function runsTogether(text: Line): boolean {
  if (text === null || text.startsWith("-1-1")) return true;
  return countValues(text) >= 2 * CELLS - 2;
}

function countValues(text: string): number {
  return text.split(/\s+/).filter((word) => /^-?\d+$/.test(word)).length;
}
