/** The checks of the sixteen moves. */
import {
  type Direction,
  DIRECTIONS,
  type Operation,
  type Reading,
  SIDE,
} from "../../../game/rules.ts";
import { MOVES, moveText } from "../../../puzzle/moves.ts";
import { range } from "../../../text/collections.ts";
import type { Check, Rules } from "../../checks/check.ts";
import type { Exchange } from "./align.ts";
import { check, type MaybeCheck, moveId, NEW_TILE } from "./game_check.ts";
import { draw, PAIRS } from "./lines.ts";
import { RANDOM, RANDOM_LINES } from "./randomness.ts";

/** How often a new tile is due in each cell of each edge. */
const TILES_PER_CELL = 3;

const AFTER_2048 = "moves/after-2048";

const RESULTS: Record<Operation, string> = {
  ADD: "their sum",
  SUBTRACT: "an empty cell",
  MULTIPLY: "their product",
  DIVIDE: "1",
};

/**
 * A check for each direction, which sets up a board and makes an ADD move. It
 * needs the check of that move or, if given, of `follows` in that direction.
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

export function moveChecks(rules: Rules): MaybeCheck[] {
  const gaps = { A: ", whose gap stays", B: ", whose gap closes" };
  const gap = gaps[rules.subtract as Reading] ?? "";
  const tile = rules.idleMove === "no-tile" ? "no tile" : "one tile";
  const idleTile = rules.idleMove ? tile : "one tile or none";
  const needs = ["moves/add-left"];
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
    {
      ...check(
        NEW_TILE,
        3,
        "the new tile",
        "A move that changes the board adds one 2 or 4, on an empty cell.",
        manyNewTiles([]),
        needs,
      ),
      avoiding: manyNewTiles,
    },
    check(
      RANDOM,
      1,
      "the new tile",
      "The new tile falls on a random empty cell.",
      RANDOM_LINES,
      needs,
    ),
    check(
      "moves/idle",
      1,
      "a move that changes nothing",
      `A move that changes nothing leaves the tiles alone, and adds ${idleTile}.`,
      [...draw("LEFT", "abc. def. ghi. jkl."), "ADD LEFT."],
      needs,
    ),
    check(
      "moves/full",
      1,
      "a move on a full board",
      "If no tile can move, a move changes nothing, or the game ends.",
      [...draw("LEFT", "abcd efgh ijkl mnop"), "ADD LEFT."],
      needs,
    ),
    check(
      AFTER_2048,
      1,
      "a move after 2048",
      "Once a tile is 2048, moves work as before, or the program ends.",
      [1024, 11].flatMap(mergeOf),
      [...needs, "assign/any-number"],
    ),
    {
      ...check(
        "moves/values",
        1,
        "merging small or large tiles",
        "Any two equal tiles merge, however small or large they are.",
        [1, 3000].flatMap(mergeOf),
        [...needs, "assign/any-number"],
      ),
      avoiding: (lost) =>
        [1, lost.includes(AFTER_2048) ? 499 : 3000].flatMap(mergeOf),
    },
    rules.bigTiles && check(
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
    ),
  ];
}

/** Fills the board, and merges two tiles of this value. `round` is 0 or 1. */
function mergeOf(value: number, round: number): string[] {
  return [
    ...draw("LEFT", "..aa bbcc ddee ffgg", 8 * round),
    `ASSIGN ${value} TO 1,1.`,
    `ASSIGN ${101 + 2 * round} TO 1,4.`,
    `ASSIGN ${value} TO 1,2.`,
    `ASSIGN ${105 + 2 * round} TO 1,4.`,
    "ADD LEFT.",
  ];
}

/**
 * Each move merges one pair on a full board, which frees one cell of an edge.
 * A second pair lies across the move, so that the game cannot be over.
 */
function manyNewTiles(lost: readonly string[]): string[] {
  return DIRECTIONS.flatMap((direction, i) => {
    const move = { operation: "ADD", direction } as const;
    if (lost.includes(moveId(move))) return [];
    const moves = range(SIDE * TILES_PER_CELL).map((round) => [
      ...draw(direction, "....".repeat(round % SIDE) + "..dd", 4 * i),
      moveText(move),
    ]);
    return [...draw(direction, "abca acba bcab cabc", 4 * i), ...moves.flat()];
  });
}

/** Whether, in that script, each free cell got the same new tile every time. */
export function repeatsItsTiles(exchanges: readonly Exchange[]): boolean {
  const states = exchanges.filter(({ line }) => line.startsWith("ADD"))
    .map(({ answers }) => answers[0]?.text);
  return states.length > 0 &&
    new Set(states).size * TILES_PER_CELL <= states.length;
}
