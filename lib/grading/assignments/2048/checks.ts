/** What is asked of an interpreter of the 2048 language. */
import { READINGS } from "../../../game/rules.ts";
import type { Check, Rules } from "../../checks/check.ts";
import { IDLE_MOVES, QUERY_ANSWERS } from "../../trace/judge.ts";
import { errorChecks } from "./error_checks.ts";
import {
  ASSIGN_WORKS,
  check,
  type MaybeCheck,
  QUERY_WORKS,
} from "./game_check.ts";
import { draw, TWO_TILES } from "./lines.ts";
import { mixedCheck } from "./mixed.ts";
import { moveChecks } from "./move_checks.ts";
import { nameChecks } from "./name_checks.ts";
import { VAR_FORMS } from "./notation.ts";

export const OPEN_POINTS = {
  assignZero: [true, false],
  bigTiles: [true, false],
  strictNames: [true, false],
  subtract: READINGS,
  idleMove: IDLE_MOVES,
  query: QUERY_ANSWERS,
  varForm: VAR_FORMS,
};

const TWICE = ["ASSIGN 13 TO 2,2.", "ASSIGN 15 TO 2,2."];

export function checks(rules: Rules): Check[] {
  return [
    firstChecks(),
    assignChecks(rules),
    moveChecks(rules),
    nameChecks(rules),
    queryChecks(rules),
    errorChecks(rules),
    mixedCheck(),
    stopCheck(),
  ].flat().filter((check) => typeof check === "object");
}

/** A fault of form fails one of these, whichever check's run shows it. */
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
      2,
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

/** With this, a crash or a hang costs more than any fault of form. */
function stopCheck(): Check {
  const rule = "No command makes the program crash or hang.";
  return {
    ...check("trace/keeps-running", 2, "any command", rule, [], [ASSIGN_WORKS]),
    countsStops: true,
  };
}

function assignChecks({ assignZero, bigTiles }: Rules): MaybeCheck[] {
  const needs = [ASSIGN_WORKS];
  return [
    check(
      "assign/cells",
      2,
      "a cell's place",
      "A cell is its row and then its column, each from 1 to 4.",
      // The pair keeps a move possible, so that the game cannot be over.
      draw("LEFT", "aabc defg hijk lmno"),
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
      [1000, 3, 999, 1, 123456].map((value) => `ASSIGN ${value} TO 2,2.`),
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
}

function queryChecks({ query }: Rules): Check[] {
  const writes =
    { value: "its value", state: "the state", none: "nothing" }[`${query}`] ??
      "its value, the state or nothing";
  return [
    check(
      QUERY_WORKS,
      5,
      "VALUE IN",
      `VALUE IN shows a tile's value and changes nothing. On stderr it gives ${writes}.`,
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
