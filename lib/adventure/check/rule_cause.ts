/** Names the likely reason why a world with rules can't be won. */
import { list } from "../../text/english.ts";
import { quote } from "../../text/quote.ts";
import { startOf } from "../play/state.ts";
import type { Fact, Step } from "../prover/relaxation.ts";
import type { Search } from "../prover/search.ts";
import type { World } from "../world/world.ts";
import { named, type Problem, unwinnable } from "./problem.ts";

const MOST_NAMED = 3;

/** For a kind of fact: how to say that a line needs it, and that it never comes about. */
const WORDS: Record<string, [needed: string, never: string]> = {
  at: ["the player in %", "% can never be reached"],
  unguarded: ["its foes beaten", "the foes of % can never be beaten"],
  has: ["% carried", "the player can never get %"],
  lacks: ["% not carried", "the player can never put down %"],
  set: ["% set", "% can never be set"],
  clear: ["% clear", "% can never be cleared"],
};

/** Follows what the win needs, and what that needs, to something that never comes about. */
export function ruleCause(world: World, search: Search): Problem {
  const { relaxation, facts } = search;
  const start = startOf(world);
  const isHopeless =
    relaxation.estimate(start, relaxation.factsOf(start)) === Infinity;
  const happens = (fact: Fact): boolean =>
    isHopeless ? fact.cost < Infinity : facts.has(fact);
  const unmet = ({ needs }: Step): (readonly Fact[])[] =>
    needs.filter((choices) => !choices.some(happens));

  // A breadth-first search backwards, which ends where a step is possible but for one thing.
  const wanted = new Set([relaxation.won]);
  const blamed: string[] = [];
  let line = world.winningLine!;
  for (let goal = [relaxation.won]; goal.length > 0;) {
    const steps = relaxation.steps
      .filter(({ adds }) => adds.some((fact) => goal.includes(fact)));
    const [nearest] = steps.filter((step) => !unmet(step).flat().some(isPlace))
      .sort((a, b) => unmet(a).length - unmet(b).length);
    const missing = nearest
      ? unmet(nearest)[0]
      : steps.flatMap(unmet).flat().filter(isPlace);
    line = nearest?.line ?? line;
    if (!missing) {
      return deadEnd(world, nearest, search) ??
        neverTogether(world, nearest, line);
    }
    if (nearest && missing.length === 0) {
      return unwinnable(line, whyForbidden(world, nearest));
    }
    goal = missing.filter((fact) => !wanted.has(fact));
    for (const fact of goal) wanted.add(fact);
    if (goal.length > 0 && (nearest || blamed.length === 0)) {
      blamed.unshift(inWords(world, goal[0])[1]);
    }
  }
  const why = blamed.slice(0, MOST_NAMED).join(", and so ");
  return unwinnable(line, why || "nothing leads to a win");
}

/** The search stops in a room where the game is always lost, so it tries nothing there. */
function deadEnd(
  world: World,
  step: Step,
  search: Search,
): Problem | undefined {
  const room = step.needs.flat().find(isPlace)?.subject as number | undefined;
  if (room === undefined || search.searchedRooms.has(room)) return undefined;
  const why = `the player must enter ${named(world, room)}, ` +
    "but can't win from there: is the way back missing or locked?";
  return unwinnable(world.roomLines[room], why);
}

function isPlace({ kind }: Fact): boolean {
  return kind === "at";
}

/** For a step that is never taken, although each of its needs is met at some time. */
function neverTogether(world: World, step: Step, line: number): Problem {
  const [{ kind, subject }] = step.adds;
  if (kind === "unguarded") {
    const { foes } = world.contents(subject as number);
    const names = list(foes.map(({ name }) => quote(name)), "and");
    const where = subjectOf(world, step.adds[0]);
    const why = `${names}, in ${where}, can never be beaten`;
    return unwinnable(world.lines.get(foes[0])!, why);
  }
  const needs = step.needs.filter(([fact]) => fact.kind !== "always")
    .map(([fact]) => inWords(world, fact)[0]);
  const but = needs.length > 1
    ? "which never come together"
    : "but by then there is no way back to something else that is needed";
  return unwinnable(line, `this line needs ${list(needs, "and")}, ${but}`);
}

function whyForbidden(world: World, { from, adds: [fact] }: Step): string {
  if (from === undefined) {
    return "a rule that always holds is tried before this line";
  }
  return `${subjectOf(world, fact)} can't be taken, since ` +
    `${named(world, from)} is always dark or a rule always forbids it`;
}

function inWords(world: World, fact: Fact): string[] {
  const subject = subjectOf(world, fact);
  return WORDS[fact.kind].map((text) => text.replace("%", () => subject));
}

function subjectOf(world: World, { kind, subject }: Fact): string {
  if (typeof subject === "string") {
    return quote(world.items.find(({ id }) => id === subject)?.name ?? subject);
  }
  return kind === "set" || kind === "clear"
    ? `the flag ${quote(world.rules.flags[subject].name)}`
    : named(world, subject);
}
