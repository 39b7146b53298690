/** The most that a world's keys can open, whatever its foes do. */
import { flood } from "../prover/flood.ts";
import { belongings } from "../world/fighter.ts";
import { canonical } from "../world/names.ts";
import { itemsIn, type Lock } from "../world/records.ts";
import type { World } from "../world/world.ts";

/** Where a player could go who won every fight, kept every key, and could fire every rule. */
export class Reach {
  /** The locks that are reached and never opened. */
  readonly stuck: Lock[];
  /** For each room: null if reached, or the stuck lock that it lies behind. */
  readonly barriers: (Lock | null | undefined)[];
  /** For each room that is reached: the one from which it first was. */
  readonly sources: Int32Array;
  /** The keys and flags that the player starts with, or that some rule could supply. */
  readonly provided: ReadonlySet<string>;
  readonly #world: World;

  constructor(world: World) {
    this.#world = world;
    this.barriers = new Array(world.size).fill(undefined);
    this.sources = new Int32Array(world.size).fill(-1);
    const { rules } = world;
    const given = rules.effects("gives").map(({ item }) => item);
    const things = [belongings(world.player), given, rules.flags].flat();
    this.provided = new Set(things.map(({ name }) => canonical(name)));
    const arrivals = rules.effects("goto").map(({ room }) => room);
    this.stuck = this.#mark([0, ...arrivals], null);
    for (const lock of this.stuck) {
      this.#mark([world.exit(lock.room, lock.way)!], lock);
    }
  }

  get hasGoal(): boolean {
    return this.#world.rules.effects("wins").length > 0 ||
      this.#world.goals.keys().some((room) => this.barriers[room] === null);
  }

  /** Marks the new rooms from `starts` on. Behind a stuck lock, other locks are ignored. */
  #mark(starts: number[], barrier: Lock | null): Lock[] {
    const world = this.#world;
    if (this.barriers[starts[0]] !== undefined) return [];
    const { entries, shut } = flood(world, starts, {
      holds: (id) => barrier !== null || this.provided.has(id),
      itemsIn: (room) => itemsIn(world.contents(room)),
      mayTake: ({ to }) => barrier === null || this.barriers[to] === undefined,
    });
    for (const [room, exit] of entries) {
      this.barriers[room] = barrier;
      this.sources[room] = exit?.room ?? -1;
    }
    return shut.map(({ room, way }) => world.lock(room, way)!);
  }
}
