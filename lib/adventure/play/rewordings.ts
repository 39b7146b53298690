/** Other wordings of a command, in case the author has a rule for one of them. */
import { splitsOf, stemOf } from "../world/names.ts";
import { splitVerb } from "./verbs.ts";

const TOOL = /^(.*?)\s(?:with|using)\s(.*)/is;
/** A word that belongs to the verb, as in `chop down tree` and `cut tree down`. */
export const PARTICLE =
  /\s(up|down|open|off|out|away|apart|in|through)(?=\s|$)/i;
const GOING_IN = /^(?:(?:go|get)\s+)?(?:in|inside)$|^enter$/i;
const GETTING_ON = /^(?:(?:get|climb|jump)\s+(?:on|onto)|mount)\s+(.+)/is;
const USING = /^use\s(.+?)\sto\s(.+)/is;
const SETTING_FIRE = /^set\s(?:fire\sto\s(.+)|(.+)\s(?:on\sfire|alight))$/is;

/** `use axe to chop tree` is `chop tree with axe`. */
export function withToolLast(command: string): string {
  return command.replace(USING, "$2 with $1");
}

/** A command without its `with` part, and what that part names, if it has one. */
export function splitTool(command: string): [rest: string, tool?: string] {
  const [, rest = command, tool] = TOOL.exec(command) ?? [];
  return [rest, tool];
}

/** The wordings that mean the same. `isCarried` tells `remove hat` from `remove nail`. */
export function rewordings(
  command: string,
  isCarried: (name: string) => boolean,
): string[] {
  if (GOING_IN.test(command)) return ["in", "enter"];
  if (SETTING_FIRE.test(command)) {
    return [command.replace(SETTING_FIRE, "light $1$2")];
  }
  const [, seat] = GETTING_ON.exec(command) ?? [];
  if (seat) {
    return ["ride", "sit on", "enter", "climb"].map((v) => `${v} ${seat}`);
  }
  const [verb, object = ""] = splitVerb(command) ?? [];
  if (verb === "drop" && /\s(in|into|on|onto)\s/i.test(object)) {
    return [`put ${object}`];
  }
  if (verb === "unequip" && !isCarried(splitTool(object)[0])) {
    return [`take ${object}`];
  }
  if (verb !== "give" && verb !== "show") return [];
  return splitsOf(object).map(([whom, what]) => `${verb} ${what} to ${whom}`);
}

/** The wordings that mean nearly the same: with a particle moved or left out, or with no plurals. */
export function nearWordings(command: string): string[] {
  const split = splitVerb(command) ?? splitsOf(command)[0];
  if (!split) return [];
  const [verb, object] = split;
  const [, particle] = PARTICLE.exec(` ${object}`) ?? [];
  const bare = ` ${object}`.replace(PARTICLE, "");
  // To climb down a thing is not to climb it.
  const moved = particle && bare !== "" && verb !== "climb"
    ? [` ${particle}${bare}`, `${bare} ${particle}`, bare]
    : [];
  return [` ${object}`.replace(/\ssome(?=\s)/i, ""), ...moved]
    .flatMap((rest) => [verb + rest, verb + rest.replace(/\p{L}+/gu, stemOf)]);
}
