/** Counts the shortest routes to every position, one depth at a time. */
import { DIRECTIONS, OPERATIONS, SIDE } from "../../game/rules.ts";
import { MOVES } from "../moves.ts";
import type { MoveTable } from "./move_table.ts";
import { type Position, same } from "./position.ts";
import { PositionSet } from "./position_set.ts";

/** Returns false to drop a position. It may also turn or reflect the position. */
export type Filter = (position: Position) => boolean;

export class Routes {
  readonly #moveTable: MoveTable;
  readonly #filter: Filter;
  readonly #seen = new PositionSet();
  readonly #children = MOVES.map(() => new Int32Array(SIDE));
  /**
   * The number of routes to each position of the deepest layer, the last in
   * `#seen`.
   */
  #counts = [1];

  constructor(
    moveTable: MoveTable,
    start: Position,
    filter: Filter = () => true,
  ) {
    this.#moveTable = moveTable;
    this.#filter = filter;
    const first = start.slice();
    filter(first);
    this.#seen.add(first, 0);
  }

  /** The deepest positions. Each is valid until the next is taken. */
  *layer(): Generator<[position: Position, routes: number]> {
    const counts = this.#counts;
    const first = this.#seen.size - counts.length;
    const position = new Int32Array(SIDE);
    for (let i = 0; i < counts.length; i++) {
      this.#seen.read(first + i, position);
      yield [position, counts[i]];
    }
  }

  /** Goes one move deeper. False if that takes over `limit` positions. */
  deepen(limit: number): boolean {
    const seen = this.#seen;
    const first = seen.size;
    const counts: number[] = [];
    for (const [position, routes] of this.layer()) {
      for (const child of this.#childrenOf(position)) {
        if (!this.#filter(child)) continue;
        const index = seen.indexOf(child);
        if (index >= first) counts[index - first] += routes;
        if (index >= 0) continue;
        if (seen.size >= limit) return false;
        seen.add(child, 0);
        counts.push(routes);
      }
    }
    this.#counts = counts;
    return true;
  }

  /** The different boards that one move can give. */
  #childrenOf(position: Position): Position[] {
    const moveTable = this.#moveTable;
    const found: Position[] = [];
    moveTable.from(position);
    for (let direction = 0; direction < DIRECTIONS.length; direction++) {
      const operations = moveTable.merges(direction) ? OPERATIONS.length : 1;
      for (let operation = 0; operation < operations; operation++) {
        const child = this.#children[found.length];
        if (!moveTable.move(direction, operation, child)) continue;
        if (!found.some((other) => same(other, child))) found.push(child);
      }
    }
    return found;
  }
}
