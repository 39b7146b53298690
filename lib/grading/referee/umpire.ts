import { Board } from "../../game/board.ts";
import { errorMessage } from "../../game/language/errors.ts";
import { CELLS } from "../../game/rules.ts";
import {
  namesFault,
  overflowFault,
  sameNames,
  startFault,
  valuesFault,
} from "./compare.ts";
import type { Dialect } from "./dialect.ts";
import { type Entry, whyOtherText } from "./entries.ts";
import { expect, type Expectation } from "./expectation.ts";
import type { Step } from "./script.ts";
import { nameItems, showTile, type State } from "./state.ts";

/** Stands in for a board that the trace hasn't shown: it refuses nothing. */
const ANY_BOARD = new Board(new Array(CELLS).fill(1));

/** Judges one line against one command. `before` is undefined if unknown. */
export class Umpire {
  readonly #dialect: Dialect;
  readonly #strict: boolean;

  constructor(dialect: Dialect, strict: boolean) {
    this.#dialect = dialect;
    this.#strict = strict;
  }

  /** What the line should be; undefined for the start state. */
  expect(
    before: State | undefined,
    { command }: Step,
  ): Expectation | undefined {
    if (!command) return undefined;
    const { subtract, query } = this.#dialect;
    const state = before ?? ANY_BOARD;
    const wanted = expect(state, command, subtract);
    const showsState = wanted.kind === "value" && query === "state";
    return showsState ? { kind: "state", state } : wanted;
  }

  /** The rule that a line breaks, if any. */
  fault(
    before: State | undefined,
    step: Step,
    wanted: Expectation | undefined,
    entry: Entry,
  ): string | undefined {
    if (entry.kind === "text") {
      return `the trace holds other text: ${whyOtherText(entry.text)}`;
    }
    const refused = entry.kind === "number" && entry.value === -1;
    if (!wanted) {
      if (entry.kind === "state") return startFault(entry.state);
      return "the trace must begin with the start state";
    }
    if (wanted.kind === "error") {
      if (refused) return undefined;
      return `an error must give -1, and this is one: ${errorMessage(wanted)}`;
    }
    if (wanted.kind === "value") {
      if (entry.kind !== "number") {
        return "a query must give its value, in this dialect";
      }
      if (entry.value === wanted.value || (!before && !refused)) {
        return undefined;
      }
      return overflowFault(wanted.value, entry.value) ??
        `the query must give ${before ? showTile(wanted.value) : "a value"}, ` +
          `not ${showTile(entry.value)}`;
    }

    const kind = step.command!.kind;
    const pastLimit = wanted.state.values.some((tile) =>
      typeof tile === "bigint" && !before?.values.includes(tile)
    );
    if (entry.kind === "state") {
      if (pastLimit && this.#strict) {
        return "a tile past the limit must give -1";
      }
      return before && this.#stateFault(before, wanted, entry.state);
    }
    if (!refused) return "this command must give a state line, not a number";
    if (pastLimit || (!before && kind === "var")) return undefined;
    return "a valid command was refused with -1";
  }

  /** What is wrong with the form of a line whose meaning is right. */
  formFault(wanted: Expectation | undefined, entry: Entry): string | undefined {
    if (entry.kind === "text") return undefined;
    const { lineEnd, trailingSpace } = this.#dialect;
    if (entry.end ? entry.end !== lineEnd : this.#strict) {
      const end = lineEnd === "LF" ? "LF" : "CR LF";
      return `each line must end with ${end}, in this dialect`;
    }
    if (entry.kind === "state" && entry.text!.endsWith(" ") !== trailingSpace) {
      const must = trailingSpace ? "must" : "must not";
      return `a state line ${must} end with a space, in this dialect`;
    }
    if (!this.#strict) return undefined;
    if (isReordered(wanted, entry)) {
      return "the names are not in Parlor's order";
    }
    const exact = entry.kind === "number"
      ? `${entry.value}`
      : [...entry.state.values, ...nameItems(entry.state), ""].join(" ");
    return entry.text === exact
      ? undefined
      : "the line is not written as Parlor writes it";
  }

  #stateFault(
    before: State,
    { state, moved }: Expectation & { kind: "state" },
    found: State,
  ): string | undefined {
    const idleTile = this.#dialect.idleMove === "adds-tile" &&
      state.values.includes(0);
    const newTiles = moved === undefined
      ? undefined
      : Number(moved || idleTile);
    return valuesFault(state.values, found.values, newTiles) ??
      (sameNames(state.names, found.names)
        ? undefined
        : namesFault(before, state, found));
  }
}

/** Whether a right line has its names in another order than Parlor's. */
export function isReordered(
  wanted: Expectation | undefined,
  entry: Entry,
): boolean {
  return wanted?.kind === "state" && entry.kind === "state" &&
    !sameNames(wanted.state.names, entry.state.names);
}
