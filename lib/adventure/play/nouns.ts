/** Matches what the player types to the things in reach. Every verb comes here. */
import { cached, firstOfEach } from "../../text/collections.ts";
import { isNearMiss } from "../../text/near_miss.ts";
import { escape } from "../../text/quote.ts";
import { belongings, type Fighter } from "../world/fighter.ts";
import { type ItemRecord, itemText } from "../world/item.ts";
import {
  ARTICLES,
  canonical,
  stemOf,
  withoutAccents,
  wordsOf,
} from "../world/names.ts";
import type { Scenery } from "../world/records.ts";

/** Something that can be named, and its place in its list or its slot. */
export type Noun =
  & { readonly index: number }
  & (
    | { readonly kind: "lying" | "carried"; readonly thing: ItemRecord }
    | { readonly kind: "foe"; readonly thing: Fighter }
    | { readonly kind: "scenery"; readonly thing: Scenery }
  );

/** A noun for each thing in a list, which may have gaps. */
export function nounsOf(
  kind: Noun["kind"],
  things: readonly (Noun["thing"] | null)[],
): Noun[] {
  return things.flatMap((thing, index) =>
    thing ? { kind, thing, index } as Noun : []
  );
}

/** A text in the forms in which it is matched. */
interface Phrase {
  readonly plain: string;
  readonly words: Set<string>;
  /** The words without their accents. */
  readonly bare: Set<string>;
  /** Those, without the endings of plurals. */
  readonly stems: Set<string>;
}

const ORDINALS =
  "first second third fourth fifth sixth seventh eighth ninth tenth".split(" ");
/** Each thing's name and detail, kept since a line may name things thousands of times. */
const phrases = new WeakMap<object, Phrase & { detail: string }>();

/** Escaped, as it is shown, so that what the player reads can be typed. */
function phraseOf(text: string, words = wordsOf(text)): Phrase {
  const bare = words.map(withoutAccents);
  return {
    plain: canonical(escape(text)).replace(/\.$/, ""),
    words: new Set(words),
    bare: new Set(bare),
    stems: new Set(bare.map(stemOf)),
  };
}

function known(noun: Noun): Phrase & { detail: string } {
  return cached(phrases, noun.thing, () => ({
    ...phraseOf(noun.thing.name),
    detail: canonical(escape(detailOf(noun))),
  }));
}

export function isCalled({ thing }: Noun, name: string): boolean {
  return thing.name.toLowerCase() === name.toLowerCase();
}

/** A thing's name and numbers, which tell it from others of the same name. */
export function detailOf({ kind, thing }: Noun): string {
  if (kind === "scenery") return thing.name;
  if (kind !== "foe") return itemText(thing);
  const carried = belongings(thing).map(({ name }) => ` with ${name}`).join("");
  return `${thing.name} (health: ${thing.health})${carried}`;
}

function within(typed: Set<string>, name: Set<string>): boolean {
  return typed.size > 0 && typed.isSubsetOf(name);
}

function equal(typed: Set<string>, name: Set<string>): boolean {
  const spare = Number(name.has("the") && !typed.has("the"));
  return typed.size + spare === name.size && within(typed, name);
}

/** From the most exact to the least. No part of a word ever matches. */
const MATCHERS: ((typed: Phrase, name: Phrase) => boolean)[] = [
  (typed, name) => equal(typed.words, name.words),
  (typed, name) => equal(typed.bare, name.bare),
  (typed, name) => within(typed.words, name.words),
  (typed, name) => within(typed.bare, name.bare),
  (typed, name) => within(typed.stems, name.stems),
];

/** A leading article is dropped, unless a name in reach starts with it and fits. */
function typedPhrase(typed: string, inReach: readonly Noun[]): Phrase {
  const words = wordsOf(typed);
  const whole = phraseOf(typed, words);
  const first = words.findIndex((word) => !ARTICLES.includes(word));
  if (first === 0) return whole;
  const start = (first < 0 ? words.length : first) - 1;
  const kept = phraseOf(typed, words.slice(start));
  const isPartOfName = first < 0 ||
    inReach.map(known).some(({ words: [word], bare }) =>
      word === words[start] && within(kept.bare, bare)
    );
  return isPartOfName ? kept : phraseOf(typed, words.slice(first));
}

/** The nouns that fit best. `second goblin` and `3rd item` pick one. */
export function matching(
  typed: string,
  nouns: readonly Noun[],
  inReach: readonly Noun[],
): Noun[] {
  const best = (text: string): Noun[] => {
    const phrase = typedPhrase(text, inReach);
    const exact = nouns.filter((noun) =>
      [known(noun).plain, known(noun).detail].includes(phrase.plain)
    );
    if (exact.length > 0) return exact;
    const [first] = phrase.stems;
    const likely = nouns.filter((noun) => known(noun).stems.has(first));
    return MATCHERS.values()
      .map((matches) => likely.filter((noun) => matches(phrase, known(noun))))
      .find((found) => found.length > 0) ?? [];
  };
  // No name is written like this, so a walkthrough can always use it.
  const [, digits] = /^\(#(\d+)\)$/.exec(typed) ?? [];
  if (digits) return nouns.slice(Number(digits) - 1, Number(digits));
  const found = best(typed);
  const [, word = "", rest] = /^(?:the\s+)?(\w+)\s+(.+)$/is.exec(typed) ?? [];
  const place = ordinalOf(word);
  if (found.length > 0 || place === undefined) return found;
  const among = /^(item|foe|one)$/i.test(rest) ? nouns : best(rest);
  return among.slice(place, place + 1);
}

/** Where `second` or `2nd` points, from 0. */
export function ordinalOf(word: string): number | undefined {
  if (/^[1-9]\d*(st|nd|rd|th)$/i.test(word)) return parseInt(word) - 1;
  const place = ORDINALS.indexOf(word.toLowerCase());
  return place < 0 ? undefined : place;
}

/** The nouns whose details have all the typed words, as an answer may give. */
export function matchingDetail(typed: string, nouns: readonly Noun[]): Noun[] {
  const { words } = typedPhrase(typed, nouns);
  return nouns.filter((noun) => within(words, phraseOf(detailOf(noun)).words));
}

/** The first of each kind that the player could tell apart. */
export function distinct(nouns: readonly Noun[], byName = false): Noun[] {
  return firstOfEach(nouns, (noun) => {
    const { plain, detail } = known(noun);
    return byName ? plain : `${detail}\n${noun.thing.about ?? ""}`;
  });
}

/** A name for each that sets it apart from the others, if any can. */
export function labelsOf(nouns: readonly Noun[]): string[] {
  const sameName = Map.groupBy(nouns, (noun) => known(noun).plain);
  return nouns.map((noun) =>
    sameName.get(known(noun).plain)!.length > 1
      ? detailOf(noun)
      : noun.thing.name
  );
}

/** The name that `typed` would have matched, but for a slip in its words. */
export function nearMiss(
  typed: string,
  nouns: readonly Noun[],
): string | undefined {
  const words = [...typedPhrase(typed, []).bare];
  const isNear = (word: string, other: string): boolean =>
    word === other || (word.length > 2 && isNearMiss(word, other));
  return nouns.find((noun) => {
    const name = [...known(noun).bare];
    return words.length > 0 && words.length <= name.length &&
      words.every((word) => name.some((other) => isNear(word, other)));
  })?.thing.name;
}
