/** What may come next in a half-typed line of an adventure. */
import { DIRECTIONS, OPERATIONS } from "../../game/rules.ts";
import { wayName } from "../../rooms/compass.ts";
import { type Completion, completionOf } from "../../text/completion.ts";
import { escape } from "../../text/quote.ts";
import type { Noun } from "./nouns.ts";
import { parseSentence, VERBS } from "./sentences.ts";
import type { Surroundings } from "./surroundings.ts";

export function completeSentence(here: Surroundings, line: string): Completion {
  const { world, state } = here;
  const ways = world.exits(state.room).map(({ way }) => wayName(way));
  const lower = (words: readonly string[]): string[] =>
    words.map((w) => w.toLowerCase());
  const operations = state.attempt ? lower(OPERATIONS) : [];
  const start = line.match(/^(?:.*(?:[.;]|\sthen\s))?\s*/is)![0].length;
  const verb = /^(?:(?:look at|pick up|put down|put on)|\S+)\s+/i.exec(
    line.slice(start),
  )?.[0];
  if (!verb) {
    return completionOf(line, start, [...operations, ...ways, ...VERBS]);
  }

  const afterVerb = start + verb.length;
  if (operations.includes(verb.trim().toLowerCase())) {
    return completionOf(line, afterVerb, lower(DIRECTIONS));
  }
  const [listed] = line.slice(afterVerb).match(
    /^(?:.*(?:,|\s(?:and|but|with)\s))?\s*(?:the\s+)?/is,
  )!;
  const sentence = parseSentence(`${verb}north`, false);
  const names = (nouns: readonly Noun[]): string[] =>
    nouns.map(({ thing }) => escape(thing.name));
  const choices: Record<string, string[]> = {
    go: ways,
    unlock: ways,
    examine: [...names(here.all), ...ways],
    take: names(here.lying),
    drop: names(here.carried),
    equip: names(here.carried),
    attack: names(here.foes),
    shoot: [...ways, ...names(here.foes)],
  };
  const words = /\bwith\s+(the\s+)?$/i.test(listed)
    ? names(here.carried)
    : choices["verb" in sentence ? sentence.verb : ""] ?? [];
  const at = afterVerb + listed.length;
  const whole = completionOf(line, at, words);
  if (whole.choices.length > 0) return whole;
  // Any word of a name will do, so `take kn` finds a Kitchen knife.
  const lastWord = Math.max(at, line.lastIndexOf(" ") + 1);
  return completionOf(line, lastWord, words.flatMap((name) => name.split(" ")));
}
