/** The warnings about an author's rules. */
import { SLOTS } from "../../items/character.ts";
import { isNearMiss } from "../../text/near_miss.ts";
import { quote } from "../../text/quote.ts";
import { nearMiss, nounsOf } from "../play/nouns.ts";
import { canonical, stemOf, stemsIn } from "../world/names.ts";
import { Lexicon } from "../world/phrases.ts";
import {
  type Condition,
  isSameQuestion,
  LOOK,
  type Rule,
} from "../world/rules.ts";
import type { World } from "../world/world.ts";
import { type Problem, problem } from "./problem.ts";

/** Comparing spellings is slow, and short words are often near each other by chance. */
const MOST_COMPARED = 500;
const SHORT_WORD = 5;
/** One can do these about a thing that is not there. */
const SPEECH = ["ask", "buy", "make", "say", "tell", "think"];

/** What shows without playing. */
export function ruleProblems(world: World): Problem[] {
  const { rules, conditions, flags } = world.rules;
  const tests = [...conditions, ...world.locks.values()];
  const tested = new Set(tests.map((test) => "flag" in test && test.flag));
  const given = new Set(world.rules.supplied);
  const unused = flags.flatMap(({ name, line }, flag) => {
    const cause = `nothing tests the flag ${quote(name)}`;
    return tested.has(flag) ? [] : problem("unused-flag", line, cause);
  });
  const neverGiven = world.hidden.flatMap((item) => {
    if (given.has(item)) return [];
    const cause = `no rule gives or puts the hidden item ${quote(item.name)}`;
    return problem("never-given", world.lines.get(item)!, cause);
  });
  const hidden = rules.flatMap((rule) => {
    const hiders = rule.phrases.map(({ key }) => hiderOf(world, rule, key));
    if (!hiders[0] || hiders.includes(undefined)) return [];
    const [own] = rule.phrases;
    const other = hiders[0].phrases.find(({ key }) => key === own.key) ?? own;
    const same = canonical(other.text) === canonical(own.text)
      ? ""
      : `${quote(own.text)} means the same as ${quote(other.text)}, and `;
    const cause =
      `this rule never fires: ${same}the rule at line ${hiders[0].line} ` +
      "is tried first, and holds whenever this one does";
    return problem("hidden-rule", rule.line, cause);
  });
  return [
    unused,
    neverGiven,
    rules.flatMap((rule) => misspeltCondition(world, rule)),
    misspelt(world),
    rules.flatMap((rule) => untestedItem(world, rule)),
    hidden,
  ].flat();
}

/** A rule on taking or dropping nearly an item's name would wait for that very slip. */
function misspelt({ items, rules: { rules, lexicon } }: World): Problem[] {
  const nouns = nounsOf("lying", items.slice(0, MOST_COMPARED));
  return rules.flatMap(({ line, phrases }) =>
    phrases.map((p) => ({ line, ...p }))
  )
    .filter(({ verb }) => verb === "take" || verb === "drop")
    .filter(({ words }) => lexicon.having(words).length === 0)
    .slice(0, MOST_COMPARED)
    .flatMap(({ line, text, words }) => {
      const isLong = words.join("").length > SHORT_WORD;
      const meant = isLong && nearMiss(words.join(" "), nouns);
      return meant ? namesNoItem(line, text, meant) : [];
    });
}

/** A phrase nearly names an item that its own rule tests, as `on turn Crnak` with `if Crank`. */
function misspeltCondition({ rules }: World, rule: Rule): Problem[] {
  const written = new Set(
    rule.phrases.flatMap(({ words }) => words.map(stemOf)),
  );
  const items = rule.conditions.flatMap((c) => "item" in c ? c.item : []);
  return items.slice(0, SLOTS).flatMap(({ name }) => {
    // Only its last word is compared, since "story" is no slip for "Storm lamp".
    const noun = [...stemsIn(name)].at(-1) ?? "";
    if (noun.length < SHORT_WORD || written.has(noun)) return [];
    const isSlip = (word: string): boolean =>
      isNearMiss(stemOf(word), noun) &&
      rules.lexicon.having([word]).length === 0;
    const phrase = rule.phrases.find(({ verb, words }) =>
      verb !== "take" && verb !== "drop" && words.some(isSlip)
    );
    return phrase ? namesNoItem(rule.line, phrase.text, name) : [];
  });
}

/** A rule that does something with an item, and fires even before the player has found it. */
function untestedItem(world: World, rule: Rule): Problem[] {
  const { conditions, effects, phrases: [{ verb, words }], room, line } = rule;
  // Whatever a rule waits for may show that the item has been found.
  const mayBeFound = conditions.some(({ wanted }) => wanted);
  const onlySays = effects.every(({ kind }) => kind === "say");
  if (mayBeFound || onlySays || SPEECH.includes(verb)) return [];
  const scenery = new Lexicon(room === null ? [] : world.scenery(room));
  const [id, other] = world.rules.lexicon.meantBy(words);
  if (!id || other || scenery.having(words).length > 0) return [];
  const item = world.items.find((each) => each.id === id);
  if (!item) return [];
  const isAtHand = world.homes[item.serial] === room &&
    !world.hidden.includes(item);
  const isMentioned = [...conditions, ...effects].some((part) =>
    "item" in part && part.item === item && part.kind !== "takes"
  );
  if (isAtHand || isMentioned) return [];
  const cause = `this rule names ${quote(item.name)}, but fires even when ` +
    `that is somewhere else: add ${quote(`if ${item.name} here`, 60)}`;
  return [problem("untested-item", line, cause)];
}

function namesNoItem(line: number, phrase: string, meant: string): Problem {
  const cause = `${quote(phrase)} names no item: did you mean ${quote(meant)}?`;
  return problem("misspelt", line, cause);
}

/** An earlier rule for the same phrase, all of whose conditions this rule has too. */
function hiderOf({ rules }: World, rule: Rule, key: string): Rule | undefined {
  const has = (wanted: Condition): boolean =>
    rule.conditions.some((own) =>
      own.wanted === wanted.wanted && isSameQuestion(own, wanted)
    );
  const first = rules.in(rule.room, key).find(({ conditions }) =>
    conditions.every(has)
  );
  return first === rule || key === LOOK ? undefined : first;
}
