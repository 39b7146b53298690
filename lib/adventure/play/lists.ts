/** Reads a list of things, such as `2 coins, salt and pepper and the rope`. */
import { wordsOf } from "../world/names.ts";
import type { Noun } from "./nouns.ts";
import type { Surroundings } from "./surroundings.ts";

const SEPARATOR = /(,|(?<=\s)and(?=\s))/i;
/** The most commas and "and"s that are looked for within one name. */
const MOST_JOINED = 8;
const NUMBERS = "one two three four five six seven eight nine ten".split(" ");
const AMOUNT = `all|both|every|[1-9]\\d*|${NUMBERS.join("|")}`;
const COUNT = new RegExp(`^(?:the\\s+)?(${AMOUNT})\\s+(?:of\\s+)?(.+)$`, "is");

/** Cuts a list into its parts. The longest name wins, even if it has an "and" in it. */
export function partsOf(
  here: Surroundings,
  list: string,
  nouns: readonly Noun[],
): string[] {
  const pieces = list.split(SEPARATOR);
  const parts: string[] = [];
  const isJoined = ({ thing }: Noun): boolean => SEPARATOR.test(thing.name);
  const longest = nouns.some(isJoined) ? 1 + 2 * MOST_JOINED : 1;
  const isName = (text: string): boolean =>
    selection(here, text, nouns).found.some(isJoined);
  for (let start = 0; start < pieces.length;) {
    const upTo = (end: number): string =>
      pieces.slice(start, end).join("").trim();
    let end = Math.min(start + longest, pieces.length);
    while (end > start + 1 && !isName(upTo(end))) end -= 2;
    if (upTo(end) !== "") parts.push(upTo(end));
    start = end + 1;
  }
  return parts;
}

/** The things that one part fits. With a `count`, that many of them are meant. */
export function selection(
  here: Surroundings,
  part: string,
  nouns: readonly Noun[],
): { found: Noun[]; count?: number } {
  const found = here.find(part, nouns);
  if (found.length > 0) {
    return { found, count: isPlural(part, found) ? Infinity : undefined };
  }
  const [, amount = "", name] = COUNT.exec(part) ?? [];
  if (name === undefined) return { found };
  const count = NUMBERS.indexOf(amount.toLowerCase()) + 1 || Number(amount) ||
    Infinity;
  return { found: here.find(name, nouns), count };
}

/** `coins` is a plural unless it is a word of the thing's own name. */
function isPlural(part: string, found: readonly Noun[]): boolean {
  const last = wordsOf(part).at(-1) ?? "";
  return last === "them" ||
    (last.endsWith("s") &&
      !found.some(({ thing }) => wordsOf(thing.name).includes(last)));
}
