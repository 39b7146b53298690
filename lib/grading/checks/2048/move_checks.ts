/** The checks of the sixteen moves. */
import {
  type Direction,
  DIRECTIONS,
  MOVES,
  moveText,
  type Operation,
} from "../../../game/rules.ts";
import type { Check, Rules } from "../check.ts";
import { check, moveId } from "./game_check.ts";
import { draw } from "./lines.ts";

/** A pair in each place, and two pairs. */
export const PAIRS = "aabc deef ghii jjkk";
/** Enough that a wrong tile one time in ten is all but sure to be seen. */
const NEW_TILES = 64;

const RESULTS: Record<Operation, string> = {
  ADD: "their sum",
  SUBTRACT: "an empty cell",
  MULTIPLY: "their product",
  DIVIDE: "1",
};

/**
 * A check for each direction, which sets up and then makes that ADD move. It
 * needs that move, or the check of that direction which it `follows`.
 */
export function inEachDirection(
  name: string,
  subject: string,
  rule: string,
  setUp: (direction: Direction) => string[],
  needs: string[] = [],
  follows?: string,
): Check[] {
  return DIRECTIONS.map((direction) => {
    const move = { operation: "ADD", direction } as const;
    const lines = [...setUp(direction), moveText(move)];
    const way = direction.toLowerCase();
    const first = follows ? `${follows}-${way}` : moveId(move);
    return check(`${name}-${way}`, 1, subject, rule, lines, [first, ...needs]);
  });
}

export function moveChecks(rules: Rules): Check[] {
  const gap = { A: ", whose gap stays", B: ", whose gap closes" }[
    rules.subtract as string
  ] ?? "";
  const idleTile = { "no-tile": "no tile", "adds-tile": "one tile" }[
    rules.idleMove as string
  ] ?? "one tile or none";
  return [
    ...MOVES.map((move) =>
      check(
        moveId(move),
        1,
        "a move",
        `${move.operation} slides the tiles to the edge, and two equal ` +
          `neighbours become ${RESULTS[move.operation]}` +
          `${move.operation === "SUBTRACT" ? gap : ""}.`,
        [...draw(move.direction, PAIRS), moveText(move)],
      )
    ),
    ...inEachDirection(
      "moves/slide",
      "sliding",
      "Each tile slides over empty cells, as far as it can.",
      (direction) => draw(direction, ".a.b ...c .d.e ...f"),
    ),
    ...inEachDirection(
      "moves/gap",
      "merging across a gap",
      "Two equal tiles merge when only empty cells lie between them.",
      (direction) => draw(direction, "a..a .b.b c..c .d.d"),
      [],
      "moves/slide",
    ),
    ...inEachDirection(
      "moves/order",
      "the order of merges",
      "Tiles merge from the edge that they move to, and each at most once.",
      (direction) => draw(direction, "aaab cccc ddDe Fffg"),
    ),
    check(
      "moves/new-tile",
      5,
      "the new tile",
      "A move that changes the board adds one 2 or 4, on an empty cell.",
      manyNewTiles(),
      ["moves/add-left"],
    ),
    check(
      "moves/idle",
      3,
      "a move that changes nothing",
      `A move that changes nothing leaves the tiles alone, and adds ${idleTile}.`,
      [...draw("LEFT", "abc. def. ghi. jkl."), "ADD LEFT."],
      ["moves/add-left"],
    ),
    ...rules.bigTiles
      ? [check(
        "moves/big",
        2,
        "a product past 32 bits",
        "A product is exact, even past 32 bits.",
        [
          ...draw("LEFT", "..ab cdef cghi jklm"),
          "ASSIGN 100003 TO 1,1.",
          "ASSIGN 100003 TO 1,2.",
          "MULTIPLY LEFT.",
        ],
        ["moves/multiply-left", "assign/big"],
      )]
      : [],
  ];
}

/** Each round puts a pair at the end of the first row, and merges it. */
function manyNewTiles(): string[] {
  const rounds = Array.from({ length: NEW_TILES }, (_, round) => {
    const pair = "mnop"[round % 4];
    return [...draw("LEFT", `..${pair}${pair}`), "ADD LEFT."];
  });
  return [...draw("LEFT", "ab.. cdef cghi jkla"), ...rounds.flat()];
}
