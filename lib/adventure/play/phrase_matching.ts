/** Finds the author's phrase that a player's command means. */
import { stemsIn } from "../world/names.ts";
import { fitsLoosely, Lexicon, type Phrase } from "../world/phrases.ts";
import { isTyped } from "../world/rules.ts";
import type { Action } from "./actions.ts";
import {
  nearWordings,
  rewordings,
  splitTool,
  withToolLast,
} from "./rewordings.ts";
import { holds, ruleFor } from "./rules.ts";
import { HANDS, isMentioned, type Surroundings } from "./surroundings.ts";
import { splitVerb } from "./verbs.ts";

/** The action for an author's phrase that a command fits, if its rule would fire. */
export function phraseAction(
  here: Surroundings,
  command: string,
): Action | undefined {
  if (here.world.rules.in(here.state.room).length === 0) return undefined;
  const phrase = phraseFor(here, command) ?? shorterPhrase(here, command);
  return phrase && { kind: "phrase", phrase: phrase.text };
}

/** A player may name a tool or a person that the author took for granted. */
function shorterPhrase(
  here: Surroundings,
  command: string,
): Phrase | undefined {
  const [rest, tool] = splitTool(withToolLast(command));
  if (tool) {
    const phrase = phraseFor(here, rest);
    return phraseFor(here, `${rest} with ${tool}`) ??
      (phrase && isToolFor(here, phrase, tool) ? phrase : undefined);
  }
  const [verb] = splitVerb(command) ?? [];
  const [gift, whom] = command.split(/\sto\s/i);
  const isGift = whom && (verb === "give" || verb === "show");
  const phrase = isGift && phraseFor(here, gift);
  if (!phrase) return undefined;
  const namesAnother = ruleFor(here.state, phrase.key)!.phrases
    .some(({ words }) => words.includes("to"));
  const isHere = /^(him|her|them)$/i.test(whom) ||
    here.has(whom, [...here.foes, ...here.scenery]) ||
    isMentioned(whom, here.description);
  return isHere && !namesAnother ? phrase : undefined;
}

/** The phrase that some wording of the whole command fits, if its rule would fire. */
export function phraseFor(
  here: Surroundings,
  command: string,
): Phrase | undefined {
  const { world: { rules }, state } = here;
  const isCarried = (name: string): boolean => here.has(name, here.carried);
  const same = [command, ...withoutPronoun(here, command)]
    .flatMap((text) => [text, ...rewordings(text, isCarried)]);
  // If the author has a rule for these very words, then they mean nothing else.
  const isAuthors = rules.hasKey(rules.phraseOf(command).key);
  const near = isAuthors ? [] : same.flatMap(nearWordings);
  for (const text of new Set([...same, ...near])) {
    const typed = rules.phraseOf(text);
    const phrases = ruleFor(state, typed.key)?.phrases;
    const phrase = phrases?.find(({ key }) => key === typed.key) ??
      looseFit(here, typed);
    if (phrase) return phrase;
  }
}

/** If a rule tests for tools, an item must be one of them. Anything else need only be mentioned. */
function isToolFor(here: Surroundings, phrase: Phrase, tool: string): boolean {
  const { conditions, effects } = ruleFor(here.state, phrase.key)!;
  const written = stemsIn(phrase.text);
  const tested = conditions.flatMap((each) =>
    each.wanted && "item" in each ? each.item : []
  );
  const needsTool = tested.some(({ name }) =>
    stemsIn(name).isDisjointFrom(written)
  );
  const items = here.find(tool, [...here.carried, ...here.lying]);
  if (items.length > 0 || HANDS.test(tool)) {
    return !needsTool ||
      items.some(({ thing }) => tested.some((it) => it.name === thing.name));
  }
  const prose = [
    here.description,
    ...here.scenery.map(({ thing }) => thing.about),
    ...effects.map((effect) => effect.kind === "say" ? effect.text : ""),
  ];
  return here.has(tool) || isMentioned(tool, prose.join(" "));
}

/** `it` is the last thing named, but `him` may be anybody here. */
function withoutPronoun(here: Surroundings, command: string): string[] {
  const [pronoun] = /\b(it|them|him|her)\b/i.exec(command) ?? [];
  if (!pronoun) return [command];
  const people = /^h/i.test(pronoun) ? [...here.foes, ...here.scenery] : [];
  const things = [...here.recent.slice(0, 1), ...people.map((p) => p.thing)];
  const word = new RegExp(`\\b${pronoun}\\b`);
  return [
    ...things.map(({ name }) => command.replace(word, () => name)),
    command,
  ];
}

function looseFit(here: Surroundings, typed: Phrase): Phrase | undefined {
  const { world, state } = here;
  // `take key` means a key that is here, rather than a rule about another key.
  const isOnThing = ["take", "drop", "examine"].includes(typed.verb) &&
    here.namedIn(typed.text).some(({ kind }) => kind !== "scenery");
  if (isOnThing) return undefined;
  const names = [world.rules.lexicon, new Lexicon(world.scenery(state.room))];
  return world.rules.in(state.room).values()
    .flatMap((rule) => holds(rule, state) ? rule.phrases : [])
    .find((phrase) => isTyped(phrase) && fitsLoosely(typed, phrase, names));
}
