/** The checks of names. */
import { cellLabel, type Direction } from "../../../game/rules.ts";
import { moveText } from "../../../puzzle/moves.ts";
import type { Rules } from "../../checks/check.ts";
import { cellFor } from "../../trace/board.ts";
import { check, type MaybeCheck, moveId } from "./game_check.ts";
import { draw, PAIRS, TWO_TILES } from "./lines.ts";
import { inEachDirection } from "./move_checks.ts";

const NAMES = ["apple", "berry", "cedar", "daisy", "elder", "fern"];
const ONE_NAME = [...TWO_TILES, "VAR apple IS 1,2."];
/** The sheet's own example uses "is". */
const SPELLINGS = ["Plum", "myTile", "q", "is", "UPPER", "strawberries"];
/** Each is a part of one of those, or holds one. */
const OVERLAPS = ["straw", "berries", "Plums"];

export function nameChecks({ strictNames }: Rules): MaybeCheck[] {
  const needs = ["names/name"];
  return [
    check(
      "names/name",
      2,
      "VAR",
      "VAR names a tile, and the name follows the state with its row and column.",
      ONE_NAME,
    ),
    check(
      "names/cells",
      1,
      "VAR",
      "A name is printed after its row and its column, each from 1 to 4.",
      ["ASSIGN 13 TO 4,3.", "VAR apple IS 4,3."],
      needs,
    ),
    check(
      "names/several",
      1,
      "a second named tile",
      "Several tiles can have names at once.",
      [...ONE_NAME, "VAR berry IS 3,4."],
      needs,
    ),
    check(
      "names/order",
      1,
      "a second named tile",
      "Named tiles are listed in the order of the state: row by row.",
      [
        "ASSIGN 13 TO 2,1.",
        "ASSIGN 15 TO 1,2.",
        "VAR apple IS 2,1.",
        "VAR berry IS 1,2.",
      ],
      ["names/several"],
    ),
    check(
      "names/stay",
      1,
      "a name in later states",
      "Once a tile has a name, every state shows it.",
      [...ONE_NAME, "ASSIGN 17 TO 4,1."],
      needs,
    ),
    check(
      "names/spelling",
      1,
      "a name's spelling",
      "A name is any word of letters, capital or small, that is not a keyword.",
      [
        ...draw("LEFT", "abcd efgh i"),
        ...[...SPELLINGS, ...OVERLAPS].map(varLine),
      ],
      ["names/several"],
    ),
    ...inEachDirection(
      "names/travel",
      "a named tile that moves",
      "A name goes where its tile goes.",
      (direction) => naming(direction, [2, 3, 4, 7]),
      ["names/several"],
    ),
    ...inEachDirection(
      "names/gather",
      "named tiles that merge",
      "A merged tile has the names of both tiles.",
      (direction) => naming(direction, [0, 1, 5, 11]),
      [],
      "names/travel",
    ),
    {
      ...check(
        "names/operations",
        1,
        "named tiles in other moves",
        "Names move and merge in SUBTRACT, MULTIPLY and DIVIDE as in ADD.",
        otherOperations([]),
        ["names/gather-left"],
      ),
      avoiding: otherOperations,
    },
    strictNames && check(
      "names/vanish",
      1,
      "a named tile that vanishes",
      "The names of the tiles that SUBTRACT removes are gone.",
      [...naming("LEFT", [0, 1]), "SUBTRACT LEFT."],
      ["names/several", "moves/subtract-left"],
    ),
    strictNames && check(
      "names/second",
      1,
      "a second name for a tile",
      "VAR adds a name to those that a tile has.",
      [...ONE_NAME, "VAR berry IS 1,2."],
      needs,
    ),
  ];
}

function naming(way: Direction, places: number[]): string[] {
  const names = places.map((at, i) => varLine(NAMES[i], cellFor(way, at)));
  return [...draw(way, PAIRS), ...names];
}

function varLine(name: string, cell: number): string {
  return `VAR ${name} IS ${cellLabel(cell)}.`;
}

/** Each operation names two tiles in a row of its own. SUBTRACT's survive. */
function otherOperations(lost: readonly string[]): string[] {
  const operations = ["SUBTRACT", "MULTIPLY", "DIVIDE"] as const;
  const namedCells = [[2, 3], [4, 5], [8, 9]];
  return operations.flatMap((operation, i) => {
    const move = { operation, direction: "LEFT" } as const;
    if (lost.includes(moveId(move))) return [];
    const names = namedCells[i].map((cell, j) =>
      varLine(NAMES[2 * i + j], cell)
    );
    const board = draw("LEFT", "aabc ddab ccdd bbaa", 4 * i);
    return [...board, ...names, moveText(move)];
  });
}
