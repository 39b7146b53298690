/** The board, and the only code that slides and merges tiles. */
import type { Random } from "./random.ts";
import {
  CELLS,
  DIRECTIONS,
  MAX_TILE,
  merge,
  type Move,
  MOVES,
  type Reading,
  SIDE,
} from "./rules.ts";

/** The names of one tile, oldest first. A list is replaced, never altered. */
export type Names = readonly string[];

/** A board to look at. Cells are indexed from 0 to 15, in row-major order. */
export interface Tiles {
  /** The value in each cell; 0 where it is empty. */
  readonly values: readonly number[];
  /** The names of the tile in each cell. */
  readonly names: readonly (readonly string[])[];
}

/** Where one tile went in a move. A tile that stayed has `from` equal to `to`. */
export interface Slide {
  /** Its cell before. */
  readonly from: number;
  /** Its cell after. */
  readonly to: number;
  /** Whether it met another tile there. */
  readonly merged: boolean;
}

const NAMELESS: Names = [];
export const EMPTY: readonly number[] = Array.from({ length: CELLS }, () => 0);
export const UNNAMED: readonly Names[] = EMPTY.map(() => NAMELESS);
/** Tiles up to this size can merge in any way without passing the limit. */
const ALWAYS_SAFE = Math.floor(Math.sqrt(MAX_TILE));

/**
 * For each of `DIRECTIONS`: the first cell on the edge that the tiles slide to,
 * the step away from that edge, and the step to the next row or column.
 */
const STEPS = [
  { first: 0, inwards: 1, across: SIDE },
  { first: SIDE - 1, inwards: -1, across: SIDE },
  { first: 0, inwards: SIDE, across: 1 },
  { first: CELLS - SIDE, inwards: -SIDE, across: 1 },
];

/** The 16 cells, their values and their names. */
export class Board implements Tiles {
  /** The same cells as a plain object, which is safe to hand out. */
  readonly tiles: Tiles;
  readonly #values: number[];
  readonly #names: Names[];
  /** No tile is larger than this. */
  #ceiling: number;

  constructor(values = EMPTY, names = UNNAMED) {
    this.#values = values.slice();
    this.#names = names.slice();
    this.#ceiling = Math.max(...values);
    this.tiles = { values: this.#values, names: this.#names };
  }

  get values(): readonly number[] {
    return this.#values;
  }

  get names(): readonly Names[] {
    return this.#names;
  }

  clone(): Board {
    return new Board(this.#values, this.#names);
  }

  copyFrom(other: Board): void {
    for (let cell = 0; cell < CELLS; cell++) {
      this.assign(cell, other.values[cell]);
      this.#names[cell] = other.names[cell];
    }
  }

  /** The cell of the tile with this name. */
  find(name: string): number | undefined {
    const cell = this.#names.findIndex((names) =>
      names.length > 0 && names.includes(name)
    );
    return cell < 0 ? undefined : cell;
  }

  countNames(): number {
    return this.#names.reduce((count, names) => count + names.length, 0);
  }

  /** A random empty cell. The board must have one. */
  pickEmpty(random: Random): number {
    const values = this.#values;
    let count = 0;
    for (let cell = 0; cell < CELLS; cell++) if (values[cell] === 0) count++;
    let toSkip = random.below(count);
    let cell = 0;
    while (values[cell] !== 0 || toSkip-- > 0) cell++;
    return cell;
  }

  assign(cell: number, value: number): void {
    this.#values[cell] = value;
    if (value === 0) this.#names[cell] = NAMELESS;
    if (value > this.#ceiling) this.#ceiling = value;
  }

  addName(cell: number, name: string): void {
    this.#names[cell] = [...this.#names[cell], name];
  }

  /** The moves that would change the board. */
  legalMoves(reading: Reading): Move[] {
    return MOVES.filter((move) =>
      this.clone().move(move, reading) === "changed"
    );
  }

  /**
   * Slides and merges the tiles. A move that would take a tile past the limit does
   * nothing. Only an animation passes `slides`, to learn where each tile went.
   */
  move(
    move: Move,
    reading: Reading,
    slides?: Slide[],
  ): "changed" | "unchanged" | "overflow" {
    if (this.#ceiling > ALWAYS_SAFE && this.#overflows(move, reading)) {
      return "overflow";
    }
    return this.#slide(move, reading, slides) ? "changed" : "unchanged";
  }

  /** Tries the move on a copy, which only a board of huge tiles needs. */
  #overflows(move: Move, reading: Reading): boolean {
    const trial = this.clone();
    this.#ceiling = trial.#ceiling;
    trial.#slide(move, reading);
    return trial.#ceiling > MAX_TILE;
  }

  #slide(
    { operation, direction }: Move,
    reading: Reading,
    slides?: Slide[],
  ): boolean {
    const { first, inwards, across } = STEPS[DIRECTIONS.indexOf(direction)];
    const values = this.#values;
    let changed = false;
    for (let line = 0; line < SIDE; line++) {
      const edge = first + line * across;
      let free = edge;
      // The value of the tile just before `free`, or 0 if it can't merge again.
      let waiting = 0;
      for (let step = 0, from = edge; step < SIDE; step++, from += inwards) {
        const value = values[from];
        if (value === 0) continue;
        if (value === waiting) {
          const to = free - inwards;
          const result = merge(operation, value);
          slides?.push({ ...slides.pop()!, merged: true }, {
            from,
            to,
            merged: true,
          });
          this.#carry(from, to, result);
          if (result === 0 && reading === "B") free = to;
          waiting = 0;
          changed = true;
        } else {
          slides?.push({ from, to: free, merged: false });
          if (from !== free) this.#carry(from, free, value);
          changed ||= from !== free;
          waiting = value;
          free += inwards;
        }
      }
    }
    return changed;
  }

  /** Moves a tile and its names to a cell, which then holds `value`. */
  #carry(from: number, to: number, value: number): void {
    const carried = this.#names[from];
    if (carried.length > 0) {
      const met = this.#names[to];
      this.#names[to] = met.length === 0 ? carried : met.concat(carried);
      this.#names[from] = NAMELESS;
    }
    this.#values[from] = 0;
    this.assign(to, value);
  }
}
