/** Finds the room in which a program starts, so that a wrong one is one bug. */
import { cached } from "../../../text/collections.ts";
import type { Talk } from "./conversation.ts";
import { MAPS, type RoomsMap, routesFrom, tour } from "./maps.ts";
import { shows, showsDescription } from "./reply.ts";

/** Returns a function that gives the number of that room in any file. */
export function startFinder(talk: Talk): (file: RoomsMap) => Promise<number> {
  const firstRooms = new Map<RoomsMap, Promise<number>>();
  const firstRoom = (file: RoomsMap): Promise<number> =>
    cached(firstRooms, file, () => lookAround(talk, file));
  let elsewhere: Promise<boolean> | undefined;
  return async (file) => {
    elsewhere ??= firstRoom(MAPS.maze).then((room) =>
      room !== 0 && walksFrom(talk, room)
    );
    return await elsewhere ? firstRoom(file) : 0;
  };
}

/** Puts the moves that lead from the start to room 0 before some lines. */
export function fromRoomZero(
  { rooms }: RoomsMap,
  start: number,
  lines: readonly string[],
): string[] {
  return [...routesFrom(start, rooms).get(0) ?? [], ...lines];
}

async function lookAround(talk: Talk, file: RoomsMap): Promise<number> {
  const [look = ""] = (await talk(file, ["l"])).replies;
  return Math.max(0, file.rooms.findIndex((r) => showsDescription(look, r)));
}

/** Whether a walk from that room goes right. If not, the bug lies elsewhere. */
async function walksFrom(talk: Talk, here: number): Promise<boolean> {
  const { maze } = MAPS;
  const lines = fromRoomZero(maze, here, tour(maze, "exit"));
  const { replies } = await talk(maze, lines);
  return lines.every((line, at) => {
    here = maze.rooms[here].exits.get(line) ?? here;
    return line !== "l" || shows(replies[at] ?? "", maze.rooms[here].word);
  });
}
