/** Gets about a region in a real game, with the keys that each door needs. */
import { SLOTS } from "../../items/character.ts";
import type { State } from "../play/state.ts";
import { closedPuzzle } from "../play/travel.ts";
import type { ItemRecord } from "../world/item.ts";
import { findPath } from "./paths.ts";
import { meets, type Need, Porter, Stuck, WORTH } from "./porter.ts";
import type { Passage, Region } from "./region.ts";
import type { Setting } from "./setting.ts";

/** Fetching a key may need another key, but not without end. */
const DEEPEST = 24;

/** What the walker must know of the plan that it serves. */
export interface Purpose {
  /** Where the player may walk for now. */
  readonly region: Region;
  /** How many weapons and armors the whole plan uses. */
  readonly gearCount: number;
  willUse(item: ItemRecord): boolean;
}

export class Walker {
  readonly porter: Porter;
  readonly #setting: Setting;
  readonly #purpose: Purpose;
  /** The keys still wanted on the path being walked, with the last step for each. */
  #ahead = new Map<string, number>();
  readonly #usedKeys = new Set<string>();
  #depth = 0;

  constructor(setting: Setting, state: State, purpose: Purpose) {
    this.#setting = setting;
    this.#purpose = purpose;
    this.porter = new Porter(setting, state, (item) => this.#worthOf(item));
  }

  /** Fetches each need, comes to a room with them all, and does something there. */
  bring(needs: readonly Need[], room: number, then: () => void): void {
    const { porter } = this;
    if (++this.#depth > DEEPEST) throw new Stuck();
    const before = porter.needs.length;
    for (const need of needs) {
      porter.needs.push(need);
      if (porter.slotOf(need) >= 0) continue;
      this.travel((at) => porter.lyingIn(at).some((item) => meets(item, need)));
      if (porter.slotOf(need) < 0) throw new Stuck();
    }
    if (porter.state.room !== room) this.travel((at) => at === room);
    then();
    porter.needs.length = before;
    this.#depth--;
  }

  travel(willDo: (room: number) => boolean, mayLeave = false): void {
    const { porter } = this;
    const { region } = this.#purpose;
    const path = findPath(this.#setting, porter.state, willDo, {
      region,
      mayLeave,
    });
    if (!path) throw new Stuck();
    const outer = this.#ahead;
    const ahead = new Map(
      path.flatMap((exit, i) => this.keysOf([exit]).map((id) => [id, i])),
    );
    this.#ahead = ahead;
    path.forEach((exit, index) => {
      porter.pickUp();
      const leaves = region.has(exit.room) && !region.has(exit.to);
      const keys = this.keysOf(leaves ? path.slice(index) : [exit]);
      this.bring([...new Set(keys)], exit.room, () => this.#passSafely(exit));
      if (ahead.get(keys[0]) === index) ahead.delete(keys[0]);
      const isCrowded = region.keys.size + this.#purpose.gearCount > SLOTS;
      if (!isCrowded || !region.has(exit.to)) return;
      const door = [exit, ...this.openExit(exit.to, exit.room)];
      for (const id of this.keysOf(door)) porter.leave(id);
    });
    porter.pickUp();
    this.#ahead = outer;
  }

  /** Within the region, never goes where there would be no way back. */
  #passSafely(exit: Passage): void {
    const { porter } = this;
    const { region } = this.#purpose;
    const there = { ...porter.state, room: exit.to, from: exit.room };
    const returns = (keys: string[]): boolean =>
      findPath(this.#setting, there, (room) => room === exit.room, {
        region,
        keys,
      }) !== undefined;
    if (!region.has(exit.to) || region.hasFoes(exit.room) || returns([])) {
      return this.pass(exit);
    }
    const keys = [...region.keys];
    const key = keys.find((_, i) => returns(keys.slice(0, i + 1)));
    if (key === undefined) throw new Stuck();
    this.bring([key], exit.room, () => this.#passSafely(exit));
  }

  pass(exit: Passage): void {
    this.open(exit);
    this.porter.act({ kind: "go", way: exit.way });
    for (const id of this.keysOf([exit])) this.#usedKeys.add(id);
  }

  /** Solves the puzzle on an exit from here, if it has one. */
  open({ room, way }: Passage): void {
    const { world, doors } = this.#setting;
    const puzzle = closedPuzzle(world, this.porter.state, room, way);
    const actions = puzzle ? doors.opening(puzzle, this.porter.state) : [];
    if (!actions) throw new Stuck();
    for (const action of actions) this.porter.act(action);
  }

  /** An exit between two rooms that the plan can open, as a list of one or none. */
  openExit(room: number, to: number): Passage[] {
    return this.#setting.world.exits(room)
      .filter((exit) =>
        exit.to === to && this.#purpose.region.isOpen(room, exit.way)
      )
      .slice(0, 1).map((exit) => ({ ...exit, room }));
  }

  keysOf(exits: readonly Passage[]): string[] {
    return exits.flatMap(({ room, way }) =>
      this.#setting.world.lock(room, way)?.id ?? []
    );
  }

  #worthOf(item: ItemRecord): number {
    const last = this.#ahead.get(item.id);
    // The sooner that a key is done with, the more it is worth.
    if (last !== undefined) return WORTH.keyAhead + 1 / (last + 2);
    if (this.#purpose.willUse(item)) return WORTH.gear;
    if (!this.#setting.keys.has(item.id)) return WORTH.nothing;
    return this.#usedKeys.has(item.id) ? WORTH.usedKey : WORTH.key;
  }
}
