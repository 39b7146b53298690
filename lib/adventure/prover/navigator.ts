/** Moves round a region in a real game, fetching the key that each door needs. */
import { SLOTS } from "../../items/character.ts";
import type { State } from "../play/state.ts";
import { closedPuzzle } from "../play/travel.ts";
import type { ItemRecord } from "../world/item.ts";
import type { RoomExit } from "../world/records.ts";
import type { ProofContext } from "./context.ts";
import {
  InventoryPlanner,
  type Need,
  PRIORITY,
  Stuck,
} from "./inventory_planner.ts";
import { findPath } from "./paths.ts";
import type { Region } from "./region.ts";

/** Fetching a key may need another key. This limits how deep that goes. */
const DEEPEST = 24;

/** What the navigator must know about the plan. */
export interface PlanNeeds {
  /** Where the player may walk for now. */
  readonly region: Region;
  /** How many weapons and armors the whole plan uses. */
  readonly gearCount: number;
  willUse(item: ItemRecord): boolean;
}

export class Navigator {
  readonly inventory: InventoryPlanner;
  readonly #context: ProofContext;
  readonly #plan: PlanNeeds;
  /** The keys still wanted on the path being walked, with the last step for each. */
  #ahead = new Map<string, number>();
  readonly #usedKeys = new Set<string>();
  #depth = 0;

  constructor(context: ProofContext, state: State, plan: PlanNeeds) {
    this.#context = context;
    this.#plan = plan;
    const priorityOf = (item: ItemRecord): number => this.#priorityOf(item);
    this.inventory = new InventoryPlanner(context, state, priorityOf);
  }

  /** Fetches each need, comes to a room with them all, and does something there. */
  bring(needs: readonly Need[], room: number, then: () => void): void {
    const { inventory } = this;
    if (++this.#depth > DEEPEST) throw new Stuck();
    const before = inventory.needs.length;
    for (const need of needs) {
      inventory.needs.push(need);
      if (!inventory.holds(need)) {
        this.travel((at) => inventory.liesIn(at, need));
      }
      if (!inventory.holds(need)) throw new Stuck();
    }
    if (inventory.state.room !== room) this.travel((at) => at === room);
    then();
    inventory.needs.length = before;
    this.#depth--;
  }

  travel(willDo: (room: number) => boolean, mayLeave = false): void {
    const { inventory } = this;
    const { region } = this.#plan;
    const { state } = inventory;
    const path = findPath(this.#context, state, region, willDo, { mayLeave });
    if (!path) throw new Stuck();
    const outer = this.#ahead;
    const ahead = new Map(
      path.flatMap((exit, i) => this.keysOf([exit]).map((id) => [id, i])),
    );
    this.#ahead = ahead;
    path.forEach((exit, index) => {
      inventory.pickUp();
      const leaves = region.has(exit.room) && !region.has(exit.to);
      const keys = this.keysOf(leaves ? path.slice(index) : [exit]);
      this.bring([...new Set(keys)], exit.room, () => this.#passSafely(exit));
      if (ahead.get(keys[0]) === index) ahead.delete(keys[0]);
      const isCrowded = region.keys.size + this.#plan.gearCount > SLOTS;
      if (!isCrowded || !region.has(exit.to)) return;
      const door = [exit, ...this.openExit(exit.to, exit.room)];
      for (const id of this.keysOf(door)) inventory.leave(id);
    });
    inventory.pickUp();
    this.#ahead = outer;
  }

  /** Takes an exit, after fetching any key that is needed to come back. */
  #passSafely(exit: RoomExit): void {
    const { region } = this.#plan;
    const there = { ...this.inventory.state, room: exit.to, from: exit.room };
    const isBack = (room: number): boolean => room === exit.room;
    const returns = (moreKeys: string[]): RoomExit[] | undefined =>
      findPath(this.#context, there, region, isBack, { moreKeys });
    if (!region.has(exit.to) || region.hasFoes(exit.room) || returns([])) {
      return this.pass(exit);
    }
    const keys = [...region.keys];
    const key = keys.find((_, i) => returns(keys.slice(0, i + 1)));
    if (key === undefined) throw new Stuck();
    this.bring([key], exit.room, () => this.#passSafely(exit));
  }

  pass(exit: RoomExit): void {
    this.open(exit);
    this.inventory.act({ kind: "go", way: exit.way });
    for (const id of this.keysOf([exit])) this.#usedKeys.add(id);
  }

  /** Solves the puzzle on an exit from here, if it has one. */
  open({ room, way }: RoomExit): void {
    const { state } = this.inventory;
    const puzzle = closedPuzzle(state, way, room);
    const actions = puzzle ? this.#context.doors.opening(puzzle, state) : [];
    if (!actions) throw new Stuck();
    for (const action of actions) this.inventory.act(action);
  }

  /** An exit between two rooms that the plan can open, as a list of one or none. */
  openExit(room: number, to: number): RoomExit[] {
    const { region } = this.#plan;
    return this.#context.world.exitsFrom(room)
      .filter((exit) => exit.to === to && region.isOpen(room, exit.way))
      .slice(0, 1);
  }

  keysOf(exits: readonly RoomExit[]): string[] {
    return exits.flatMap(({ room, way }) =>
      this.#context.world.lock(room, way)?.id ?? []
    );
  }

  #priorityOf(item: ItemRecord): number {
    const last = this.#ahead.get(item.id);
    // A key that is needed sooner has the higher priority.
    if (last !== undefined) return PRIORITY.keyAhead + 1 / (last + 2);
    if (this.#plan.willUse(item)) return PRIORITY.gear;
    if (!this.#context.keys.has(item.id)) return PRIORITY.nothing;
    return this.#usedKeys.has(item.id) ? PRIORITY.usedKey : PRIORITY.key;
  }
}
