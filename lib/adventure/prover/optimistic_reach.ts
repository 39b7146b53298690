/**
 * Quick estimates that assume that the player wins every fight and can always
 * go back.
 */
import { SLOTS } from "../../items/character.ts";
import { contentsOf, startOf, type State } from "../play/state.ts";
import { itemsIn, type RoomExit } from "../world/records.ts";
import type { ProofContext } from "./context.ts";
import { flood } from "./flood.ts";

/** The rooms that such a player can reach, with the keys that it `holds` and those on the way. */
export function optimisticRooms(
  { effort }: ProofContext,
  state: State,
  holds: (id: string) => boolean,
  avoids?: (room: number) => boolean,
): Set<number> {
  const { entries } = flood(state.world, [state.room], {
    effort,
    holds,
    itemsIn: (room) => itemsIn(contentsOf(state, room)),
    mayTake: ({ to }) => !avoids?.(to),
  });
  return new Set(entries.keys());
}

export function mightWin(...args: Parameters<typeof optimisticRooms>): boolean {
  return !optimisticRooms(...args).isDisjointFrom(args[0].world.goals);
}

/** Whether every way from the start to a goal passes a room. */
export function isUnavoidable(context: ProofContext, room: number): boolean {
  const start = startOf(context.world);
  return !mightWin(context, start, () => false, (other) => other === room);
}

/** The keys that a player must bring in order to win from `beyond`. */
export function keysNeeded(
  context: ProofContext,
  beyond: State,
  keys: ReadonlySet<string>,
): string[] {
  return [...keys].filter((key) =>
    !mightWin(context, beyond, (id) => id !== key)
  );
}

/** How many keys must be carried through a one-way exit, if that is more than the slots. */
export function tooManyKeys(
  context: ProofContext,
  state: State,
  exit: RoomExit,
  keys: ReadonlySet<string>,
): number | undefined {
  if (keys.size <= SLOTS) return undefined;
  const beyond = { ...state, room: exit.to };
  const rooms = optimisticRooms(context, beyond, () => true);
  if (rooms.has(exit.room) || rooms.isDisjointFrom(state.world.goals)) return;
  const { length } = keysNeeded(context, beyond, keys);
  return length > SLOTS ? length : undefined;
}
