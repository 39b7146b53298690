/** Puts what h² has found into words: which two things never come together, and why. */
import { append } from "../../text/collections.ts";
import { quote } from "../../text/quote.ts";
import type { Pairs, Pass } from "../prover/pairs/pairs.ts";
import type { Transition } from "../prover/pairs/transitions.ts";
import type { Choice, Variable } from "../prover/pairs/variables.ts";
import type { Known } from "../prover/places.ts";
import type { Claim } from "../prover/planning_graph.ts";
import { keyFor } from "../world/phrases.ts";
import type { World } from "../world/world.ts";
import { claimOf, type Clash, describe } from "./clash_words.ts";
import { inWords } from "./missing_links.ts";
import { lineOfBar, named, type Problem, unwinnable } from "./problem.ts";

const MOST_FOLLOWED = 3000;

/** A clash in what a transition needs, and the first pair on the way to it from a win. */
interface Obstacle {
  readonly transition: Transition;
  readonly clash: Clash;
  readonly first?: Obstacle;
  /** Whether it is never true, and no other obstacle is the reason. */
  isRoot: boolean;
}

/** The line to blame, and what is wrong with it. */
type Slip = { line: number; text: string };

/** For a world that the pairs show to be lost. */
export function clashCause(world: World, pairs: Pairs): Problem {
  const pass = pairs.passes.at(-1)!;
  const atStart = pass.table.clashIn(pairs.start);
  if (atStart) return startCause(world, pairs, atStart);
  const obstacles = obstaclesIn(pairs, pass);
  const roots = obstacles.filter(({ isRoot }) => isRoot);
  for (const root of roots) {
    const slip = slipBehindRoot(world, pairs, claimOf(root.clash[0]));
    if (!slip) continue;
    return unwinnable(
      slip.line,
      `${neverMet(world, root)}, since ${slip.text}`,
    );
  }
  for (const obstacle of obstacles) {
    const [a, b] = obstacle.clash;
    const slip = b &&
      (slipBehind(world, pass, a, b) ?? slipBehind(world, pass, b, a));
    if (!slip) continue;
    const need = neverMet(world, obstacle.first ?? obstacle);
    return unwinnable(slip.line, `${need}, since ${slip.text}`);
  }
  const obstacle = obstacles.find(({ clash }) => clash[1]) ??
    roots.find(({ clash }) => claimOf(clash[0]).kind !== "left") ??
    obstacles.at(-1);
  const line = obstacle && lineOf(world, obstacle.transition);
  const why = obstacle ? neverMet(world, obstacle) : "nothing leads to a win";
  return unwinnable(line ?? world.winningLine!, why);
}

/** Something must change before a win, and the game is lost wherever it does. */
function startCause(
  world: World,
  { transitions }: Pairs,
  clash: Clash,
): Problem {
  const why = `no game can be won with ${
    describe(world, clash)
  }, as it is at the start`;
  const [[value]] = clash;
  const change = transitions.find(({ rule, needs, makes }) =>
    rule && makes.get(value.variable)?.includes(value) === false &&
    needs.get(value.variable)?.includes(value) !== false
  );
  return change && clash.length === 1
    ? unwinnable(
      change.rule!.line,
      `${why}, nor once this rule has changed that: is there a way back from here?`,
    )
    : unwinnable(world.winningLine!, why);
}

/** What is so in a state and rules out every win, if the pairs show that. */
export function whyRuledOut(
  world: World,
  pairs: Pairs,
  known: Known,
): string | undefined {
  const choices = pairs.variables.choicesIn(known);
  // One fact is plainer than two, and the earliest pass has the most direct cause.
  const [clash] = pairs.passes.map(({ table }) => table.clashIn(choices))
    .filter((clash) => clash !== undefined)
    .sort((a, b) => a.length - b.length);
  return clash && `no game can be won with ${describe(world, clash)}`;
}

/** From the wins, back through whatever would mend each clash. The nearest come first. */
function obstaclesIn({ transitions }: Pairs, { table }: Pass): Obstacle[] {
  const makers = new Map<Variable, Transition[]>();
  for (const transition of transitions.filter(({ wins }) => !wins)) {
    for (const variable of transition.makes.keys()) {
      append(makers, variable, transition);
    }
  }
  const found = new Map<string, Obstacle>();
  function add(
    transition: Transition,
    kept?: Choice,
    first?: Obstacle,
  ): void {
    const needs = new Map(transition.needs);
    if (kept) {
      const { variable } = kept[0];
      const made = transition.makes.get(variable);
      const left = shared(kept, made ?? needs.get(variable) ?? kept);
      if (left.length === 0) return;
      if (!made) needs.set(variable, left);
    }
    const clash = table.clashIn([...needs.values()]);
    const key = clash?.flat().map(({ index }) => index).join();
    if (key && !found.has(key)) {
      found.set(key, { transition, clash: clash!, first, isRoot: !clash![1] });
    }
  }

  for (const transition of transitions) if (transition.wins) add(transition);
  // The map grows as it is read, so it is the queue.
  for (const obstacle of found.values().take(MOST_FOLLOWED)) {
    const { clash, first = clash[1] && obstacle } = obstacle;
    for (const [at, choice] of clash.entries()) {
      const { variable } = choice[0];
      for (const maker of makers.get(variable) ?? []) {
        if (!shared(choice, maker.makes.get(variable)!)[0]) continue;
        add(maker, clash[1 - at], first);
        // It is no reason that an item can't be taken from where it never lies.
        const from = variable.item && maker.needs.get(variable);
        if (!from || table.allows(from, from)) obstacle.isRoot = false;
      }
    }
  }
  return [...found.values()];
}

/** The rule that keeps an item or a flag from ever changing. */
function slipBehindRoot(
  { rules }: World,
  { transitions }: Pairs,
  { kind, flag, item, room }: Claim,
): Slip | undefined {
  if (kind === "left") {
    const [dropping] = rules.in(room!, keyFor("drop", item!.id));
    const puts = quote(`puts ${item!.name}`, 60);
    const hasPuts = dropping?.effects.some(({ kind }) => kind === "puts");
    return !dropping || hasPuts ? undefined : {
      line: dropping.line,
      text: `this rule replaces dropping it, and has no ${puts}`,
    };
  }
  const tried = new Set(transitions.map(({ rule }) => rule));
  const dead = rules.rules.find((rule) =>
    !tried.has(rule) && rule.effects.every(({ kind }) => kind !== "loses") &&
    rule.effects.some((effect) =>
      "flag" in effect
        ? effect.flag === flag
        : "item" in effect && effect.item === item
    )
  );
  if (dead) {
    const places = dead.conditions.flatMap((each) =>
      each.wanted && "item" in each && each.kind !== "here" ? each.item : []
    );
    const twice = places.find((item, at) => places.indexOf(item) < at);
    const why = twice
      ? `it needs ${quote(twice.name)} in two places at once`
      : "its if lines can't all hold, or an earlier rule always does";
    return { line: dead.line, text: `this rule never fires: ${why}` };
  }
  const [taking] = item ? rules.withKey(keyFor("take", item.id)) : [];
  const gives = quote(`gives ${item?.name}`, 60);
  return taking && {
    line: taking.line,
    text: `a rule always replaces taking it, and none has ${gives}`,
  };
}

/** The line after which `lost` is false for good, as it must be before `wanted` is true. */
function slipBehind(
  world: World,
  { table, live }: Pass,
  lost: Choice,
  wanted: Choice,
): Slip | undefined {
  const { variable } = lost[0];
  const valuesWith = ({ values }: Variable): Choice =>
    values.filter((value) => table.allows([value], wanted));
  const stuck = valuesWith(variable);
  const changes = [...live].filter(({ makes, wins }) =>
    !wins && makes.has(variable)
  );
  const staysStuck = ({ makes }: Transition): boolean =>
    makes.get(variable)!.every((value) => stuck.includes(value));
  const needsOf = ({ needs }: Transition): Choice[] => [...needs.values()];
  if (
    changes.some((one) =>
      !staysStuck(one) && !table.clashIn([...needsOf(one), stuck])
    )
  ) return;

  // Of the ways in, the one to blame is that whose other effects are wanted.
  const gain = ({ makes }: Transition): number =>
    [...makes].filter(([other, made]) =>
      valuesWith(other).every((value) => made.includes(value))
    ).length;
  const [{ rule, makes } = changes[0]] = changes.filter(staysStuck)
    .filter(({ needs }) =>
      (needs.get(variable) ?? variable.values).some((value) =>
        !stuck.includes(value)
      )
    )
    .sort((a, b) => gain(b) - gain(a));
  const made = makes.get(variable)!;
  if (!variable.item && variable.flag === undefined) {
    const room = made[0].is as number;
    const text = world.exits(room).length === 0
      ? `${named(world, room)} has no exit`
      : `there is no way back from ${named(world, room)}`;
    return { line: world.roomLines[room], text };
  }
  const text = made[0].is === "hidden"
    ? `this rule uses up ${quote(variable.item!.name)}`
    : `this rule leaves ${describe(world, [made])} for good`;
  return rule && { line: rule.line, text };
}

function neverMet(world: World, { clash, transition }: Obstacle): string {
  if (!clash[1]) return inWords(world, claimOf(clash[0]))!.never;
  const line = lineOf(world, transition);
  const who = line === undefined ? "a win" : `line ${line}`;
  return `${who} needs ${describe(world, clash)}, which never come together`;
}

function lineOf(world: World, { rule, exit }: Transition): number | undefined {
  if (rule || !exit) return rule?.line;
  return lineOfBar(world, exit.room, exit.way);
}

function shared(first: Choice, second: Choice): Choice {
  return first.filter((value) => second.includes(value));
}
