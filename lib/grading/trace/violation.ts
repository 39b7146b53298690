/** The ways in which an answer can break the rules, and the words for each. */
import { type CommandError, errorMessage } from "../../game/language/errors.ts";
import { cellLabel } from "../../game/rules.ts";
import { quote } from "../../text/quote.ts";
import { showTile, type Tile } from "./board.ts";

/** The violations that have no details. */
const SENTENCES = {
  "no-answer": "the command must give a line",
  "unwanted-answer": "a query must give no line",
  "refused": "a valid command was refused with -1",
  "not-a-state": "this command must give a state line, not a number",
  "not-a-value": "a query must give its value",
  "unwanted-tile": "a move that changes nothing must add no tile",
  "no-new-tile": "the move must add a new tile, and added none",
};

export type Violation =
  | { kind: keyof typeof SENTENCES }
  | { kind: "not-refused"; error: CommandError }
  | { kind: "wrong-value"; due: Tile | undefined; found: Tile }
  | { kind: "overflow"; due: Tile; found: bigint }
  | { kind: "wrong-cell" | "wrong-slide"; cell: number; due: Tile; found: Tile }
  | { kind: "several-new-tiles"; count: number }
  | { kind: "wrong-new-tile"; found: Tile }
  /** `due` and `found` are the name's cells, in words, if it has any. */
  | { kind: "wrong-name"; name: string; due?: string; found?: string };

export function describeViolation(violation: Violation): string {
  switch (violation.kind) {
    case "not-refused":
      return "an error must give -1, and this is one: " +
        errorMessage(violation.error);
    case "wrong-value": {
      const { due, found } = violation;
      const value = due === undefined ? "a value" : showTile(due);
      return `the query must give ${value}, not ${showTile(found)}`;
    }
    case "overflow": {
      const { due, found } = violation;
      return `overflow: ${showTile(due)} wrapped at 32 bits, to ${found}`;
    }
    case "wrong-cell":
    case "wrong-slide": {
      const { kind, cell, due, found } = violation;
      const what = kind === "wrong-slide" ? "the slide or a merge" : "a value";
      const should = due === 0 ? "be empty" : `hold ${showTile(due)}`;
      return `${what} is wrong: ${cellLabel(cell)} should ${should}, ` +
        `not ${showTile(found)}`;
    }
    case "several-new-tiles":
      return `a move must add exactly one new tile, not ${violation.count}`;
    case "wrong-new-tile":
      return `a new tile must be a 2 or a 4, not ${showTile(violation.found)}`;
    case "wrong-name": {
      const { name, due, found } = violation;
      return `the name ${quote(name)} should be ${due ? `on ${due}` : "gone"}` +
        `, but is ${found ? `on ${found}` : "missing"}`;
    }
    default:
      return SENTENCES[violation.kind];
  }
}
