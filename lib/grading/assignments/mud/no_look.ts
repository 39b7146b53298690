/** Allows for a MUD that has no `l`, but shows each room as the player arrives. */
import type { Finding } from "../../checks/check.ts";
import { excerpt } from "../../checks/stopped.ts";
import type { Talk } from "./conversation.ts";
import { type MapRoom, MAPS } from "./maps.ts";
import { showsRoom, sightings } from "./reply.ts";

/** The checks whose rules are about `l` itself. */
const LOOKS = ["room", "title", "description", "exits"];

/** The findings for such a MUD. There are none for any other. */
export async function findNoLook(talk: Talk): Promise<Finding[]> {
  const { maze } = MAPS;
  const [look = ""] = (await talk(maze, ["l"])).replies;
  if (sightings(look, maze) > 0) return [];
  const [move = ""] = (await talk(maze, ["e"])).replies;
  if (!showsRoom(move, maze.rooms[1])) return [];
  return LOOKS.map((name) => ({
    cause: "l does not show the room",
    chargedTo: `look/${name}`,
    lines: ["l"],
    detail: "The rest was judged by what it shows after a move.",
    expected: maze.rooms[0].title,
    found: excerpt(look, 2),
  }));
}

/** Types no `l`. Its reply is whatever was shown on the last arrival. */
export function lookingBack(talk: Talk): Talk {
  return async (file, lines) => {
    const conversation = await talk(file, lines.filter((line) => line !== "l"));
    const prompt = conversation.opening.split("\n").at(-1);
    const given = conversation.replies.values();
    const replies: string[] = [];
    let [here] = file.rooms;
    let shown = rightLook(here) + prompt;
    for (const line of lines) {
      const reply = line === "l" ? shown : given.next().value;
      if (reply === undefined) break;
      replies.push(reply);
      const room = file.rooms.find((room) => showsRoom(reply, room)) ?? here;
      if (room !== here) [here, shown] = [room, reply];
    }
    return { ...conversation, replies };
  };
}

function rightLook({ title, description, exits }: MapRoom): string {
  return [title, ...description, [...exits.keys()].join(" "), ""].join("\n");
}
