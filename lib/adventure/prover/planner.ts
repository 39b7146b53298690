/**
 * Searches in macro moves: a whole fight, or a one-way exit. It ignores the
 * limit of ten slots, and keeps every other rule. So if it finds no plan, the
 * game can't be won, but a plan that it finds must still be played with ten
 * slots.
 */
import { cached, sum } from "../../text/collections.ts";
import type { State } from "../play/state.ts";
import type { ProofContext } from "./context.ts";
import { Heuristic } from "./heuristic.ts";
import {
  type Fighting,
  type MacroMove,
  MacroMoves,
  type Plan,
  type Round,
} from "./macro_moves.ts";
import type { Situation } from "./situation.ts";

/** How many plans each round keeps, and whether its fights may mix bows. */
export interface Breadth {
  readonly plans: number;
  readonly mixed: boolean;
}

const WIDEN = 8;
/** Below this many plans, mixing bows is tried only if nothing else is left out. */
const MIXED_FROM = 512;

function wins({ situation }: Plan): boolean {
  return situation.region.reachesGoal;
}

export class Planner {
  readonly moves: MacroMoves;
  readonly #context: ProofContext;
  #heuristic: Heuristic | undefined;

  constructor(context: ProofContext, state: State, fighting: Fighting) {
    this.#context = context;
    this.moves = new MacroMoves(context, state, fighting);
  }

  /**
   * Yields winning plans from a beam search, which it repeats with a wider beam
   * until nothing was left out. It yields undefined after each incomplete
   * search.
   */
  *plans(): Generator<[Plan, Breadth] | undefined> {
    for (let breadth = { plans: 1, mixed: false };;) {
      const round: Round = { mixed: breadth.mixed };
      let leftOutPlans = false;
      for (let plans = [this.moves.start]; plans.length > 0;) {
        for (const plan of plans.filter(wins).slice(0, WIDEN)) {
          yield [plan, breadth];
        }
        const next = this.#advance(plans.filter((plan) => !wins(plan)), round);
        leftOutPlans ||= next.length > breadth.plans;
        plans = this.#best(next, breadth.plans);
      }
      if (!leftOutPlans && !round.leftOutFights) return;
      yield undefined;
      const plans = breadth.plans * (leftOutPlans ? WIDEN : 1);
      const mixed = breadth.mixed || !leftOutPlans || plans >= MIXED_FROM;
      breadth = { plans, mixed };
    }
  }

  /** A winning plan that makes only these moves, if there is one. */
  following(moves: readonly MacroMove[], breadth: Breadth): Plan | undefined {
    let plans = [this.moves.start];
    for (const only of moves) {
      if (plans.some(wins)) break;
      const next = this.#advance(plans, { mixed: breadth.mixed, only });
      plans = this.#best(next, Math.max(breadth.plans, WIDEN));
    }
    return plans.find(wins);
  }

  #advance(plans: readonly Plan[], round: Round): Plan[] {
    const next = new Map<Situation, Map<string, Plan>>();
    for (const [from, group] of Map.groupBy(plans, (plan) => plan.situation)) {
      for (const plan of this.moves.from(from, group, round)) {
        const byAmmo = cached(next, plan.situation, () => new Map());
        const key = `${plan.ammo}`;
        if (plan.health > (byAmmo.get(key)?.health ?? 0)) byAmmo.set(key, plan);
      }
    }
    return [...next.values()].flatMap((all) =>
      this.#undominated([...all.values()])
    );
  }

  #best(plans: Plan[], most: number): Plan[] {
    if (plans.length <= most) return plans;
    const { situation } = this.moves.start;
    const heuristic = this.#heuristic ??= new Heuristic(
      this.#context,
      situation,
    );
    const rated = plans.map((plan) => ({
      plan,
      estimate: wins(plan) ? Number.MAX_VALUE : heuristic.of(plan),
    }));
    rated.sort((a, b) => b.estimate - a.estimate);
    return rated.slice(0, most).map(({ plan }) => plan);
  }

  /**
   * Drops each plan for which another has as much health and as much ammo in
   * every bow.
   */
  #undominated(plans: Plan[]): Plan[] {
    plans.sort((a, b) => b.health - a.health || sum(b.ammo) - sum(a.ammo));
    const kept: Plan[] = [];
    for (const plan of plans) {
      this.#context.effort.spend(1 + (kept.length >> 3));
      const beats = ({ ammo }: Plan): boolean =>
        ammo.every((left, bow) => left >= plan.ammo[bow]);
      if (!kept.some(beats)) kept.push(plan);
    }
    return kept;
  }
}
