/** Finds the one-way exits that lead into a room, which a world doesn't list. */
import { NumberTable } from "../world/number_table.ts";
import type { World } from "../world/world.ts";
import { back, type Side, sideOf, SIDES } from "./sides.ts";

/**
 * Keeps a linked list for each room and side, in tables, since there may be
 * millions.
 */
export class OneWays {
  /** Rooms are kept plus one, so that 0 ends a chain. */
  readonly #first = new NumberTable(SIDES.length);
  readonly #next = new NumberTable(SIDES.length);

  /** Of the exits that leave these rooms. */
  constructor(world: World, rooms: Iterable<number>) {
    for (const room of rooms) {
      for (const { way, to } of world.exits(room)) {
        const side = sideOf(way);
        if (!side || world.exit(to, back(side).way) === room) continue;
        const { index } = back(side);
        this.#next.set(room, index, this.#first.get(to, index));
        this.#first.set(to, index, room + 1);
      }
    }
  }

  /** The rooms whose one-way exits arrive at this side. */
  into(room: number, { index }: Side): number[] {
    const rooms: number[] = [];
    for (let from = this.#first.get(room, index); from > 0;) {
      rooms.push(from - 1);
      from = this.#next.get(from - 1, index);
    }
    return rooms;
  }
}
