/** Finds a place on a grid for each room. */
import type { World } from "../world/world.ts";
import { isCompass, opposite, stepOf, type Way } from "../../rooms/compass.ts";

/** A wider sheet would make a diagonal world's picture quadratic in size. */
const MOST_COLUMNS = 64;

/** One grid of rooms. A world takes several if it doesn't fit on one. */
export class Sheet {
  readonly #cells = new Map<number, number>();
  #left = 0;
  #right = 0;
  #top = 0;
  #bottom = 0;

  get width(): number {
    return this.#right - this.#left + 1;
  }

  get height(): number {
    return this.#bottom - this.#top + 1;
  }

  /** The rooms from north to south, each row from west to east. */
  *rows(): Generator<(number | undefined)[]> {
    for (let y = this.#top; y <= this.#bottom; y++) {
      yield Array.from(
        { length: this.width },
        (_, x) => this.at(this.#left + x, y),
      );
    }
  }

  at(x: number, y: number): number | undefined {
    return this.#cells.get(cellKey(x, y));
  }

  /** False if the cell is taken, or too far to one side. */
  put(room: number, x: number, y: number): boolean {
    const [left, right] = [Math.min(this.#left, x), Math.max(this.#right, x)];
    if (this.at(x, y) !== undefined || right - left >= MOST_COLUMNS) {
      return false;
    }
    this.#cells.set(cellKey(x, y), room);
    [this.#left, this.#right] = [left, right];
    this.#top = Math.min(this.#top, y);
    this.#bottom = Math.max(this.#bottom, y);
    return true;
  }
}

function cellKey(x: number, y: number): number {
  return y * 4 * MOST_COLUMNS + x;
}

/** A place for each room, north up, with no two in one cell. */
export class Layout {
  readonly sheets: Sheet[] = [];
  readonly #world: World;
  readonly #shown: ReadonlySet<number> | undefined;
  readonly #places = new Map<number, { sheet: Sheet; x: number; y: number }>();

  /** Lays out the `shown` rooms; by default, all. */
  constructor(world: World, shown?: ReadonlySet<number>) {
    this.#world = world;
    this.#shown = shown;
    for (const room of shown ?? world.roomLines.keys()) {
      if (this.#places.has(room)) continue;
      const joined = world.exits(room).some(({ way, to }) =>
        this.#putBeside(to, opposite(way), room)
      );
      if (!joined) this.#startSheet(room);
      this.#spread(room);
    }
  }

  shows(room: number): boolean {
    return this.#shown?.has(room) ?? true;
  }

  /** Whether an exit leads to the cell beside its room, so a line can show it. */
  fits(room: number, way: Way, to: number): boolean {
    const { sheet, x, y } = this.#places.get(room)!;
    return sheet.at(x + stepOf(way)[0], y + stepOf(way)[1]) === to;
  }

  #startSheet(room: number): void {
    const sheet = new Sheet();
    this.sheets.push(sheet);
    sheet.put(room, 0, 0);
    this.#places.set(room, { sheet, x: 0, y: 0 });
  }

  /** Exits that lead straight back go first, so that a warp can't bend the grid. */
  #spread(first: number): void {
    const doubtful: { room: number; way: Way; to: number }[] = [];
    const flood = (start: number): void => {
      const queue = [start];
      for (const room of queue) {
        for (const { way, to } of this.#world.exits(room)) {
          const mutual = this.#world.exit(to, opposite(way)) === room;
          if (!mutual) doubtful.push({ room, way, to });
          else if (this.#putBeside(room, way, to)) queue.push(to);
        }
      }
    };
    flood(first);
    for (const { room, way, to } of doubtful) {
      if (this.#putBeside(room, way, to)) flood(to);
    }
  }

  #putBeside(anchor: number, way: Way, room: number): boolean {
    const place = this.#places.get(anchor);
    if (!isCompass(way)) return false;
    if (!place || this.#places.has(room) || !this.shows(room)) return false;
    const { sheet } = place;
    const [x, y] = [place.x + stepOf(way)[0], place.y + stepOf(way)[1]];
    if (!sheet.put(room, x, y)) return false;
    this.#places.set(room, { sheet, x, y });
    return true;
  }
}
