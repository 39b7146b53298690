/** One grid of rooms, and the straight lines between them. */
import { back, type Side, sidesIn } from "./sides.ts";

/** A wider sheet would make a diagonal world's picture quadratic in size. */
const MOST_COLUMNS = 64;

/** Where a room is. Only its sheet changes it. */
export interface Place {
  readonly room: number;
  readonly sheet: Sheet;
  x: number;
  y: number;
  /** The set of sides at which a line ends. */
  sides: number;
}

/** What a sheet has in one cell. */
export interface Cell {
  readonly room: number | undefined;
  /** The set of sides that a line touches. */
  readonly sides: number;
}

const EMPTY: Cell = { room: undefined, sides: 0 };

/** No line passes through a room or along another, though two may cross. */
export class Sheet {
  readonly #places = new Map<number, Place>();
  /** For each cell that lines pass through, their set of sides. */
  #lines: Map<number, number> | undefined;
  #left = 0;
  #right = 0;

  get size(): number {
    return this.#places.size;
  }

  /** Whether any line has been longer than the gap between two cells. */
  get isStretched(): boolean {
    return this.#lines !== undefined;
  }

  places(): IteratorObject<Place> {
    return this.#places.values();
  }

  /** The smallest rectangle of cells that holds every room. */
  bounds(): { left: number; top: number; width: number; height: number } {
    const [first] = this.places();
    let { x: left, x: right, y: top, y: bottom } = first;
    for (const { x, y } of this.places()) {
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = Math.max(bottom, y);
    }
    return { left, top, width: right - left + 1, height: bottom - top + 1 };
  }

  /** The cells from north to south, each row from west to east. */
  *rows(): Generator<Cell[]> {
    const { left, top, width, height } = this.bounds();
    for (let y = top; y < top + height; y++) {
      const row: Cell[] = [];
      for (let x = left; x < left + width; x++) {
        const sides = this.linesAt(x, y);
        row.push(this.at(x, y) ?? (sides ? { room: undefined, sides } : EMPTY));
      }
      yield row;
    }
  }

  at(x: number, y: number): Place | undefined {
    return this.#places.get(cellKey(x, y));
  }

  /** The sides of the lines that pass through a cell. */
  linesAt(x: number, y: number): number {
    return this.#lines?.get(cellKey(x, y)) ?? 0;
  }

  isFree(x: number, y: number): boolean {
    return !this.at(x, y) && !this.linesAt(x, y);
  }

  /** Whether a column is near enough to those that have been used. */
  allows(x: number): boolean {
    return Math.max(this.#right, x) - Math.min(this.#left, x) < MOST_COLUMNS;
  }

  /** The room at which the line that leaves a cell by this side ends. */
  end(x: number, y: number, { dx, dy }: Side): Place {
    for (;;) {
      const place = this.at(x += dx, y += dy);
      if (place) return place;
    }
  }

  /** The cell must be free, and allowed. */
  put(room: number, x: number, y: number): Place {
    const place = { room, sheet: this, x, y, sides: 0 };
    this.#enter(place);
    return place;
  }

  /** Draws a line to the next room that way, or rubs out the one that is there. */
  toggleLine(from: Place, side: Side): void {
    const { dx, dy, axis } = side;
    const to = this.end(from.x, from.y, side);
    from.sides ^= side.bit;
    to.sides ^= back(side).bit;
    for (let step = distance(from, to) - 1; step > 0; step--) {
      const [x, y] = [from.x + step * dx, from.y + step * dy];
      (this.#lines ??= new Map()).set(cellKey(x, y), this.linesAt(x, y) ^ axis);
    }
  }

  /** Moves rooms one cell, with their lines, which must stay straight and clear. */
  shift(places: ReadonlySet<Place>, { dx, dy }: Side): void {
    const lines: [Place, Side][] = [];
    for (const place of places) {
      for (const side of sidesIn(place.sides)) {
        lines.push([place, side]);
        this.toggleLine(place, side);
      }
    }
    for (const { x, y } of places) this.#places.delete(cellKey(x, y));
    for (const place of places) {
      place.x += dx;
      place.y += dy;
      this.#enter(place);
    }
    for (const [place, side] of lines) this.toggleLine(place, side);
  }

  #enter(place: Place): void {
    this.#places.set(cellKey(place.x, place.y), place);
    this.#left = Math.min(this.#left, place.x);
    this.#right = Math.max(this.#right, place.x);
  }
}

/** In cells, along a line. */
export function distance(from: Place, to: Place): number {
  return Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
}

function cellKey(x: number, y: number): number {
  return y * 4 * MOST_COLUMNS + x;
}
