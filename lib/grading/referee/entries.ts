import type { Names } from "../../game/board.ts";
import { cellAt, CELLS } from "../../game/rules.ts";
import { type Line, readLines, withoutEnding } from "../../text/lines.ts";
import type { Dialect } from "./dialect.ts";
import { type State, type Tile, tileOf } from "./state.ts";

const LINES = { limit: 1024 * 1024, keepEndings: true };

/** A line of a trace, or a run of lines that are neither state nor number. */
export type Entry =
  & {
    /** Its number in the trace, from 1. */
    readonly line: number;
    /** Without its ending. */
    readonly text: Line;
  }
  & (
    | { readonly kind: "state"; readonly state: State; readonly end: Ending }
    | { readonly kind: "number"; readonly value: Tile; readonly end: Ending }
    | { readonly kind: "text"; lines: number; blank: boolean }
  );

/** What ends a line. The last may have nothing. */
export type Ending = "LF" | "CRLF" | undefined;

const SPACE = 0x20;
const ZERO = 0x30;
const STATE = /^(?:-?\d+ ){15}-?\d+(?: |$)/;
const NUMBER = /^-?\d+ *$/;
const NAME_ITEM = /^[1-4],[1-4][^\s,]+(?:,[^\s,]+){0,5000}$/;
const UNNAMED: readonly Names[] = new Array(CELLS).fill([]);

/** The entries of a trace. Blank lines at its end count only if `strict`. */
export function* readEntries(
  chunks: Iterable<Uint8Array>,
  strict: boolean,
): Generator<Entry> {
  let line = 0;
  let run: Entry & { kind: "text" } | undefined;
  for (const lines of readLines(chunks, LINES)) {
    for (const ended of lines) {
      const entry = parseEntry(ended, ++line);
      if (entry.kind !== "text") {
        if (run) yield run;
        run = undefined;
        yield entry;
      } else if (run) {
        run.lines++;
        run.blank &&= entry.blank;
      } else run = entry;
    }
  }
  if (run && (strict || !run.blank)) yield run;
}

function parseEntry(ended: Line, line: number): Entry {
  const text = ended && withoutEnding(ended);
  if (ended && text) {
    const end = endingOf(ended);
    const state = parseState(text.trimEnd());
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

function endingOf(ended: string): Ending {
  if (!ended.endsWith("\n")) return undefined;
  return ended.endsWith("\r\n") ? "CRLF" : "LF";
}

function parseTile(digits: string): Tile {
  // Adding 0 turns -0 into 0.
  return digits.length < 16 ? Number(digits) + 0 : tileOf(BigInt(digits));
}

function parseState(text: string): State | undefined {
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

  const names = UNNAMED.slice();
  for (const item of text.slice(at).split(" ")) {
    if (!NAME_ITEM.test(item)) return undefined;
    const cell = cellAt(Number(item[0]), Number(item[2]))!;
    if (names[cell].length > 0) return undefined;
    names[cell] = item.slice(3).split(",");
  }
  return { values, names };
}

/** The line ends that most answers have; undefined if there is no answer. */
export function usualLineEnds(
  chunks: Iterable<Uint8Array>,
): Partial<Dialect> | undefined {
  let answered = false;
  let spaces = 0;
  let returns = 0;
  for (const lines of readLines(chunks, LINES)) {
    for (const ended of lines) {
      if (ended === null) continue;
      const text = withoutEnding(ended);
      if (STATE.test(text)) spaces += text.endsWith(" ") ? 1 : -1;
      else if (!NUMBER.test(text)) continue;
      answered = true;
      if (endingOf(ended)) returns += endingOf(ended) === "CRLF" ? 1 : -1;
    }
  }
  if (!answered) return undefined;
  return { trailingSpace: spaces >= 0, lineEnd: returns > 0 ? "CRLF" : "LF" };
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
