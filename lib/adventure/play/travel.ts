import { type Compass, COMPASS_NAMES } from "../../rooms/compass.ts";
import type { Reply } from "./reply.ts";
import type { State } from "./state.ts";

/** The room beyond an exit from here, or why the exit can't be used. */
function beyond(state: State, way: Compass): number | Reply {
  const name = COMPASS_NAMES[way];
  const to = state.world.rooms.exit(state.room, way);
  if (to === undefined) {
    return { text: `You can't go ${name}: there is no exit.` };
  }
  const guard = state.guardOf(to);
  if (guard) return { text: `${guard.name} guards the way ${name}.` };
  const lock = state.closedLock(state.room, way);
  if (lock) return { text: `The way ${name} is locked. ${lock.key} opens it.` };
  return to;
}

export function go(state: State, way: Compass): Reply {
  const enter = beyond(state, way);
  if (typeof enter !== "number") return enter;
  const key = state.world.lock(state.room, way)?.key;
  return { text: key ? `${key} opens the way.` : "", change: { enter } };
}

/** The nearest room with a foe along a straight line of open exits. */
export function sight(
  state: State,
  way: Compass,
): { room: number; distance: number } | Reply {
  const name = COMPASS_NAMES[way];
  if (state.world.rooms.exit(state.room, way) === undefined) {
    return { text: `There is no exit to the ${name}.` };
  }
  const first = beyond(state, way);
  if (typeof first !== "number") return first;
  // In a maze, a straight line may come round again.
  const passed = new Set([state.room]);
  let room: number | undefined = first;
  while (room !== undefined && !passed.has(room)) {
    if (state.contents(room).foes.length > 0) {
      return { room, distance: passed.size };
    }
    passed.add(room);
    room = state.closedLock(room, way)
      ? undefined
      : state.world.rooms.exit(room, way);
  }
  return { text: `There is no foe in sight to the ${name}.` };
}
