/** The warnings about an author's rules. */
import { SLOTS } from "../../items/character.ts";
import { isNearMiss } from "../../text/near_miss.ts";
import { quote } from "../../text/quote.ts";
import { nearMiss, nounsOf } from "../play/nouns.ts";
import { startOf } from "../play/state.ts";
import type { ProofContext } from "../prover/context.ts";
import { prove } from "../prover/prove.ts";
import { type Node, Search } from "../prover/search.ts";
import { stemOf, stemsIn } from "../world/names.ts";
import type { RoomExit } from "../world/records.ts";
import { type Condition, LOOK, type Rule } from "../world/rules.ts";
import type { World } from "../world/world.ts";
import { type Problem, problem } from "./problem.ts";
import { stranding } from "./stranding.ts";

/** The shares of the remaining effort for exploring, and for each proof. */
const EXPLORING = 0.1;
const PROVING = 0.01;
/** Comparing spellings is slow, and short words are often near each other by chance. */
const MOST_COMPARED = 500;
const SHORT_WORD = 5;

/** What shows without playing. */
export function ruleProblems(world: World): Problem[] {
  const { rules, conditions, flags } = world.rules;
  const tests = [...conditions, ...world.locks.values()];
  const tested = new Set(tests.map((test) => "flag" in test && test.flag));
  const given = new Set(world.rules.effects("gives").map(({ item }) => item));
  const unused = flags.flatMap(({ name, line }, flag) => {
    const cause = `nothing tests the flag ${quote(name)}`;
    return tested.has(flag) ? [] : problem("unused-flag", line, cause);
  });
  const neverGiven = world.hidden.flatMap((item) => {
    if (given.has(item)) return [];
    const cause = `no rule gives the hidden item ${quote(item.name)}`;
    return problem("never-given", world.lines.get(item)!, cause);
  });
  const hidden = rules.flatMap((rule) => {
    const hiders = rule.phrases.map(({ key }) => hiderOf(world, rule, key));
    if (!hiders[0] || hiders.includes(undefined)) return [];
    const cause = `this rule never fires: the rule at line ${hiders[0].line} ` +
      "is tried first, and holds whenever this one does";
    return problem("hidden-rule", rule.line, cause);
  });
  return [
    unused,
    neverGiven,
    rules.flatMap((rule) => misspeltCondition(world, rule)),
    misspelt(world),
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

function namesNoItem(line: number, phrase: string, meant: string): Problem {
  const cause = `${quote(phrase)} names no item: did you mean ${quote(meant)}?`;
  return problem("misspelt", line, cause);
}

/** The exit that led to a node, unless the player had dropped something. */
function exitInto(node: Node): RoomExit | undefined {
  const { parent, state, actions: [action] } = node;
  for (let at: Node | undefined = node; at; at = at.parent) {
    if (at.actions[0]?.kind === "drop") return undefined;
  }
  if (!parent || action.kind !== "go") return undefined;
  return { room: parent.state.room, way: action.way, to: state.room };
}

/** An earlier rule for the same phrase, all of whose conditions this rule has too. */
function hiderOf({ rules }: World, rule: Rule, key: string): Rule | undefined {
  const has = (wanted: Condition): boolean =>
    rule.conditions.some((own) =>
      own.wanted === wanted.wanted &&
      (own.kind === "flag"
        ? "flag" in wanted && own.flag === wanted.flag
        : "item" in wanted && own.item === wanted.item)
    );
  const first = rules.in(rule.room, key).find(({ conditions }) =>
    conditions.every(has)
  );
  return first === rule || key === LOOK ? undefined : first;
}

/** The rules and exits that can leave a game unwinnable without ending it, by their lines. */
export function traps(context: ProofContext): Problem[] {
  const { world, effort } = context;
  /** For each line, the first time that it led anywhere, and the first time to a dead end. */
  const suspects = new Map<number, Node[]>();
  effort.attempt(() => {
    for (const node of new Search(context, startOf(world)).nodes()) {
      const isLost = node.distance === Infinity;
      const exit = isLost && !node.rule ? exitInto(node) : undefined;
      const line = exit ? world.exitLine(exit.room, exit.way) : node.rule?.line;
      if (line === undefined || node.distance === 0) continue;
      const known = suspects.get(line) ?? [];
      if (isLost ? known[0]?.distance !== Infinity : known.length === 0) {
        suspects.set(line, [node, ...known]);
      }
    }
  }, EXPLORING);
  const answer = ({ state }: Node): string | undefined =>
    effort.attempt(() => prove(context, state).kind, PROVING);
  const isTrap = (node: Node): boolean =>
    answer(node) === "lost" && answer(node.parent!) === "won";
  return [...suspects].sort(([a], [b]) => a - b).flatMap(([line, nodes]) => {
    const node = nodes.find(isTrap);
    if (!node) return [];
    if (!node.rule) return stranding(world, exitInto(node)!);
    const cause = "this rule can leave the game unwinnable without ending it";
    return problem("trap", line, cause);
  });
}
