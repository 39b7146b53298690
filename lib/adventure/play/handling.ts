/** The meaning of the verbs for items: take, drop, equip and their like. */
import { belongings } from "../world/fighter.ts";
import { isGear } from "../world/item.ts";
import { type Action, type Refusal, refusal, takeOrDrop } from "./actions.ts";
import { act, chooseOne, type Intent, refuse, reply } from "./intent.ts";
import { partsOf, selection } from "./lists.ts";
import { distinct, isCalled, type Noun, nounsOf } from "./nouns.ts";
import { phraseAction } from "./phrase_matching.ts";
import { foesOf } from "./state.ts";
import type { Surroundings } from "./surroundings.ts";
import type { Verb } from "./verbs.ts";

/** The verbs that take several things at once. */
type Handling = "take" | "drop";

const ALL = /^(?:all|everything)(?:\s+(?:but|except(?:\s+for)?)\s+(.+))?$/is;

export function take(here: Surroundings, typed: string): Intent {
  const isGettingOn = /^(on|onto|off)\s/i.test(typed) && !here.has(typed);
  if (isGettingOn) return usualReply("ride");
  const withoutSource = typed.replace(/\s(from|out of|off|with)\s.*/is, "");
  return handle(here, "take", here.has(typed) ? typed : withoutSource);
}

export function drop(here: Surroundings, typed: string): Intent {
  return handle(here, "drop", typed);
}

export function equip(here: Surroundings, typed: string): Intent {
  const items = [...here.carried, ...here.lying];
  const [first = typed, second] = partsOf(here, typed, items);
  const action = ({ index }: Noun): Action => ({ kind: "equip", slot: index });
  return withCarried(here, first, (one) => {
    if (second === undefined) return act(action(one));
    return withCarried(here, second, (two) => act(action(one), action(two)));
  });
}

/** `use` equips an item. On anything else, only an author's rule could give it a meaning. */
export function use(here: Surroundings, typed: string): Intent {
  const [name] = typed.split(/\s(?:on|with|in)\s/i, 1);
  const [noun] = here.find(name);
  const isItem = noun?.kind === "carried" || noun?.kind === "lying";
  const isEquipping = !noun || (isItem && (name === typed || here.has(typed)));
  const isPlain = isItem && !isGear(noun.thing);
  const mayHaveRule = here.world.rules.affectsPlay && (isPlain || !isEquipping);
  const { rules } = here.world;
  const isAuthors = rules.hasKey(rules.phraseOf(`use ${typed}`).key);
  if (mayHaveRule) return refuse(isAuthors ? "not-now" : "use-how");
  return isEquipping ? equip(here, typed) : refuse("no-effect");
}

/** Putting a thing on the floor drops it. Only an author's rule can put it anywhere else. */
export function put(here: Surroundings, typed: string): Intent {
  const [, name] =
    /^(.+?)\s+(?:here|on\s+(?:the\s+)?(?:floor|ground))$/is.exec(typed) ?? [];
  if (name) return drop(here, name);
  const [thing] = here.has(typed) ? [typed] : typed.split(PREPOSITION);
  return withCarried(here, thing, () => usualReply("put"));
}

export const PREPOSITION =
  /(?:^|\s)(?:to|with|using|in|into|inside|on|onto|at|about|for|from|under|over|through)\s+/i;

export function usualReply(verb: Verb): Intent {
  return refuse("no-effect", { verb });
}

/** `remove` of something that isn't carried is a way to take it. */
export function unequip(here: Surroundings, typed: string): Intent {
  const carried = here.find(typed, here.carried);
  if (carried.length === 0) return take(here, typed);
  // Equipped items come last among those that are carried.
  const noun = carried.at(-1)!;
  return { ...act({ kind: "unequip", slot: noun.index }), about: [noun] };
}

/** Calls `then` with an item that the player must be carrying. */
export function withCarried(
  here: Surroundings,
  typed: string,
  then: (noun: Noun) => Intent,
): Intent {
  const carried = here.find(typed, here.carried);
  if (carried.length > 0) return chooseOne(carried, then);
  const lying = here.find(typed, here.lying);
  if (lying.length === 0) return reply(missing(here, "drop", typed));
  return chooseOne(lying, (it) => refuse("not-taken", { name: it.thing.name }));
}

function handle(here: Surroundings, verb: Handling, typed: string): Intent {
  const nouns = nounsFor(here, verb);
  const [isAll, exceptions = ""] = ALL.exec(typed) ?? [];
  const named = here.find(typed, nouns);
  // An item may be called "All", but "All-seeing eye" is not meant by it.
  if (!isAll || named.some((noun) => isCalled(noun, typed))) {
    const parts = named.length > 0 ? [] : partsOf(here, typed, nouns);
    return gather(here, verb, parts.length > 0 ? parts : [typed], []);
  }
  const rest = new Set(nouns);
  for (const part of new Set(partsOf(here, exceptions, nouns))) {
    const { found, count } = selection(here, part, nouns);
    if (found.length === 0) return reply(missing(here, verb, part));
    for (const noun of found.slice(0, count)) rest.delete(noun);
  }
  const about = [...rest].sort((a, b) => a.index - b.index);
  return { ...act(takeOrDrop(verb, about.map(({ index }) => index))), about };
}

function nounsFor(here: Surroundings, verb: Handling): Noun[] {
  return verb === "take" ? here.lying : here.carried;
}

function missing(here: Surroundings, verb: Handling, typed: string): Refusal {
  if (verb === "drop") return here.missing("not-carried", typed, here.carried);
  const others = [...here.carried, ...here.foes, ...here.scenery];
  const [other] = selection(here, typed, others).found;
  if (!other) {
    const holder = foesOf(here.state).find((foe) =>
      here.has(typed, nounsOf("lying", belongings(foe)))
    );
    return holder
      ? refusal("foe-has-it", { name: holder.name })
      : here.missing("no-such-item", typed, here.lying);
  }
  const reason = other.kind === "carried" ? "already-carried" : "scenery";
  return refusal(reason, { name: other.thing.name });
}

/** Finds the things in a list, and acts on those before the first unknown name. */
function gather(
  here: Surroundings,
  verb: Handling,
  parts: string[],
  earlier: Noun[],
): Intent {
  const chosen = new Set(earlier);
  const actions: Action[] = [];
  const outcomes: Refusal[] = [];
  for (const [i, part] of parts.entries()) {
    const left = nounsFor(here, verb).filter((noun) => !chosen.has(noun));
    const { found, count } = selection(here, part, left);
    if (count === undefined && distinct(found).length > 1) {
      const rest = parts.slice(i + 1);
      return chooseOne(
        found,
        (noun) => gather(here, verb, rest, [...chosen, noun]),
      );
    }
    for (const noun of found.slice(0, count ?? 1)) chosen.add(noun);
    if (found.length > 0) continue;
    // An author's rule applies wherever the thing is.
    const phrase = phraseAction(here, `${verb} ${part}`);
    if (!phrase) {
      outcomes.push(missing(here, verb, part));
      break;
    }
    actions.push(phrase);
  }
  const about = [...chosen];
  if (about.length > 0) {
    actions.unshift(takeOrDrop(verb, about.map(({ index }) => index)));
  }
  return { about, outcomes, ...actions.length > 0 && { actions } };
}
