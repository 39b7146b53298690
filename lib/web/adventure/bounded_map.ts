/** Maps that are small enough for a browser to draw without a pause. */
import type { Explored } from "../../adventure/map/explored.ts";
import { drawMap } from "../../adventure/map/maps.ts";
import type { World } from "../../adventure/world/world.ts";

export const MOST_MAPPED = 500;

/** The player's room, and those that were found just before and after it. */
export function mapSoFar(world: World, { room, rooms }: Explored): string {
  const at = rooms.findIndex((seen) => seen.room === room);
  const latest = rooms.length - MOST_MAPPED;
  const start = Math.max(Math.min(at - MOST_MAPPED / 2, latest), 0);
  const explored = { room, rooms: rooms.slice(start, start + MOST_MAPPED) };
  return drawMap(world, { format: "svg", explored });
}

/** Every room, or nothing if there are too many. */
export function wholeMap(world: World): string {
  return world.size > MOST_MAPPED ? "" : drawMap(world, { format: "svg" });
}
