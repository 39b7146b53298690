import { list } from "../../text/english.ts";
import { escape } from "../../text/quote.ts";
import type { Fighter } from "../world/fighter.ts";
import { itemName, type ItemText } from "../world/item.ts";
import type { Reply } from "./reply.ts";
import { canonical } from "../world/world.ts";

/** Something that the player can name, and what the verb would do with it. */
export interface Noun {
  readonly name: string;
  /** What tells it from another of the same name. */
  readonly detail: string;
  act(): Reply;
}

const ARTICLES = ["the", "a", "an", "my"];

export function itemNoun(item: ItemText, act: () => Reply): Noun {
  return { name: itemName(item), detail: item, act };
}

/** Foes of one name are taken in order, so a fight stays with its foe. */
export function foeNoun({ name }: Fighter, act: () => Reply): Noun {
  return { name, detail: name, act };
}

/** As it is shown, so that what the player reads can be typed. */
function plain(text: string): string {
  return canonical(escape(text));
}

function wordsOf(text: string): string[] {
  const joined = plain(text).replace(/['’]s\b|['’]/g, "");
  return joined.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

function hasWords(text: string, typed: string): boolean {
  const wanted = wordsOf(typed).filter((word) => !ARTICLES.includes(word));
  const words = wordsOf(text);
  return wanted.length > 0 && wanted.every((word) => words.includes(word));
}

/** From the most exact to the least. No part of a word ever matches. */
const MATCHERS: ((noun: Noun, typed: string) => boolean)[] = [
  (noun, typed) => [noun.name, noun.detail].map(plain).includes(plain(typed)),
  (noun, typed) => hasWords(noun.name, typed) && hasWords(typed, noun.name),
  (noun, typed) => hasWords(noun.name, typed),
];
const ANSWER_MATCHERS: typeof MATCHERS = [
  ...MATCHERS,
  (noun, typed) => hasWords(noun.detail, typed),
];

/**
 * Acts on the noun that `typed` means, or asks which. Every verb goes through
 * here, so all agree on names. Undefined if none matches.
 */
export function actOn(
  typed: string,
  nouns: readonly Noun[],
  matchers = MATCHERS,
): Reply | undefined {
  for (const matches of matchers) {
    const found = nouns.filter((noun) => matches(noun, typed));
    if (found.length > 0) return actOnOne(found);
  }
}

/** Acts if the nouns are all alike, or asks which. */
export function actOnOne(nouns: readonly Noun[]): Reply {
  const alike = Map.groupBy(nouns, (noun) => plain(noun.detail));
  const kinds = [...alike.values()].map(([first]) => first);
  if (kinds.length === 1) return kinds[0].act();
  const namesakes = Map.groupBy(kinds, (noun) => plain(noun.name));
  const labels = kinds.map(({ name, detail }) =>
    namesakes.get(plain(name))!.length > 1 ? detail : name
  );
  return {
    text: `Which one: ${list(labels, "or")}?`,
    answer: (line) => actOn(line, kinds, ANSWER_MATCHERS),
  };
}
