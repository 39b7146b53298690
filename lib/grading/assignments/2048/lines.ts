/** Writes the lines of a check, so that no random tile can change its result. */
import { Board } from "../../../game/board.ts";
import { execute } from "../../../game/interpreter.ts";
import { parse } from "../../../game/language/parser.ts";
import { cellLabel, CELLS, type Direction } from "../../../game/rules.ts";
import { cached } from "../../../text/collections.ts";
import { cellFor } from "../../trace/board.ts";
import { changedCell } from "../../trace/open_points.ts";

/** Odd and above 4, so that none is a random tile, a sum or a product. */
const VALUES = [13, 15, 17, 19, 21, 23, 27, 29, 31, 33, 35, 37, 39, 41, 43, 45];

/** A picture with a pair in each place of a line, and a line of two pairs. */
export const PAIRS = "aabc deef ghii jjkk";
export const TWO_TILES = ["ASSIGN 13 TO 1,2.", "ASSIGN 15 TO 3,4."];

/**
 * Typed after every check. Their answers can't be mistaken, so they show that
 * the program has finished. There are three, in case an error swallows some.
 * They are small, so that a limit on values fails only the check of values.
 */
export const END_MARKERS = [
  "ASSIGN 797 TO 2,2.",
  "ASSIGN 787 TO 3,3.",
  "ASSIGN 773 TO 2,3.",
];

/** The last marker's value on stderr, unless it's a place in a stack trace. */
export const LAST_MARKER = /773(?<![\d:]773|line 773)(?!\d)/;

/** The checks ask about the same few hundred lines again and again. */
const errors = new Map<string, boolean>();

/** Whether a line is an error on any board. */
export function isError(line: string): boolean {
  return cached(errors, line, () => {
    const full = new Board(new Array(CELLS).fill(1));
    return execute(full, parse(line), "A").kind === "error";
  });
}

export function isQuery(line: string): boolean {
  return parse(line).kind === "query" && !isError(line);
}

/** The value that a line assigns, unless a random tile could have it too. */
export function markerValueOf(line: string): number | undefined {
  const command = parse(line);
  if (command.kind !== "assign" || command.value.kind !== "number") return;
  const { value } = command.value;
  return value > 4 && !isError(line) ? value : undefined;
}

/** The cell that a line assigns, if it is a valid ASSIGN. */
export function targetOf(line: string): number | undefined {
  const command = parse(line);
  const isAssign = command.kind === "assign" && !isError(line);
  return isAssign ? changedCell(command) : undefined;
}

/**
 * Assigns a picture: a letter is a value, its capital the double, and a dot is
 * left alone. `ASSIGN 0` is an open point, so only a full board is sure to be
 * rid of the start tile. A picture with dots therefore has each line twice.
 * `shift` moves every letter on to a later value.
 */
export function draw(
  direction: Direction,
  picture: string,
  shift = 0,
): string[] {
  return [...picture.replaceAll(" ", "")].flatMap((letter, place) => {
    if (letter === ".") return [];
    const small = letter.toLowerCase();
    const index = small.charCodeAt(0) - "a".charCodeAt(0) + shift;
    const value = VALUES[index] * (small === letter ? 1 : 2);
    return [`ASSIGN ${value} TO ${cellLabel(cellFor(direction, place))}.`];
  });
}

/** Whether the lines leave one cell free, which the start tile may fill. */
export function nearlyFillsBoard(lines: readonly string[]): boolean {
  const cells = new Set(lines.flatMap((line) => targetOf(line) ?? []));
  return cells.size === CELLS - 1;
}

/** How many lines rely on an open point, or have answers that could be mixed up. */
export function countOpenPoints(lines: readonly string[]): number {
  const board = new Board();
  const tiles = (): number => board.values.filter(Boolean).length;
  return lines.filter((line, at) => {
    const command = parse(line);
    const before = tiles();
    const outcome = execute(board, command, "A");
    const next = lines[at + 1];
    if (command.kind === "var") {
      return outcome.kind === "error" && outcome.reason === "empty-tile";
    }
    if (next && !markerValueOf(line) && !markerValueOf(next)) return true;
    if (outcome.kind === "value") return outcome.value === 0;
    if (outcome.kind === "error") return false;
    return "changed" in outcome && !outcome.changed ||
      (command.kind === "assign" && tiles() < before);
  }).length;
}
