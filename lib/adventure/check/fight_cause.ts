/** Names the fight that loses a world. */
import { list } from "../../text/english.ts";
import { quote } from "../../text/quote.ts";
import { blowsFrom } from "../prover/blows.ts";
import type { ProofContext } from "../prover/context.ts";
import type { MacroMoves, Plan } from "../prover/macro_moves.ts";
import { isUnavoidable } from "../prover/optimistic_reach.ts";
import { fightsOf } from "../prover/tasks.ts";
import { armorOf, type Fighter } from "../world/fighter.ts";
import { named, type Problem, unwinnable } from "./problem.ts";

const MOST_NAMED = 4;

/**
 * `failed` is the search that found no plan. `easy` is a plan that wins if
 * every fight is won for free.
 */
export function fightCause(
  context: ProofContext,
  failed: MacroMoves,
  easy: Plan,
): Problem | undefined {
  const { world } = context;
  const fights = fightsOf(easy);
  const blamed = fights.find(({ foe }) => !failed.beaten.has(foe)) ??
    fights.at(-1);
  if (!blamed) return undefined;
  const { room, foe } = blamed;
  const earlier = fights.slice(0, fights.indexOf(blamed))
    .map((fight) => quote(fight.foe.name));
  const why = failed.beaten.has(foe)
    ? `survived as well as ${some(earlier) || "the fights on the way to it"}`
    : whyUnbeaten(failed, room, foe);
  const cause = `${quote(foe.name)}, in ${named(world, room)}, ` +
    (room === 0 || isUnavoidable(context, room)
      ? `can't be avoided or ${why}`
      : `can't be ${why}; ${otherRoutes(failed, foe)}`);
  return unwinnable(world.lines.get(foe)!, cause);
}

function some(phrases: readonly string[]): string {
  const shown = [...new Set(phrases)];
  if (shown.length > MOST_NAMED) shown.splice(MOST_NAMED, Infinity, "others");
  return list(shown, "and");
}

/** The end of the sentence "The foe can't be ...". */
function whyUnbeaten(failed: MacroMoves, room: number, foe: Fighter): string {
  const met = [...failed.situations.values()]
    .filter((at) => at.foesIn(room)[0] === foe && at.targets.includes(room));
  if (met.length === 0) return "reached alive";
  const blows = met.flatMap((at) =>
    blowsFrom(at.options(room), at.region.equipment.bows)
  );
  if (blows.length === 0) {
    const protection = armorOf(foe)?.protection ?? 0;
    return `beaten, since nothing can hurt it: its armor stops ${protection}, ` +
      "and no weapon that can be brought against it does more";
  }
  const nearest = failed.nearest.get(foe);
  if (!nearest || blows.every(({ bow }) => bow >= 0)) {
    return "beaten: only shots hurt it, and the ammo or the player's health runs out first";
  }
  const { plan, cost } = nearest;
  const costly = fightsOf(plan).filter((fight) => fight.cost > 0);
  const costliest = costly.sort((a, b) => b.cost - a.cost)
    .map((fight) => `${fight.cost} to ${quote(fight.foe.name)}`);
  return `survived: at best, hand to hand, it costs ${cost} health, and the player has ${plan.health}` +
    (costliest.length > 0 ? `, having lost ${some(costliest)}` : "") +
    (blows.some(({ bow }) => bow >= 0)
      ? "; shots don't make up the difference"
      : "");
}

function otherRoutes(failed: MacroMoves, blamed: Fighter): string {
  const others = [...failed.situations.values()]
    .flatMap((at) => at.targets.map((room) => at.foesIn(room)[0]))
    .filter((foe) => foe !== blamed && !failed.beaten.has(foe));
  const names = some(others.map(({ name }) => quote(name)));
  const also = names && ` (also never beaten: ${names})`;
  return `no route round it wins either${also}`;
}
