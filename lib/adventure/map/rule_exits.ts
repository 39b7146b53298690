/** Gives each `goto` of a room's rules a side of the room, so that it can be drawn as an exit. */
import { append } from "../../text/collections.ts";
import type { Rule } from "../world/rules.ts";
import { opposite, stepOf, type Way } from "../world/ways.ts";
import { World } from "../world/world.ts";
import { SIDES } from "./sides.ts";

interface Jump {
  readonly room: number;
  readonly to: number;
  readonly keys: Rule["keys"];
}

/**
 * Two copies of the world for a map. One has an exit for each `goto` between rooms
 * that the map `shows`. The one to lay out has only those that stay on one level.
 */
export function withRuleExits(
  original: World,
  shows: (room: number) => boolean,
): { toDraw: World; toLayOut: World } {
  const jumps = original.rules.rules.flatMap(({ room, effects, keys }) => {
    const to = effects.findLast((effect) => effect.kind === "goto")?.room;
    if (room === null || to === undefined || to === room) return [];
    return shows(room) && shows(to) ? { room, to, keys } : [];
  });
  const toLayOut = withExits(original, levelJumps(original, jumps));
  return { toLayOut, toDraw: withExits(toLayOut, jumps) };
}

function withExits(original: World, jumps: readonly Jump[]): World {
  const roomExits = [...original.roomExits];
  const world: World = Object.assign(new World(), original, { roomExits });
  for (const { room, to, keys } of jumps) {
    if (world.exits(room).some((exit) => exit.to === to)) continue;
    const free = SIDES.map(({ way }) => way)
      .filter((way) => world.exit(room, way) === undefined);
    const beyond = (way: Way): number | undefined =>
      world.exit(to, opposite(way));
    const way = free.find((way) => keys.has(`go ${way}`)) ??
      free.find((way) => beyond(way) === room) ??
      free.find((way) => beyond(way) === undefined) ?? free[0];
    if (way) roomExits[room] = [...world.exits(room), { way, to }];
  }
  return world;
}

/** The jumps whose two ends the exits do not put at different heights. */
function levelJumps(world: World, jumps: Jump[]): Jump[] {
  if (world.hasOnlyCompass || jumps.length === 0) return jumps;
  const neighbours = new Map<number, [room: number, rise: number][]>();
  for (let room = 0; room < world.size; room++) {
    for (const { way, to } of world.exits(room)) {
      append(neighbours, room, [to, stepOf(way)[2]]);
      append(neighbours, to, [room, -stepOf(way)[2]]);
    }
  }
  const heights = new Map<number, number>();
  function heightOf(first: number, ifUnknown: number): number {
    const queue = [[first, ifUnknown]];
    for (const [room, height] of queue) {
      if (heights.has(room)) continue;
      heights.set(room, height);
      for (const [other, rise] of neighbours.get(room) ?? []) {
        queue.push([other, height + rise]);
      }
    }
    return heights.get(first)!;
  }
  return jumps.filter(({ room, to }) => {
    const height = heightOf(room, heights.get(to) ?? 0);
    return heightOf(to, height) === height;
  });
}
