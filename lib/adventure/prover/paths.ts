/** Finds a way on foot through a real game, past no foe. */
import { contentsOf, isGuarded, type State } from "../play/state.ts";
import { closedPuzzle } from "../play/travel.ts";
import { belongings } from "../world/fighter.ts";
import type { RoomExit } from "../world/records.ts";
import type { ProofContext } from "./context.ts";
import { flood } from "./flood.ts";
import type { Region } from "./region.ts";

/**
 * A short path to the nearest room that will do. Its keys may need fetching, since
 * those that lie in `region` count once they have been passed.
 */
export function findPath(
  { world, effort, doors }: ProofContext,
  state: State,
  region: Region,
  willDo: (room: number) => boolean,
  { mayLeave = false, moreKeys = [] as string[] },
): RoomExit[] | undefined {
  const carried = belongings(state.player).map(({ id }) => id);
  const keys = new Set([...carried, ...moreKeys]);
  const { entries, found } = flood(world, [state.room], {
    effort,
    stopsAt: willDo,
    holds: (id) => keys.has(id),
    itemsIn: (room) =>
      region.has(room) && !isGuarded(state, room)
        ? contentsOf(state, room).items
        : [],
    mayTake({ room, way, to }): boolean {
      const isRetreat = room === state.room && to === state.from;
      if (isGuarded(state, room) && !isRetreat) return false;
      if (!mayLeave && !region.has(to)) return false;
      const puzzle = closedPuzzle(state, way, room);
      return !puzzle || doors.solution(puzzle).kind === "solved";
    },
  });
  if (found === undefined) return undefined;
  const path = [];
  for (let exit = entries.get(found); exit; exit = entries.get(exit.room)) {
    path.push(exit);
  }
  return path.reverse();
}
