/** Quick questions about a player who wins every fight and is never stranded. */
import { SLOTS } from "../../items/character.ts";
import { contentsOf, type State } from "../play/state.ts";
import type { Lock } from "../world/records.ts";
import { itemsIn } from "./reach.ts";
import { append, type Passage } from "./region.ts";
import type { Setting } from "./setting.ts";

export interface Hope {
  /** Whether the player has a key from the start. */
  holds(id: string): boolean;
  /** Whether the player keeps out of a room. */
  avoids?(room: number): boolean;
}

/** The rooms that such a player gets to, from where `state` has them. */
export function hopefulRooms(
  { world, effort }: Setting,
  state: State,
  hope: Hope,
): Set<number> {
  const rooms = new Set([state.room]);
  const keys = new Set<string>();
  const waiting = new Map<string, Lock[]>();
  const enter = (room: number): unknown =>
    hope.avoids?.(room) || rooms.add(room);
  for (const room of rooms) {
    effort.spend(3);
    if (world.goals.has(room)) continue;
    for (const { id } of itemsIn(contentsOf(world, state, room))) {
      effort.spend(1);
      keys.add(id);
      for (const lock of waiting.get(id) ?? []) {
        enter(world.exit(lock.room, lock.way)!);
      }
      waiting.delete(id);
    }
    for (const { way, to } of world.exits(room)) {
      const lock = world.lock(room, way);
      if (!lock || keys.has(lock.id) || hope.holds(lock.id)) enter(to);
      else append(waiting, lock.id, lock);
    }
  }
  return rooms;
}

export function hopesToWin(
  setting: Setting,
  state: State,
  hope: Hope,
): boolean {
  return !hopefulRooms(setting, state, hope).isDisjointFrom(
    setting.world.goals,
  );
}

/** Those of `keys` without which there is no winning beyond an exit. */
export function keysNeededBeyond(
  setting: Setting,
  state: State,
  { to }: Passage,
  keys: ReadonlySet<string>,
): string[] {
  return [...keys].filter((key) =>
    !hopesToWin(setting, { ...state, room: to }, { holds: (id) => id !== key })
  );
}

/** How many keys must go through an exit that leads back by no route, if too many. */
export function overload(
  setting: Setting,
  state: State,
  exit: Passage,
  keys: ReadonlySet<string>,
): number | undefined {
  if (keys.size <= SLOTS) return undefined;
  const beyond = hopefulRooms(setting, { ...state, room: exit.to }, {
    holds: () => true,
  });
  if (beyond.has(exit.room) || beyond.isDisjointFrom(setting.world.goals)) {
    return undefined;
  }
  const { length } = keysNeededBeyond(setting, state, exit, keys);
  return length > SLOTS ? length : undefined;
}
