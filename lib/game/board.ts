/** The 16 cells, and the moves on them. */
import { slideRow } from "./row.ts";
import {
  ALL_CELLS,
  type Direction,
  MAX_TILE,
  type Move,
  type Reading,
} from "./rules.ts";

/** The names of one tile, oldest first. */
export type Names = readonly string[];

/** A board to look at. Cells are indexed from 0 to 15, in row-major order. */
export interface Tiles {
  /** The value in each cell; 0 where it is empty. */
  readonly values: readonly number[];
  /** The names of the tile in each cell. */
  readonly names: readonly (readonly string[])[];
}

export const EMPTY: readonly number[] = ALL_CELLS.map(() => 0);
export const UNNAMED: readonly Names[] = ALL_CELLS.map(() => []);

/** The cells of each row or column, starting from the edge that the tiles slide to. */
export const LINES: Record<Direction, number[][]> = {
  LEFT: [[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11], [12, 13, 14, 15]],
  RIGHT: [[3, 2, 1, 0], [7, 6, 5, 4], [11, 10, 9, 8], [15, 14, 13, 12]],
  UP: [[0, 4, 8, 12], [1, 5, 9, 13], [2, 6, 10, 14], [3, 7, 11, 15]],
  DOWN: [[12, 8, 4, 0], [13, 9, 5, 1], [14, 10, 6, 2], [15, 11, 7, 3]],
};

export class Board implements Tiles {
  readonly values: number[];
  readonly names: Names[];

  /** It takes copies of the two lists. */
  constructor(values = EMPTY, names = UNNAMED) {
    this.values = [...values];
    this.names = [...names];
  }

  /** The same cells as a plain object. */
  get tiles(): Tiles {
    return { values: this.values, names: this.names };
  }

  copyFrom({ values, names }: Tiles): void {
    for (const cell of ALL_CELLS) {
      this.values[cell] = values[cell];
      this.names[cell] = names[cell];
    }
  }

  /** The cell of the tile with this name. */
  find(name: string): number | undefined {
    return ALL_CELLS.find((cell) => this.names[cell].includes(name));
  }

  /** A tile that becomes 0 loses its names. */
  assign(cell: number, value: number): void {
    this.values[cell] = value;
    if (value === 0) this.names[cell] = [];
  }

  addName(cell: number, name: string): void {
    this.names[cell] = [...this.names[cell], name];
  }

  /** A move that would take a tile past the limit does nothing. */
  move(move: Move, reading: Reading): "changed" | "unchanged" | "overflow" {
    const after = slideBoard(this, move, reading);
    if (after.values.some((value) => value > MAX_TILE)) return "overflow";
    if (after.values.every((value, cell) => value === this.values[cell])) {
      return "unchanged";
    }
    this.copyFrom(after);
    return "changed";
  }
}

function slideBoard(before: Tiles, move: Move, reading: Reading): Tiles {
  const after = new Board();
  for (const cells of LINES[move.direction]) {
    const row = cells.map((cell) => (
      { value: before.values[cell], names: before.names[cell] }
    ));
    slideRow(row, move.operation, reading).forEach((tile, place) => {
      after.values[cells[place]] = tile.value;
      after.names[cells[place]] = tile.names;
    });
  }
  return after;
}
