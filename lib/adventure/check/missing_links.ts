/** Follows what a fact needs, and what that needs, to something that never comes about. */
import { quote } from "../../text/quote.ts";
import type { Claim, Fact, Operator } from "../prover/planning_graph.ts";
import type { World } from "../world/world.ts";
import { named } from "./problem.ts";

const LONGEST_CHAIN = 200;

/** A fact that never comes about, and the operator that comes nearest to it. */
export interface Link {
  readonly fact: Fact;
  readonly operator?: Operator;
}

/** The longest chain of missing facts that ends in this one. The root cause comes first. */
export function missingLinks(
  fact: Fact,
  visited = new Set<Fact>(),
  depth = 0,
): Link[] {
  visited.add(fact);
  let longest: Link[] = [{ fact }];
  for (const operator of nearestOperators(fact)) {
    const need = operator.needs.find(isMissing);
    const goesOn = need && !visited.has(need) && depth < LONGEST_CHAIN;
    const before = goesOn ? missingLinks(need, visited, depth + 1) : [];
    if (!longest.at(-1)!.operator || before.length >= longest.length) {
      // A room may be shut off by a door that lies several rooms before it.
      const shut = operator.adds.includes(fact) ? fact : operator.adds[0];
      longest = [...before, { fact: shut, operator }];
    }
  }
  return longest;
}

function isMissing({ supporter }: Fact): boolean {
  return supporter === undefined;
}

/** Those that lead to a fact, or to its room, from somewhere that the player gets to. */
function nearestOperators(fact: Fact): Operator[] {
  const isAway = (need: Fact): boolean => need.kind === "at" && isMissing(need);
  // Nobody can take a thing from a room to which only the player would bring it.
  const isNowhere = (need: Fact): boolean =>
    need.kind === "lies" && isMissing(need) && need.addedBy.length === 0;
  const goals = new Set([fact]);
  for (const goal of goals) {
    const all = goal.addedBy.filter(({ needs }) => !needs.some(isNowhere));
    const near = all.filter(({ needs }) => !needs.some(isAway));
    if (near.length > 0) return near;
    for (const { needs } of all) {
      for (const need of needs.filter(isAway)) goals.add(need);
    }
  }
  return [];
}

/** How to say that a line needs a fact, and that it never comes about. */
export function inWords(
  world: World,
  { kind, room, item, flag }: Claim,
): { needed: string; never: string } | undefined {
  const place = room === undefined ? "" : named(world, room);
  const thing = quote(item?.name ?? world.rules.flags[flag!]?.name ?? "");
  const [needed, never] = {
    at: [`the player in ${place}`, `${place} can never be reached`],
    beaten: ["its foes beaten", `the foes of ${place} can never be beaten`],
    has: [`${thing} carried`, `the player can never get ${thing}`],
    lacks: [`${thing} not carried`, `the player can never put down ${thing}`],
    left: [`${thing} in ${place}`, `${thing} can never be left in ${place}`],
    gone: [`${thing} gone from ${place}`, `${thing} can never leave ${place}`],
    set: [`the flag ${thing} set`, `the flag ${thing} can never be set`],
    clear: [
      `the flag ${thing} clear`,
      `the flag ${thing} can never be cleared`,
    ],
  }[kind as string] ?? [];
  return needed ? { needed, never } : undefined;
}
