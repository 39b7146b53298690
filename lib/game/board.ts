import type { Random } from "./random.ts";
import {
  CELLS,
  MAX_TILE,
  merge,
  type Move,
  type Reading,
  SIDE,
} from "./rules.ts";

/** The names of one tile, oldest first. Never changed, so freely shared. */
export type Names = readonly string[];

/** A board to look at. Cells are indexed from 0 to 15, in row-major order. */
export interface Tiles {
  /** The value in each cell; 0 where it is empty. */
  readonly values: readonly number[];
  /** The names of the tile in each cell. */
  readonly names: readonly (readonly string[])[];
}

/** In a set of changes, the bit for the names. Bits 0 to 15 are the cells. */
export const NAMES_CHANGED = 1 << CELLS;
const EVERYTHING = 2 * NAMES_CHANGED - 1;

const NAMELESS: Names = [];
const EMPTY: readonly number[] = Array.from({ length: CELLS }, () => 0);
const UNNAMED: readonly Names[] = EMPTY.map(() => NAMELESS);
/** Tiles up to this size can merge in any way without passing the limit. */
const ALWAYS_SAFE = Math.floor(Math.sqrt(MAX_TILE));
const emptyCells = new Uint8Array(CELLS);

/** The first cell at each edge, and the steps inwards and to the next line. */
const COURSES = [
  { direction: "LEFT", first: 0, inwards: 1, across: SIDE },
  { direction: "RIGHT", first: SIDE - 1, inwards: -1, across: SIDE },
  { direction: "UP", first: 0, inwards: SIDE, across: 1 },
  { direction: "DOWN", first: CELLS - SIDE, inwards: -SIDE, across: 1 },
];

/** The 16 cells, their values and their names. */
export class Board implements Tiles {
  readonly #values: number[];
  readonly #names: Names[];
  /** No tile is larger than this. */
  #ceiling: number;
  #changes = EVERYTHING;

  constructor(values = EMPTY, names = UNNAMED) {
    this.#values = values.slice();
    this.#names = names.slice();
    this.#ceiling = Math.max(...values);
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
      this.#rename(cell, other.names[cell]);
    }
  }

  /** What may have changed since the last call, as a set of bits. */
  takeChanges(): number {
    const changes = this.#changes;
    this.#changes = 0;
    return changes;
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

  /** One of the empty cells, of which there must be some. */
  pickEmpty(random: Random): number {
    const values = this.#values;
    let count = 0;
    for (let cell = 0; cell < values.length; cell++) {
      if (values[cell] === 0) emptyCells[count++] = cell;
    }
    return emptyCells[random.below(count)];
  }

  assign(cell: number, value: number): void {
    this.#values[cell] = value;
    this.#changes |= 1 << cell;
    if (value === 0 && this.#names[cell].length > 0) {
      this.#rename(cell, NAMELESS);
    }
    if (value > this.#ceiling) this.#ceiling = value;
  }

  addName(cell: number, name: string): void {
    this.#rename(cell, [...this.#names[cell], name]);
  }

  /** Slides and merges. A move that would overflow a tile does nothing. */
  move(move: Move, reading: Reading): "changed" | "unchanged" | "overflow" {
    if (this.#ceiling > ALWAYS_SAFE && this.#overflows(move, reading)) {
      return "overflow";
    }
    return this.#slide(move, reading) ? "changed" : "unchanged";
  }

  /** Tries the move on a copy, which only a board of huge tiles needs. */
  #overflows(move: Move, reading: Reading): boolean {
    const trial = this.clone();
    this.#ceiling = trial.#ceiling;
    trial.#slide(move, reading);
    return trial.#ceiling > MAX_TILE;
  }

  #slide({ operation, direction }: Move, reading: Reading): boolean {
    const { first, inwards, across } = COURSES.find((course) =>
      course.direction === direction
    )!;
    const values = this.#values;
    let changed = false;
    for (let line = 0; line < SIDE; line++) {
      const edge = first + line * across;
      if (isStill(values, edge, inwards)) continue;
      changed = true;
      let free = edge;
      // The value of the tile before `free`, until that tile has merged.
      let waiting = 0;
      for (let step = 0, from = edge; step < SIDE; step++, from += inwards) {
        const value = values[from];
        if (value === 0) continue;
        if (value === waiting) {
          const merged = merge(operation, value);
          this.#carry(from, free - inwards, merged);
          if (merged === 0 && reading === "B") free -= inwards;
          waiting = 0;
        } else {
          if (from !== free) this.#carry(from, free, value);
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
      this.#rename(to, met.length === 0 ? carried : [...met, ...carried]);
    }
    this.assign(from, 0);
    this.assign(to, value);
  }

  #rename(cell: number, names: Names): void {
    this.#names[cell] = names;
    this.#changes |= NAMES_CHANGED;
  }
}

/** Whether a line has no gap before a tile, and no two tiles that merge. */
function isStill(values: number[], edge: number, inwards: number): boolean {
  const first = values[edge];
  const second = values[edge + inwards];
  const third = values[edge + 2 * inwards];
  const fourth = values[edge + 3 * inwards];
  return stays(second, first) && stays(third, second) && stays(fourth, third);
}

function stays(value: number, ahead: number): boolean {
  return value === 0 || (ahead !== 0 && ahead !== value);
}
