import { CELLS, checkReading, type Move, type Reading } from "../rules.ts";
import { DEFAULT_POSITIONS, MOST_POSITIONS } from "./limits.ts";
import { Search } from "./search.ts";

/** What to reach. With neither `cell` nor `tile`, any tile will do. */
export interface Target {
  /** The value to make, from 1 up. */
  value: number;
  /** This cell (0 to 15) must hold the value. */
  cell?: number;
  /** The tile that starts in this cell must hold it, wherever it ends. */
  tile?: number;
}

/** How far a search has come. */
export interface Progress {
  /** How many positions it has kept. */
  readonly positions: number;
  /** No solution has fewer moves than this. */
  readonly atLeast: number;
}

/** A shortest solution, a proof that there is none, or neither. */
export type Solution =
  | { readonly kind: "solved"; readonly moves: readonly Move[] }
  | { readonly kind: "unreachable" }
  | ({ readonly kind: "gave-up" } & Progress);

/** Options for {@linkcode solve}. */
export interface SolveOptions {
  /** The reading of SUBTRACT. Default: `"A"`. */
  subtract?: Reading;
  /** The most positions to keep. Default: 20,000,000, which fit in 1 GB. */
  maxPositions?: number;
  /** Called many times a second during the search. */
  onProgress?: (progress: Progress) => void;
}

/**
 * Finds the fewest moves that reach a target, with no random tiles. `values`
 * are the 16 cells in row-major order. A bad argument is a `RangeError`.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { solve } from "@parlor/parlor";
 *
 * const values = [3, 0, 3, 0, 9, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
 * assertEquals(solve(values, { value: 18 }), {
 *   kind: "solved",
 *   moves: [
 *     { operation: "MULTIPLY", direction: "LEFT" },
 *     { operation: "ADD", direction: "UP" },
 *   ],
 * });
 * assertEquals(solve(values, { value: 12 }), { kind: "unreachable" });
 * ```
 */
export function solve(
  values: readonly number[],
  target: Target,
  options: SolveOptions = {},
): Solution {
  const { subtract = "A", maxPositions = DEFAULT_POSITIONS } = options;
  const { cell, tile } = target;
  check(values.length === CELLS, "A board has 16 values");
  for (const value of values) checkWhole("A value", value, 0);
  checkWhole("The target", target.value, 1);
  check(cell === undefined || tile === undefined, "Give a cell or a tile");
  checkWhole("A cell", cell ?? tile ?? 0, 0, CELLS - 1);
  check(tile === undefined || values[tile] > 0, "That tile's cell is empty");
  checkReading(subtract);
  checkWhole("maxPositions", maxPositions, 1, MOST_POSITIONS);
  const search = new Search(values, target, subtract);
  return search.run(maxPositions, options.onProgress);
}

function checkWhole(
  what: string,
  value: number,
  least: number,
  most = Number.MAX_SAFE_INTEGER,
): void {
  check(
    Number.isInteger(value) && value >= least && value <= most,
    `${what} is a whole number from ${least} to ${most}, not ${value}`,
  );
}

function check(condition: boolean, message: string): void {
  if (!condition) throw new RangeError(message);
}
