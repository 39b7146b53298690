/** Judges one line of a trace against one command. */
import { Board } from "../../game/board.ts";
import { errorMessage } from "../../game/language/errors.ts";
import { CELLS } from "../../game/rules.ts";
import {
  namesFault,
  overflowFault,
  sameBoard,
  sameNames,
  startFault,
  valuesFault,
} from "./compare.ts";
import type { Dialect, Strictness } from "./dialect.ts";
import { type Entry, isRefusal, whyOtherText } from "./entries.ts";
import { expect, type Expectation } from "./expectation.ts";
import { isRefusedIn, takesOpenPoint, withOurNames } from "./open_points.ts";
import type { Step } from "./script.ts";
import { nameItems, showTile, type TraceBoard } from "./trace_board.ts";

/** Stands in for a board that the trace hasn't shown: it refuses nothing. */
const ANY_BOARD = new Board(new Array(CELLS).fill(1));

/** The rules of one dialect. `before` is undefined if unknown. */
export class LineRules {
  readonly #dialect: Dialect;
  readonly isStrict: boolean;
  readonly isLenient: boolean;

  constructor(dialect: Dialect, strictness: Strictness) {
    this.#dialect = dialect;
    this.isStrict = strictness === "strict";
    this.isLenient = strictness === "lenient";
  }

  /** What the line should be; undefined for the start state. */
  expect(
    before: TraceBoard | undefined,
    { command }: Step,
  ): Expectation | undefined {
    if (!command) return undefined;
    const { subtract, query } = this.#dialect;
    const state = before ?? ANY_BOARD;
    const wanted = expect(state, command, subtract);
    const showsState = wanted.kind === "value" && query === "state";
    return showsState ? { kind: "state", state, changed: false } : wanted;
  }

  /** Whether the line that is due would only repeat the board. */
  changesNothing(
    before: TraceBoard | undefined,
    wanted: Expectation | undefined,
  ): boolean {
    return before !== undefined && wanted?.kind === "state" &&
      !wanted.changed && !this.#newTiles(wanted);
  }

  /** Whether a command rightly wrote nothing, so that `entry` is a later one's. */
  isUnanswered(
    before: TraceBoard | undefined,
    step: Step,
    wanted: Expectation | undefined,
    entry: Entry | undefined,
  ): boolean {
    return this.#dialect.unchanged === "silent" &&
      this.changesNothing(before, wanted) &&
      !isRefusedIn(this.#dialect, before!, step) &&
      !(entry?.kind === "state" && sameBoard(before!, entry.state));
  }

  /** The rule that a line breaks, if any. */
  fault(
    before: TraceBoard | undefined,
    step: Step,
    wanted: Expectation | undefined,
    entry: Entry,
  ): string | undefined {
    const reason = this.#usualFault(before, step, wanted, entry);
    if (!reason || !this.isLenient || !wanted) return reason;
    const plain = withOurNames(step, wanted, entry);
    if (takesOpenPoint(before, step, wanted, plain)) return undefined;
    return this.#usualFault(before, step, wanted, plain);
  }

  #usualFault(
    before: TraceBoard | undefined,
    step: Step,
    wanted: Expectation | undefined,
    entry: Entry,
  ): string | undefined {
    if (entry.kind === "text") {
      return `the trace holds other text: ${whyOtherText(entry.text)}`;
    }
    const refused = isRefusal(entry);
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
      if (pastLimit && this.isStrict) {
        return "a tile past the limit must give -1";
      }
      return before && this.#stateFault(before, wanted, entry.state);
    }
    if (!refused) return "this command must give a state line, not a number";
    if (pastLimit || (!before && kind === "var")) return undefined;
    return "a valid command was refused with -1";
  }

  /** If strict: what is wrong with the form of a line whose meaning is right. */
  formFault(wanted: Expectation | undefined, entry: Entry): string | undefined {
    if (!this.isStrict || entry.kind === "text") return undefined;
    if (entry.end !== "LF") {
      return "each line must end with LF, in this dialect";
    }
    if (entry.kind === "state" && !entry.text!.endsWith(" ")) {
      return "a state line must end with a space, in this dialect";
    }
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

  /** How many random tiles are due; undefined if it's no move. */
  #newTiles(
    { state, moved }: Expectation & { kind: "state" },
  ): number | undefined {
    if (moved === undefined) return undefined;
    const adds = this.#dialect.idleMove === "adds-tile";
    return Number(moved || (adds && state.values.includes(0)));
  }

  #stateFault(
    before: TraceBoard,
    wanted: Expectation & { kind: "state" },
    found: TraceBoard,
  ): string | undefined {
    const { state } = wanted;
    return valuesFault(state.values, found.values, this.#newTiles(wanted)) ??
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
