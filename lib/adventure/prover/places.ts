/** Finds where every item of a world is now. */
import { changedRooms, contentsOf, type State } from "../play/state.ts";
import type { ItemRecord } from "../world/item.ts";

/** A room's number means that room's floor. */
export type Place = number | "carried" | "hidden" | "foe";

export interface Placed {
  /** With the ammo that it has now. */
  readonly item: ItemRecord;
  readonly place: Place;
}

/** A state, with the places of its items. */
export interface Known {
  readonly state: State;
  readonly places: readonly Placed[];
}

/** By the items' `serial`. */
export function placesOf(state: State): Placed[] {
  const { world, player, hidden } = state;
  const places = world.items.map((item): Placed => ({ item, place: "hidden" }));
  const note = (items: readonly (ItemRecord | null)[], place: Place): void => {
    for (const item of items) if (item) places[item.serial] = { item, place };
  };
  for (const table of [world.filled, changedRooms(state)]) {
    for (const [room] of table) {
      const { items, foes } = contentsOf(state, room);
      note(items, room);
      for (const { slots } of foes) note(slots, "foe");
    }
  }
  note(player.slots, "carried");
  note(hidden, "hidden");
  return places;
}
