/**
 * Makes the executor's actions in a real game, and decides what the ten slots
 * hold.
 */
import type { Action } from "../play/actions.ts";
import { contentsOf, isGuarded, type State } from "../play/state.ts";
import { step } from "../play/step.ts";
import { hasFullHands, slotsInUse } from "../world/fighter.ts";
import { isAlike, isGear, type ItemRecord } from "../world/item.ts";
import type { ProofContext } from "./context.ts";

/** Thrown when a plan can't be played. Another plan may still work. */
export class Stuck {}

/** A key by its `id`, or a weapon or armor. */
export type Need = string | ItemRecord;

export function meets(item: ItemRecord | null, need: Need): boolean {
  return item !== null &&
    (typeof need === "string" ? item.id === need : isAlike(item, need));
}

/** When the slots are full, the item with the lowest priority is dropped. */
export const PRIORITY = {
  nothing: 0,
  usedKey: 1,
  key: 2,
  gear: 3,
  keyAhead: 4,
  needed: 5,
};

export class InventoryPlanner {
  readonly actions: Action[] = [];
  /** What must stay in hand for now. */
  readonly needs: Need[] = [];
  readonly #context: ProofContext;
  readonly #priorityOf: (item: ItemRecord) => number;

  constructor(
    context: ProofContext,
    public state: State,
    priorityOf: (item: ItemRecord) => number,
  ) {
    this.#context = context;
    this.#priorityOf = priorityOf;
  }

  act(action: Action): void {
    this.#context.effort.spend(4);
    const result = step(this.state, action);
    if (result.kind === "refused") throw new Stuck();
    this.state = result.state;
    this.actions.push(action);
  }

  /** The slot that meets a need, an equipped one if possible; or -1. */
  slotOf(need: Need): number {
    const { player } = this.state;
    return slotsInUse(player).find((slot) => meets(player.slots[slot], need)) ??
      player.slots.findIndex((item) => meets(item, need));
  }

  holds(need: Need): boolean {
    return this.slotOf(need) >= 0;
  }

  liesIn(room: number, need: Need): boolean {
    return this.#lyingIn(room).some((item) => meets(item, need));
  }

  /** What could be taken in a room now. */
  #lyingIn(room: number): readonly ItemRecord[] {
    const { items, foes } = contentsOf(this.state, room);
    this.#context.effort.spend(items.length);
    return foes.length > 0 ? [] : items;
  }

  /** Takes what lies here and will be needed, and drops less important items if it must. */
  pickUp(): void {
    const { room } = this.state;
    for (const item of this.#lyingIn(room)) {
      const priority = this.#priority(item);
      if (priority <= PRIORITY.usedKey) continue;
      if (this.holds(isGear(item) ? item : item.id)) continue;
      if (!this.#makeRoom(priority)) continue;
      this.act({ kind: "take", items: [this.#lyingIn(room).indexOf(item)] });
    }
  }

  /** Leaves a key beside its door, where it is at hand for the next time. */
  leave(id: string): void {
    const slot = this.slotOf(id);
    if (slot < 0 || isGuarded(this.state)) return;
    if (this.#priority(this.state.player.slots[slot]!) > PRIORITY.key) return;
    this.act({ kind: "drop", slots: [slot] });
  }

  #priority(item: ItemRecord): number {
    return this.needs.some((need) => meets(item, need))
      ? PRIORITY.needed
      : this.#priorityOf(item);
  }

  #makeRoom(priority: number): boolean {
    const { player } = this.state;
    if (!hasFullHands(player)) return true;
    const priorities = player.slots.map((item, slot) =>
      player.slots.findIndex((other) => meets(other, item!)) < slot &&
        item!.ammo === undefined
        ? PRIORITY.nothing
        : this.#priority(item!)
    );
    const least = Math.min(...priorities);
    if (least >= priority) return false;
    this.act({ kind: "drop", slots: [priorities.indexOf(least)] });
    return true;
  }
}
