/** Says why a world can't be won, in its author's terms. */
import { SLOTS } from "../../items/character.ts";
import { sum } from "../../text/collections.ts";
import { list } from "../../text/english.ts";
import { quote } from "../../text/quote.ts";
import { foesOf, startOf } from "../play/state.ts";
import type { ProofContext } from "../prover/context.ts";
import { placesOf } from "../prover/places.ts";
import type { Fact, Operator } from "../prover/planning_graph.ts";
import type { Situation } from "../prover/situation.ts";
import { armorOf, type Fighter } from "../world/fighter.ts";
import { keyFor } from "../world/phrases.ts";
import type { DoorPuzzle } from "../world/records.ts";
import { ANYTHING, type Rule } from "../world/rules.ts";
import { towards } from "../world/ways.ts";
import type { World } from "../world/world.ts";
import { clashCause } from "./clashes.ts";
import { inWords, missingLinks } from "./missing_links.ts";
import { keyProblems, routeProblems } from "./layout_problems.ts";
import {
  lineOfBar,
  named,
  type Problem,
  problem,
  unwinnable,
} from "./problem.ts";
import { Reach } from "./reach.ts";

const MOST_CAUSES = 20;
const MOST_LINKS = 3;

/** `seen` has the situations that the search came to. */
export function whyLost(
  context: ProofContext,
  seen: readonly Situation[],
): Problem[] {
  const { world, relaxation } = context;
  if (world.winningLine === undefined) return [unwinnable(1, "it has no goal")];
  const reach = new Reach(world);
  if (!reach.hasGoal) {
    const goals = routeProblems(world, reach).filter((p) => p.kind === "goal");
    const keys = keyProblems(world, reach);
    return [...keys.take(MOST_CAUSES), ...goals.take(MOST_CAUSES)];
  }
  const start = startOf(world);
  relaxation.explore(start, placesOf(start));
  const isHopeless = relaxation.won.supporter === undefined;
  if (!isHopeless) context.findPairs(1);
  if (!isHopeless && context.pairs?.isLost) {
    return [clashCause(world, context.pairs)];
  }
  const rooms = new Set(seen.flatMap(({ region }) => region.rooms));
  if (!isHopeless) relaxation.recall(seen, rooms);
  const links = missingLinks(relaxation.won);
  const { fact, operator } = links[0];
  const { task } = operator ?? {};
  const fight = links.find(({ fact }) => fact.kind === "beaten");
  if (fight && fight === links.find(({ fact }) => fact.kind !== "compound")) {
    return [fightCause(world, fight.fact.room!, isHopeless ? [] : seen)];
  }
  if (fact.kind === "solved" && isHopeless) {
    return [unsolvable(world.puzzle(fact.room!, fact.way!)!)];
  }
  const line = links.values().map((link) => lineOf(world, link.operator))
    .find(Boolean) ?? world.winningLine;
  const isPlaced = task?.kind === "rule" || task?.room !== undefined;
  if (
    task && isPlaced &&
    operator!.needs.every((need) => need.supporter !== undefined)
  ) {
    return [deadEndCause(context, seen, line, operator!)];
  }
  const reasons = links.flatMap(({ fact }, at) =>
    fact.blocker
      ? blockedBy(world, fact, links[at + 1].operator!)
      : inWords(world, fact)?.never ?? []
  );
  const why = [...new Set(reasons)].slice(0, MOST_LINKS).join(", and so ");
  return [unwinnable(line, why || "nothing leads to a win")];
}

export function unsolvable({ way, line }: DoorPuzzle): Problem {
  const cause = `the puzzle on the exit ${towards(way)} has no solution`;
  return problem("puzzle", line, cause);
}

function lineOf(world: World, operator?: Operator): number | undefined {
  const { task } = operator ?? {};
  if (task?.kind === "rule") return task.rule.line;
  if (task?.kind !== "exit") return undefined;
  return lineOfBar(world, task.room, task.way);
}

/** The fact is that some rule, or some `dark` line, does not hold. */
function blockedBy(
  world: World,
  { blocker }: Fact,
  { task }: Operator,
): string[] {
  const { line, conditions } = blocker!;
  if (conditions.length > 0 && task?.kind !== "take") return [];
  const isRule = "effects" in blocker!;
  if (task?.kind !== "take") {
    return [`the rule at line ${line} always holds, and is tried first`];
  }
  const item = quote(task.item.name);
  if (!isRule) {
    return [
      `${item} can't be taken, since ${
        named(world, task.room!)
      } is always dark`,
    ];
  }
  if (conditions.length > 0 || (blocker as Rule).keys.has(ANYTHING)) {
    return [`the rule at line ${line} fires in place of taking ${item}`];
  }
  const gives = quote(`gives ${task.item.name}`, 60);
  return [
    `the rule at line ${line} replaces taking ${item}, so it needs ${gives}`,
  ];
}

/** For an operator that the search never carried out, although it met each of its needs. */
function deadEndCause(
  context: ProofContext,
  seen: readonly Situation[],
  line: number,
  { task, needs }: Operator,
): Problem {
  const { world } = context;
  const lock = task!.kind === "exit" && world.lock(task!.room, task!.way);
  if (
    lock && lock.flag === undefined &&
    context.relevanceIn(startOf(world)).isShortOfSlots
  ) {
    const why = `over ${SLOTS} things would have to be carried`;
    return unwinnable(
      line,
      `the key ${quote(lock.key)} can't be brought to this lock: ${why}`,
    );
  }
  const words = needs.flatMap((need) => inWords(world, need)?.needed ?? []);
  return seen.slice(-MOST_CAUSES).reverse().values().map((end) =>
    spentItem(context, end)
  ).find(Boolean) ??
    unwinnable(line, `no game that has ${list(words, "and")} can still be won`);
}

/** The rule on the way to a dead end that used up something which is then missed. */
function spentItem(
  context: ProofContext,
  { state, places, trail }: Situation,
): Problem | undefined {
  const { relaxation } = context;
  relaxation.explore(state, places);
  if (relaxation.won.supporter !== undefined) return undefined;
  const missed = missingLinks(relaxation.won).flatMap(({ fact }) =>
    fact.item ?? []
  );
  for (let { rule, before } = trail; before; { rule, before } = before) {
    const item = missed.find((item) =>
      rule?.effects.some((effect) =>
        effect.kind === "takes" && effect.item === item
      )
    );
    if (!item) continue;
    return unwinnable(
      rule!.line,
      `this rule uses up ${quote(item.name)}, which is needed again later`,
    );
  }
}

function fightCause(
  world: World,
  room: number,
  seen: readonly Situation[],
): Problem {
  const { foes } = world.contents(room);
  const names = list([...new Set(foes.map(({ name }) => quote(name)))], "and");
  const who = `${names}, in ${named(world, room)}, can't be beaten`;
  const why = whyUnbeaten(world, room, seen);
  const cause = `${who}: ${why}; no route round it wins either`;
  return unwinnable(world.lines.get(foes[0])!, cause);
}

function whyUnbeaten(
  world: World,
  room: number,
  seen: readonly Situation[],
): string {
  const { foes } = world.contents(room);
  const strength = (all: readonly Fighter[]): number =>
    sum(all.map(({ health }) => health));
  const full = strength(foes);
  const least = seen.map(({ trail }) => strength(foesOf(trail.state, room)))
    .reduce((a, b) => Math.min(a, b), full);
  const [rule] = foes.flatMap(({ name }) =>
    world.rules.in(room, keyFor("attack", name))
  );
  const armor = foes.map((foe) => armorOf(foe)?.protection ?? 0)
    .reduce((a, b) => Math.max(a, b));
  if (least === full && rule) {
    return `the rule at line ${rule.line} replaces the attack`;
  }
  if (armor > 0 && world.items.every(({ damage = 0 }) => damage <= armor)) {
    return `no weapon gets through armor that stops ${armor}`;
  }
  if (least === full) {
    return `the player comes with too little health or ammo for its ${full} health, even with the best gear`;
  }
  return `at best the player's health or ammo runs out with ${least} of its ${full} health left`;
}
