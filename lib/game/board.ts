import {
  CELLS,
  type Direction,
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
  /** The value in a cell; 0 if it is empty. */
  valueAt(cell: number): number;
  /** The names of the tile in a cell. */
  namesAt(cell: number): readonly string[];
}

const NAMELESS: Names = [];
const EMPTY: readonly number[] = Array.from({ length: CELLS }, () => 0);
const UNNAMED: readonly Names[] = EMPTY.map(() => NAMELESS);

/** For each direction, the cells line by line, each line from that edge. */
const PATHS: Record<Direction, readonly number[]> = {
  LEFT: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15],
  RIGHT: [3, 2, 1, 0, 7, 6, 5, 4, 11, 10, 9, 8, 15, 14, 13, 12],
  UP: [0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15],
  DOWN: [12, 8, 4, 0, 13, 9, 5, 1, 14, 10, 6, 2, 15, 11, 7, 3],
};

/** The 16 cells, their values and their names. */
export class Board implements Tiles {
  #values: number[];
  #names: Names[];

  constructor(values = EMPTY, names = UNNAMED) {
    this.#values = values.slice();
    this.#names = names.slice();
  }

  clone(): Board {
    return new Board(this.#values, this.#names);
  }

  valueAt(cell: number): number {
    return this.#values[cell];
  }

  namesAt(cell: number): Names {
    return this.#names[cell];
  }

  values(): number[] {
    return this.#values.slice();
  }

  /** The cell of the tile with this name. */
  find(name: string): number | undefined {
    const cell = this.#names.findIndex((names) => names.includes(name));
    return cell < 0 ? undefined : cell;
  }

  countNames(): number {
    return this.#names.reduce((count, names) => count + names.length, 0);
  }

  countEmpty(): number {
    let count = 0;
    for (let cell = 0; cell < CELLS; cell++) {
      if (this.#values[cell] === 0) count++;
    }
    return count;
  }

  /** The empty cell that has `rank` empty cells before it. */
  emptyCell(rank: number): number {
    let cell = 0;
    while (cell < CELLS && (this.#values[cell] !== 0 || rank-- > 0)) cell++;
    return cell;
  }

  assign(cell: number, value: number): void {
    this.#values[cell] = value;
    if (value === 0) this.#names[cell] = NAMELESS;
  }

  addName(cell: number, name: string): void {
    this.#names[cell] = [...this.#names[cell], name];
  }

  /** Slides and merges. A move that would overflow a tile does nothing. */
  move(
    { operation, direction }: Move,
    reading: Reading,
  ): "changed" | "unchanged" | "overflow" {
    const path = PATHS[direction];
    const values = EMPTY.slice();
    const names = UNNAMED.slice();
    let changed = false;
    for (let edge = 0; edge < CELLS; edge += SIDE) {
      let free = edge;
      // The value of the tile before `free`, until that tile has merged.
      let waiting = 0;
      for (let from = edge; from < edge + SIDE; from++) {
        const value = this.#values[path[from]];
        if (value === 0) continue;
        const itsNames = this.#names[path[from]];
        if (value !== waiting) {
          values[path[free]] = waiting = value;
          names[path[free]] = itsNames;
          if (free++ !== from) changed = true;
          continue;
        }
        const cell = path[free - 1];
        const merged = values[cell] = merge(operation, value);
        if (merged > MAX_TILE) return "overflow";
        names[cell] = merged === 0 ? NAMELESS : join(names[cell], itsNames);
        if (merged === 0 && reading === "B") free--;
        waiting = 0;
        changed = true;
      }
    }
    this.#values = values;
    this.#names = names;
    return changed ? "changed" : "unchanged";
  }
}

function join(nearer: Names, farther: Names): Names {
  return farther.length === 0 ? nearer : nearer.concat(farther);
}
