/** Puts an author's phrase and a player's command into a form in which they can be compared. */
import { append } from "../../text/collections.ts";
import { wayOfCommand } from "../play/directions.ts";
import { splitVerb, type Verb, VERBS } from "../play/verbs.ts";
import { ARTICLES, canonical, withoutAccents, wordsOf } from "./names.ts";

export interface Phrase {
  /** As it was written. */
  readonly text: string;
  /** One of the game's verbs, or else the first word. */
  readonly verb: string;
  /** The words after the verb, without articles or accents. */
  readonly words: readonly string[];
  /** It is equal for two phrases that have one verb and name the same things. */
  readonly key: string;
}

export const PREPOSITIONS: ReadonlySet<string> = new Set(
  "to with using in on at about for from of off under over through behind and or"
    .split(" "),
);
const SAME_AS: Record<string, string> = {
  into: "in",
  inside: "in",
  onto: "on",
  upon: "on",
  using: "with",
};

/** The key of a verb on one item or foe. */
export function keyFor(verb: string, name: string): string {
  return `${verb} @${canonical(name)}`;
}

function plainWords(text: string): string[] {
  // The last word is never an article, since an item may be called "Key A".
  return wordsOf(text).map(withoutAccents)
    .filter((word, i, all) => !ARTICLES.includes(word) || i === all.length - 1)
    .map((word) => Object.hasOwn(SAME_AS, word) ? SAME_AS[word] : word);
}

interface Name {
  readonly id: string;
  readonly words: ReadonlySet<string>;
}

/** Some things' names, indexed by their words. */
export class Lexicon {
  readonly #ids: ReadonlySet<string>;
  readonly #byWord = new Map<string, Name[]>();

  constructor(things: readonly { readonly name: string }[]) {
    this.#ids = new Set(things.map(({ name }) => canonical(name)));
    for (const id of this.#ids) {
      const name = { id, words: new Set(plainWords(id)) };
      for (const word of name.words) append(this.#byWord, word, name);
    }
  }

  /** The names that have all of these words. */
  having(words: readonly string[]): Name[] {
    return (this.#byWord.get(words[0]) ?? [])
      .filter((name) => words.every((word) => name.words.has(word)));
  }

  /** The names that some words mean. A whole name is preferred to a part of one. */
  meantBy(words: readonly string[]): string[] {
    const names = this.having(words);
    const { size } = new Set(words);
    const whole = names.filter((name) => name.words.size === size);
    return (whole.length > 0 ? whole : names).map(({ id }) => id);
  }

  phraseOf(text: string): Phrase {
    const way = wayOfCommand(text);
    if (way) return { text, verb: "go", words: [way], key: `go ${way}` };
    const split = splitVerb(text);
    const [first = text, ...words] = split
      ? [split[0], ...plainWords(split[1])]
      : plainWords(text);
    const verb = first === "look" && words.length > 0 ? "examine" : first;
    const isName = split && this.#ids.has(canonical(split[1]));
    if (isName) return { text, verb, words, key: keyFor(verb, split[1]) };
    const parts = partsOf(words, (run) => this.meantBy(run));
    const key = [verb, ...parts.map((part) => part.join("|"))].join(" ");
    return { text, verb, words, key };
  }
}

/**
 * Whether a command fits a phrase although their keys differ. `pull lever` fits
 * `pull red lever` if one of the lexicons has a name with all of those words.
 */
export function fitsLoosely(
  command: Phrase,
  phrase: Phrase,
  lexicons: readonly Lexicon[],
): boolean {
  if (familyOf(command.verb) !== familyOf(phrase.verb)) return false;
  const namesOf = (run: string[]): string[] =>
    lexicons.flatMap((lexicon) => lexicon.having(run)).map(({ id }) => id);
  const typed = partsOf(command.words, namesOf);
  const written = partsOf(phrase.words, namesOf);
  return typed.length === written.length &&
    typed.every((part, i) =>
      !new Set(part).isDisjointFrom(new Set(written[i]))
    );
}

/** Verbs that are near in meaning have one family. */
export function familyOf(verb: string): string {
  return VERBS[verb as Verb]?.like ?? verb;
}

/** Each part is the things that the longest run of words names, or else one word. */
function partsOf(
  words: readonly string[],
  namesOf: (run: string[]) => string[],
): string[][] {
  const parts: string[][] = [];
  for (let start = 0; start < words.length;) {
    let [part, next] = [[words[start]], start + 1];
    const last = PREPOSITIONS.has(words[start]) ? start : words.length;
    for (let end = next; end <= last; end++) {
      const run = words.slice(start, end);
      const names = namesOf(run);
      if (names.length === 0 || new Set(run).size < run.length) break;
      if (!PREPOSITIONS.has(words[end - 1])) {
        [part, next] = [names.map((id) => `@${id}`), end];
      }
    }
    parts.push(part);
    start = next;
  }
  return parts;
}
