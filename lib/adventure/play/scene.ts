/** What the player sees of a state. */
import type { Explored } from "../map/explored.ts";
import type { World } from "../world/world.ts";
import type { Scene } from "./outcome.ts";
import { contentsOf, type State } from "./state.ts";
import { closedLock, closedPuzzle } from "./travel.ts";

export function sceneOf(world: World, state: State): Scene {
  const { room } = state;
  const { items, foes } = contentsOf(world, state);
  return {
    kind: "room",
    room,
    title: world.title(room),
    description: world.description(room),
    foes,
    items,
    scenery: world.scenery(room).map(({ name }) => name),
    exits: world.exits(room).map(({ way }) => {
      if (closedLock(world, state, room, way)) return { way, bar: "lock" };
      if (closedPuzzle(world, state, room, way)) return { way, bar: "puzzle" };
      return { way };
    }),
  };
}

export function exploredOf(
  world: World,
  state: State,
  seen: Iterable<number>,
): Explored {
  const rooms = Array.from(seen, (room) => {
    const { foes, opened = [] } = contentsOf(world, state, room);
    return { room, hasFoe: foes.length > 0, opened };
  });
  return { room: state.room, rooms };
}
