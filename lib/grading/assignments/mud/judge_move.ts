/** Judges what a MUD says to a move. Any wording will do, unless it misleads. */
import { type Compass, wayName } from "../../../rooms/compass.ts";
import type { Problem } from "../../checks/check.ts";
import { CLAUSE_END, DENIAL } from "./exits.ts";
import type { MapRoom, RoomsMap } from "./maps.ts";
import { showsRoom } from "./reply.ts";

/** A command, the room in which it was typed, and the reply. */
export interface Exchange {
  readonly line: string;
  readonly room: MapRoom;
  readonly reply: string;
}

/** Such as "You moved WEST" and "You can't go to the west". */
const STATED_WAY =
  /(?:moved?|went|walked|headed|n't go|not go) (?:to the )?(north|east|south|west)\W*$/i;

/** A whole reply that says only that the move was made. */
const SUCCESS =
  /^\W*(ok|okay|done|(you )?(have )?(moved?|moving|went|walk(ed)?|go)( to)?( the)?( north| east| south| west)?)\W*$/i;

export const NO_ERROR = "a wall gives no error";

export function hasMoved({ line, room }: Exchange): boolean {
  return room.exits.has(line);
}

/** Whether the reply to a move through an exit says that there is none. */
export function isRefused(exchange: Exchange): boolean {
  const [clause] = exchange.reply.trim().split(CLAUSE_END);
  return hasMoved(exchange) && DENIAL.test(clause);
}

export function judgeMove(
  exchange: Exchange,
  all: Exchange[],
  { rooms }: RoomsMap,
): Problem[] {
  const { line, room, reply } = exchange;
  const name = wayName(line as Compass);
  const chargedTo = `${hasMoved(exchange) ? "moves" : "walls"}/${name}`;
  const [clause] = reply.trim().split(CLAUSE_END);
  const stated = STATED_WAY.exec(clause)?.[1].toLowerCase() ?? name;
  if (stated !== name) {
    return [{ cause: "a message names the wrong direction", chargedTo }];
  }
  if (hasMoved(exchange)) {
    // No later look can show that an exit to the same room was refused.
    const isLoop = rooms[room.exits.get(line)!] === room;
    if (!isLoop || !isRefused(exchange) || showsRoom(reply, room)) return [];
    const cause = "an exit that leads to the same room is refused";
    return [{ cause, chargedTo: "moves/walk" }];
  }
  const cause = NO_ERROR;
  if (reply.trim() === "" || SUCCESS.test(reply)) return [{ cause, chargedTo }];
  if (!all.some((other) => soundsAlike(exchange, other))) return [];
  const detail = "it says the same when it is no error";
  return [{ cause, chargedTo, detail }];
}

/** Whether the reply at a wall is that of a look, or of a move that worked. */
function soundsAlike(wall: Exchange, other: Exchange): boolean {
  const said = wall.reply.trim();
  const worked = other.line === wall.line && hasMoved(other);
  if (other.reply.trim() === said) {
    return other.line === "l" || (worked && !DENIAL.test(said));
  }
  return worked && !DENIAL.test(said) &&
    linesOf(wall.reply).isSubsetOf(linesOf(other.reply));
}

/** The last line is part of the prompt, whose numbers may change. */
function linesOf(reply: string): Set<string> {
  const lines = reply.split("\n");
  const prompt = lines.pop()!.replace(/\d+/g, "0");
  return new Set([...lines, prompt].map((line) => line.trim()).filter(Boolean));
}
