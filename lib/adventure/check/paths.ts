/** Finds a way on foot through a real game, past no foe. */
import { contentsOf, type State } from "../play/state.ts";
import { closedPuzzle } from "../play/travel.ts";
import { belongings } from "../world/fighter.ts";
import { append, type Passage, type Region } from "./region.ts";
import type { Setting } from "./setting.ts";

export interface PathOptions {
  /** Keys that lie here count once they have been passed. */
  readonly region: Region;
  /** Whether the path may leave the region. Default: false. */
  readonly mayLeave?: boolean;
  /** More keys to count as carried. */
  readonly keys?: readonly string[];
}

/** A short path to the nearest room that will do. Its keys may need fetching. */
export function findPath(
  { world, effort, doors }: Setting,
  state: State,
  willDo: (room: number) => boolean,
  options: PathOptions,
): Passage[] | undefined {
  const { region, mayLeave = false } = options;
  const keys = new Set([
    ...belongings(state.player).map(({ id }) => id),
    ...options.keys ?? [],
  ]);
  const cameBy = new Map<number, Passage | undefined>([[
    state.room,
    undefined,
  ]]);
  const waiting = new Map<string, Passage[]>();
  const enter = (exit: Passage): unknown =>
    cameBy.has(exit.to) || cameBy.set(exit.to, exit);

  for (const room of cameBy.keys()) {
    effort.spend(3);
    if (willDo(room)) return retrace(cameBy, room);
    const { items, foes } = contentsOf(world, state, room);
    if (foes.length > 0 && room !== state.room) continue;
    for (const { id } of foes.length === 0 && region.has(room) ? items : []) {
      effort.spend(1);
      keys.add(id);
      waiting.get(id)?.forEach(enter);
      waiting.delete(id);
    }
    for (const { way, to } of world.exits(room)) {
      if (foes.length > 0 && to !== state.from) continue;
      if (!mayLeave && !region.has(to)) continue;
      const puzzle = closedPuzzle(world, state, room, way);
      if (puzzle && doors.solution(puzzle).kind !== "solved") continue;
      const lock = world.lock(room, way);
      if (lock && !keys.has(lock.id)) {
        append(waiting, lock.id, { room, way, to });
      } else enter({ room, way, to });
    }
  }
}

function retrace(
  cameBy: Map<number, Passage | undefined>,
  end: number,
): Passage[] {
  const path = [];
  for (let exit = cameBy.get(end); exit; exit = cameBy.get(exit.room)) {
    path.push(exit);
  }
  return path.reverse();
}
