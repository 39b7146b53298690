/** Moves for the solver's packed positions. */
import { Board } from "../../game/board.ts";
import {
  DIRECTIONS,
  OPERATIONS,
  type Reading,
  SIDE,
} from "../../game/rules.ts";
import { copyOf } from "../moves.ts";
import type { Codes } from "./codes.ts";
import { type Position, transpose } from "./position.ts";

const OVERFLOW = -1;
const ADD = OPERATIONS.indexOf("ADD");
const SUBTRACT = OPERATIONS.indexOf("SUBTRACT");

/**
 * Moves packed positions. It has no rules of its own: it asks a `Board` once
 * what each move does to a row, and remembers. Directions and operations are
 * indexes into `DIRECTIONS` and `OPERATIONS`.
 */
export class MoveTable {
  readonly #codes: Codes;
  readonly #reading: Reading;
  /** For a row, what each operation makes of it: leftwards, then rightwards. */
  readonly #known = new Map<number, number[]>();
  /** Those results for the position's four rows, then its four columns. */
  readonly #lines: number[][] = [];
  readonly #columns = new Int32Array(SIDE);

  constructor(codes: Codes, reading: Reading) {
    this.#codes = codes;
    this.#reading = reading;
  }

  /** Sets the position from which moves are made. */
  from(position: Position): void {
    transpose(position, this.#columns);
    for (let line = 0; line < 2 * SIDE; line++) {
      const row = line < SIDE ? position[line] : this.#columns[line - SIDE];
      this.#lines[line] = this.#known.get(row) ?? this.#learn(row);
    }
  }

  /**
   * Whether any tiles merge in a direction. If not, all four operations do the
   * same.
   */
  merges(direction: number): boolean {
    const first = (direction >> 1) * SIDE;
    const side = (direction & 1) * OPERATIONS.length;
    for (let line = first; line < first + SIDE; line++) {
      const results = this.#lines[line];
      if (results[side + ADD] !== results[side + SUBTRACT]) return true;
    }
    return false;
  }

  /** Makes a move, unless it would pass the tile limit. */
  move(direction: number, operation: number, into: Position): boolean {
    const first = (direction >> 1) * SIDE;
    const result = (direction & 1) * OPERATIONS.length + operation;
    for (let line = 0; line < SIDE; line++) {
      into[line] = this.#lines[first + line][result];
      if (into[line] === OVERFLOW) return false;
    }
    if (first > 0) transpose(into, into);
    return true;
  }

  #learn(row: number): number[] {
    const codes = this.#codes;
    const start = new Board();
    for (let cell = 0; cell < SIDE; cell++) {
      const code = row >>> 8 * cell & 0xff;
      start.assign(cell, codes.value(code));
      if (codes.isFollowed(code)) start.addName(cell, "followed");
    }
    const results = DIRECTIONS.slice(0, 2).flatMap((direction) =>
      OPERATIONS.map((operation) => {
        const board = copyOf(start);
        const result = board.move({ operation, direction }, this.#reading);
        return result === "overflow" ? OVERFLOW : this.#firstRow(board);
      })
    );
    this.#known.set(row, results);
    return results;
  }

  #firstRow({ values, names }: Board): number {
    let row = 0;
    for (let cell = 0; cell < SIDE; cell++) {
      row |= this.#codes.of(values[cell], names[cell].length > 0) << 8 * cell;
    }
    return row;
  }
}
