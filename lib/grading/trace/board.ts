/** A board as a trace shows it, and as a report shows it. */
import type { Names } from "../../game/board.ts";
import { type Direction, SIDE } from "../../game/rules.ts";
import { nameItems } from "../../game/views/trace.ts";
import { shorten } from "../../text/quote.ts";

/** A value in a trace: a bigint exactly when a number would not be exact. */
export type Tile = number | bigint;

/** A board as a trace shows it, which may break the rules. */
export interface TraceBoard {
  readonly values: readonly Tile[];
  readonly names: readonly Names[];
}

/** A board in a report, safe to print: 16 values, and `row,column` names. */
export interface PrintableBoard {
  /** In row-major order. */
  readonly values: readonly string[];
  /** An item for each named tile, as in the trace. */
  readonly names: readonly string[];
}

// Parsing and squaring a value of many thousand digits would take seconds, so
// such a value is kept as HUGE plus its remainder after division by MODULUS.
// Equal values still have equal sums, squares and lowest 32 bits.
const MODULUS = (2n ** 127n - 1n) << 32n;
const HUGE = MODULUS * 10n ** 1000n;
const PIECE = 300;
const PIECE_SHIFT = 10n ** BigInt(PIECE) % MODULUS;

export function tileOf(exact: bigint): Tile {
  if (exact >= HUGE) return HUGE + exact % MODULUS;
  if (exact <= -HUGE) return -HUGE + exact % MODULUS;
  const value = Number(exact);
  return Number.isSafeInteger(value) ? value : exact;
}

export function parseTile(text: string): Tile {
  // Adding 0 turns -0 into 0.
  if (text.length < 16) return Number(text) + 0;
  const digits = text.replace(/^-?0*/, "");
  const sign = text.startsWith("-") ? -1n : 1n;
  if (digits.length < 4 * PIECE) return tileOf(sign * BigInt(digits));
  let end = digits.length % PIECE;
  let rest = BigInt(digits.slice(0, end));
  for (; end < digits.length; end += PIECE) {
    const piece = BigInt(digits.slice(end, end + PIECE));
    rest = (rest * PIECE_SHIFT + piece) % MODULUS;
  }
  return sign * (HUGE + rest);
}

export function showTile(tile: Tile): string {
  if (typeof tile === "number") return String(tile);
  if (tile >= HUGE || tile <= -HUGE) return "(over 1000 digits)";
  return shorten(String(tile), 24);
}

export function printable(state: TraceBoard): PrintableBoard {
  return {
    values: state.values.map(showTile),
    names: nameItems(state.names).map((item) => shorten(item, 30)),
  };
}

/** The cell at a place of a picture, which is drawn as if tiles slide left. */
export function cellFor(direction: Direction, place: number): number {
  const line = Math.floor(place / SIDE);
  const backwards = direction === "RIGHT" || direction === "DOWN";
  const step = backwards ? SIDE - 1 - place % SIDE : place % SIDE;
  const sideways = direction === "LEFT" || direction === "RIGHT";
  return sideways ? line * SIDE + step : step * SIDE + line;
}
