import type { Names } from "../../game/board.ts";
import { cellLabel } from "../../game/rules.ts";
import { shorten } from "../../text/quote.ts";

/** A value in a trace: a bigint exactly when a number would not be exact. */
export type Tile = number | bigint;

/** A board as a trace shows it, which need not be a lawful one. */
export interface State {
  readonly values: readonly Tile[];
  readonly names: readonly Names[];
}

/** A board in a report, safe to print: 16 values, and `row,column` names. */
export interface Sketch {
  /** In row-major order. */
  readonly values: readonly string[];
  /** An item for each named tile, as in the trace. */
  readonly names: readonly string[];
}

export function tileOf(exact: bigint): Tile {
  const value = Number(exact);
  return Number.isSafeInteger(value) ? value : exact;
}

export function showTile(tile: Tile): string {
  return typeof tile === "number" ? String(tile) : shorten(String(tile), 24);
}

/** Each named tile's item of a state line, in row-major order. */
export function nameItems({ names }: State): string[] {
  return names.flatMap((list, cell) =>
    list.length > 0 ? [cellLabel(cell) + list.join(",")] : []
  );
}

export function sketch(state: State): Sketch {
  return {
    values: state.values.map(showTile),
    names: nameItems(state).map((item) => shorten(item, 30)),
  };
}
