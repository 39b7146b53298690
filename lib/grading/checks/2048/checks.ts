/** What is asked of an interpreter of the 2048 language. */
import { type Direction, READINGS } from "../../../game/rules.ts";
import type { Check, Rules } from "../check.ts";
import { errorChecks } from "./error_checks.ts";
import { ASSIGN_WORKS, check } from "./game_check.ts";
import { cellFor, draw } from "./lines.ts";
import { inEachDirection, moveChecks, PAIRS } from "./move_checks.ts";

export const OPEN_POINTS = {
  assignZero: [true, false],
  bigTiles: [true, false],
  strictNames: [true, false],
  subtract: READINGS,
  idleMove: ["no-tile", "adds-tile"],
  query: ["value", "state", "none"],
};

const NAMES = ["apple", "berry", "cedar", "daisy"];
const TWO_TILES = ["ASSIGN 13 TO 1,2.", "ASSIGN 15 TO 3,4."];
const TWICE = ["ASSIGN 13 TO 2,2.", "ASSIGN 15 TO 2,2."];

export function checks(rules: Rules): Check[] {
  return [
    ...firstChecks(),
    ...assignChecks(rules),
    ...moveChecks(rules),
    ...nameChecks(rules),
    ...queryChecks(rules),
    ...errorChecks(rules),
  ];
}

/** Those of the trace's form also pay for what any other check shows. */
function firstChecks(): Check[] {
  const form = (name: string, weight: number, rule: string): Check =>
    check(`trace/${name}`, weight, "ASSIGN", rule, TWICE, [ASSIGN_WORKS]);
  return [
    check(
      "trace/start",
      3,
      "the start",
      "The first line on stderr is the start state: one 2 or 4, and no more.",
      [],
      [],
    ),
    check(
      ASSIGN_WORKS,
      4,
      "ASSIGN",
      "ASSIGN sets a cell, empty or not, and the new state goes to stderr.",
      TWICE,
      [],
    ),
    form("only-answers", 3, "Only states and -1 go to stderr."),
    form("line-ends", 2, "Each answer on stderr ends with a newline."),
    form("one-line", 2, "A command gives one line on stderr."),
    form(
      "format",
      2,
      'A state is 16 whole numbers and then items like "1,2name", with ' +
        "spaces between them.",
    ),
  ];
}

function assignChecks({ assignZero, bigTiles }: Rules): Check[] {
  const needs = [ASSIGN_WORKS];
  const all = [
    check(
      "assign/cells",
      3,
      "a cell's place",
      "A cell is its row and then its column, each from 1 to 4.",
      draw("LEFT", "abcd efgh ijkl mnop"),
      needs,
    ),
    check(
      "assign/blanks",
      2,
      "blanks round a comma",
      "Blanks may stand on either side of a comma.",
      ["ASSIGN 13 TO 2, 2.", "ASSIGN 15 TO 3 ,3.", "ASSIGN 17 TO 2 , 2."],
      needs,
    ),
    check(
      "assign/any-number",
      1,
      "a small or large value",
      "A tile may be given any whole number above 0.",
      [1000, 3, 123456, 1].map((value) => `ASSIGN ${value} TO 2,2.`),
      needs,
    ),
    check(
      "assign/no-tile",
      2,
      "ASSIGN",
      "Only a move adds a random tile.",
      TWICE,
      needs,
    ),
    assignZero && check(
      "assign/zero",
      2,
      "ASSIGN 0",
      "ASSIGN 0 empties a cell.",
      ["ASSIGN 13 TO 2,2.", "ASSIGN 0 TO 2,2."],
      needs,
    ),
    bigTiles && check(
      "assign/big",
      2,
      "a value past 32 bits",
      "A tile holds its value exactly, even past 32 bits.",
      ["ASSIGN 13 TO 2,2.", "ASSIGN 5000000011 TO 2,2."],
      needs,
    ),
  ];
  return all.filter((check) => typeof check === "object");
}

function naming(direction: Direction, places: number[]): string[] {
  return [
    ...draw(direction, PAIRS),
    ...places.map((at, i) => `VAR ${NAMES[i]} IS ${cellFor(direction, at)}.`),
  ];
}

function nameChecks({ strictNames }: Rules): Check[] {
  const one = [...TWO_TILES, "VAR apple IS 1,2."];
  return [
    check(
      "names/name",
      3,
      "VAR",
      "VAR names a tile, and the name follows the state with its row and column.",
      one,
    ),
    check(
      "names/several",
      2,
      "a second named tile",
      "Several tiles can have names at once.",
      [...one, "VAR berry IS 3,4."],
      ["names/name"],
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
      2,
      "a name in later states",
      "Once a tile has a name, every state shows it.",
      [...one, "ASSIGN 17 TO 4,1."],
      ["names/name"],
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
    ...strictNames
      ? [
        check(
          "names/vanish",
          1,
          "a named tile that vanishes",
          "The names of the tiles that SUBTRACT removes are gone.",
          [...naming("LEFT", [0, 1]), "SUBTRACT LEFT."],
          ["names/several", "moves/subtract-left"],
        ),
        check(
          "names/second",
          1,
          "a second name for a tile",
          "VAR adds a name to those that a tile has.",
          [...one, "VAR berry IS 1,2."],
          ["names/name"],
        ),
      ]
      : [],
  ];
}

function queryChecks({ query }: Rules): Check[] {
  const writes = { value: "its value", state: "the state", none: "nothing" }[
    query as string
  ] ?? "its value, the state or nothing";
  return [
    check(
      "queries/value",
      5,
      "VALUE IN",
      `VALUE IN reads a tile and changes nothing. On stderr it gives ${writes}.`,
      [
        ...TWO_TILES,
        "VALUE IN 1,2.",
        "ASSIGN 17 TO 4,1.",
        "VALUE IN 3,4.",
        "ASSIGN 19 TO 4,2.",
      ],
    ),
    check(
      "queries/nested",
      5,
      "a nested query",
      "VALUE IN can be the value of an ASSIGN.",
      [
        ...TWO_TILES,
        "ASSIGN VALUE IN 1,2 TO 4,1.",
        "ASSIGN 17 TO 2,3.",
        "ASSIGN VALUE IN 3,4 TO 1,2.",
      ],
    ),
  ];
}
