/** Plays a real game for the guide, and decides what its ten slots hold. */
import type { Action } from "../play/actions.ts";
import { contentsOf, type State } from "../play/state.ts";
import { step } from "../play/step.ts";
import { freeSlot } from "../world/fighter.ts";
import { isAlike, type ItemRecord } from "../world/item.ts";
import type { Setting } from "./setting.ts";

/** Thrown when a plan can't be walked this way. Another plan may be. */
export class Stuck {}

/** A key by its `id`, or a weapon or armor. */
export type Need = string | ItemRecord;

export function meets(item: ItemRecord | null, need: Need): boolean {
  return item !== null &&
    (typeof need === "string" ? item.id === need : isAlike(item, need));
}

/** How much an item is worth a slot. The least is dropped first. */
export const WORTH = {
  nothing: 0,
  usedKey: 1,
  key: 2,
  gear: 3,
  keyAhead: 4,
  needed: 5,
};

export class Porter {
  readonly actions: Action[] = [];
  /** What must stay in hand for now. */
  readonly needs: Need[] = [];
  readonly #setting: Setting;
  readonly #worthOf: (item: ItemRecord) => number;

  constructor(
    setting: Setting,
    public state: State,
    worthOf: (item: ItemRecord) => number,
  ) {
    this.#setting = setting;
    this.#worthOf = worthOf;
  }

  act(action: Action): void {
    this.#setting.effort.spend(4);
    const result = step(this.#setting.world, this.state, action);
    if (result.kind === "refused") throw new Stuck();
    this.state = result.state;
    this.actions.push(action);
  }

  /** The slot that meets a need, an equipped one if possible; or -1. */
  slotOf(need: Need): number {
    const { slots, weapon, armor } = this.state.player;
    return [weapon, armor].find((slot) =>
      slot !== null && meets(slots[slot], need)
    ) ??
      slots.findIndex((item) => meets(item, need));
  }

  /** What could be taken in a room now. */
  lyingIn(room: number): readonly ItemRecord[] {
    const { items, foes } = contentsOf(this.#setting.world, this.state, room);
    this.#setting.effort.spend(items.length);
    return foes.length > 0 ? [] : items;
  }

  /** Takes what lies here and will be wanted, in place of anything worth less. */
  pickUp(): void {
    for (const item of this.lyingIn(this.state.room)) {
      const worth = this.#worth(item);
      const isKey = item.damage === undefined && item.protection === undefined;
      if (worth <= WORTH.usedKey || this.slotOf(isKey ? item.id : item) >= 0) {
        continue;
      }
      if (!this.#makeRoom(worth)) continue;
      this.act({
        kind: "take",
        items: [this.lyingIn(this.state.room).indexOf(item)],
      });
    }
  }

  /** Leaves a key beside its door, where it is at hand for the next time. */
  leave(id: string): void {
    const slot = this.slotOf(id);
    if (slot < 0) return;
    if (contentsOf(this.#setting.world, this.state).foes.length > 0) return;
    if (this.#worth(this.state.player.slots[slot]!) > WORTH.key) return;
    this.act({ kind: "drop", slots: [slot] });
  }

  #worth(item: ItemRecord): number {
    return this.needs.some((need) => meets(item, need))
      ? WORTH.needed
      : this.#worthOf(item);
  }

  #makeRoom(worth: number): boolean {
    const { player } = this.state;
    if (freeSlot(player) !== undefined) return true;
    const worths = player.slots.map((item, slot) =>
      player.slots.findIndex((other) => meets(other, item!)) < slot &&
        item!.ammo === undefined
        ? WORTH.nothing
        : this.#worth(item!)
    );
    const least = Math.min(...worths);
    if (least < worth) {
      this.act({ kind: "drop", slots: [worths.indexOf(least)] });
    }
    return least < worth;
  }
}
