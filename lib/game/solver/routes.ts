/** Counts the shortest routes to every position, one depth at a time. */
import { DIRECTIONS, OPERATIONS, SIDE } from "../rules.ts";
import type { Mover } from "./mover.ts";
import { type Position, same } from "./position.ts";
import { PositionSet } from "./position_set.ts";

/** False drops a position. It may also replace it with an image of itself. */
export type Admit = (position: Position) => boolean;

export class Routes {
  readonly #mover: Mover;
  readonly #admit: Admit;
  readonly #seen = new PositionSet();
  readonly #children = Array.from(
    { length: DIRECTIONS.length * OPERATIONS.length },
    () => new Int32Array(SIDE),
  );
  /** For each position of the deepest layer, which ends `#seen`. */
  #counts = [1];

  constructor(mover: Mover, start: Position, admit: Admit = () => true) {
    this.#mover = mover;
    this.#admit = admit;
    const first = start.slice();
    admit(first);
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
        if (!this.#admit(child)) continue;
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
    const mover = this.#mover;
    const found: Position[] = [];
    mover.from(position);
    for (let direction = 0; direction < DIRECTIONS.length; direction++) {
      const operations = mover.merges(direction) ? OPERATIONS.length : 1;
      for (let operation = 0; operation < operations; operation++) {
        const child = this.#children[found.length];
        if (!mover.move(direction, operation, child)) continue;
        if (!found.some((other) => same(other, child))) found.push(child);
      }
    }
    return found;
  }
}
