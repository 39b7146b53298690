/** The most that a world's keys can open, whatever its foes do. */
import { belongings } from "../world/fighter.ts";
import type { ItemRecord } from "../world/item.ts";
import type { Contents, Lock } from "../world/records.ts";
import type { World } from "../world/world.ts";

/** All that can be had in a room. */
export function itemsIn({ items, foes }: Contents): readonly ItemRecord[] {
  return foes.length === 0 ? items : [...items, ...foes.flatMap(belongings)];
}

/**
 * Where a player can get to who wins every fight and keeps every key. Each room
 * is entered once: a lock waits under its key's name until that key turns up.
 */
export class Reach {
  /** The locks that are reached and never opened. */
  readonly stuck: Lock[];
  /** For each room: null if reached, or the stuck lock that it lies behind. */
  readonly barriers: (Lock | null | undefined)[];
  /** For each room that is reached: the one from which it first was. */
  readonly sources: Int32Array;
  readonly #world: World;

  constructor(world: World) {
    this.#world = world;
    this.barriers = new Array(world.size).fill(undefined);
    this.sources = new Int32Array(world.size).fill(-1);
    this.stuck = this.#explore();
    for (const lock of this.stuck) this.#floodBehind(lock);
  }

  get hasGoal(): boolean {
    return this.#world.goals.keys().some((room) =>
      this.barriers[room] === null
    );
  }

  #explore(): Lock[] {
    const world = this.#world;
    const keys = new Set<string>();
    const waiting = new Map<string, Lock[]>();
    const queue: number[] = [];
    this.#enter(0, null, queue, -1);
    for (const room of queue) {
      // Entering a goal ends the game, so nothing in it or past it is of use.
      if (world.goals.has(room)) continue;
      for (const { id: name } of itemsIn(world.contents(room))) {
        keys.add(name);
        for (const lock of waiting.get(name) ?? []) {
          this.#enter(this.#behind(lock), null, queue, lock.room);
        }
        waiting.delete(name);
      }
      for (const { way, to } of world.exits(room)) {
        const lock = world.lock(room, way);
        const key = lock?.id ?? "";
        if (!lock || keys.has(key)) this.#enter(to, null, queue, room);
        else if (waiting.has(key)) waiting.get(key)!.push(lock);
        else waiting.set(key, [lock]);
      }
    }
    return [...waiting.values()].flat();
  }

  #floodBehind(lock: Lock): void {
    const queue: number[] = [];
    this.#enter(this.#behind(lock), lock, queue, lock.room);
    for (const room of queue) {
      if (this.#world.goals.has(room)) continue;
      for (const { to } of this.#world.exits(room)) {
        this.#enter(to, lock, queue, room);
      }
    }
  }

  #behind({ room, way }: Lock): number {
    return this.#world.exit(room, way)!;
  }

  #enter(
    room: number,
    barrier: Lock | null,
    queue: number[],
    source: number,
  ): void {
    if (this.barriers[room] !== undefined) return;
    this.barriers[room] = barrier;
    this.sources[room] = source;
    queue.push(room);
  }
}
