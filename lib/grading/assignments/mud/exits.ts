/** Reads the exits out of a look, which may also mention other directions. */
import { COMPASS } from "../../../rooms/compass.ts";
import type { MapRoom } from "./maps.ts";
import { besideText, OWN_TEXT } from "./reply.ts";

const WAY = /(?<![\w'’])(north|east|south|west|[nesw])(?![\w'’])/gi;
/** Such as `Exits: nsw`, from a program that leaves out the spaces. */
const RUN_TOGETHER = /(?<=exit.*[:=>[] *|exits +)[nesw ]+(?=\W*$)/gim;
const NO_WAYS = /\w\(s\)|\bn\/a\b|\be\.g\b\.?|\bi\.e\b\.?/gi;
export const CLAUSE_END = /[\n.;!()]|\bbut\b/i;
const HELP = /\b(type|enter|press|try|commands?|help|quit)\b/i;
/** Words that say that a way is shut. */
export const DENIAL =
  /n['’]t\b|\b(no|not|none|nothing|cannot|cant|walls?|blocked|closed)\b/i;
/** No look has more, and a flood has plenty. */
const MOST_CLAUSES = 40;

/**
 * The exits that a look lists, in its order. Menus, hints, denials and whatever
 * comes before the room's text are ignored if the rest is then right.
 */
export function exitsIn(reply: string, room: MapRoom): string[] {
  const text = besideText(reply, room);
  const after = text.slice(text.lastIndexOf(OWN_TEXT) + 1);
  const right = [text, after].flatMap(readingsOf).find((ways) =>
    ways.length === room.exits.size && ways.every((way) => room.exits.has(way))
  );
  return right ?? readingsOf(text)[0];
}

/** The directions in all of a text, and then in each part that could be the list. */
function readingsOf(text: string): string[][] {
  const clauses = text.replace(NO_WAYS, "")
    .replace(RUN_TOGETHER, (letters) => ` ${[...letters].join(" ")}`)
    .split(CLAUSE_END).filter((clause) => clause.match(WAY))
    .slice(0, MOST_CLAUSES);
  const stated = clauses.filter((clause) => !DENIAL.test(clause));
  const listed = stated.filter((clause) => !isMenu([clause]));
  const unhelped = listed.filter((clause) => !HELP.test(clause));
  return [clauses, stated, listed, unhelped].flatMap(withoutAMenu).map(waysIn);
}

function waysIn(clauses: string[]): string[] {
  const words = clauses.join("\n").match(WAY);
  return [...new Set(words?.map((word) => word[0].toLowerCase()))];
}

function isMenu(clauses: string[]): boolean {
  return waysIn(clauses).length === COMPASS.length;
}

/** All the clauses, and then each way to leave out some that form a menu. */
function withoutAMenu(clauses: string[]): string[][] {
  const readings = [clauses];
  for (let from = 0; from < clauses.length; from++) {
    for (let to = from + 2; to <= clauses.length; to++) {
      if (!isMenu(clauses.slice(from, to))) continue;
      readings.push(clauses.toSpliced(from, to - from));
    }
  }
  return readings;
}
