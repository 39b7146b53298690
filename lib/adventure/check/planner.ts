/**
 * Searches in strides: a whole fight, or a one-way exit. Its player carries
 * everything, which is the only rule bent. So where it finds no plan there is
 * no win, and a plan that it finds must still be walked with ten slots.
 */
import type { State } from "../play/state.ts";
import { Outlook } from "./outlook.ts";
import type { Setting } from "./setting.ts";
import type { Situation } from "./situation.ts";
import {
  type Fighting,
  type Plan,
  type Round,
  type Stride,
  Strides,
} from "./strides.ts";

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
  readonly strides: Strides;
  readonly #setting: Setting;
  #outlook: Outlook | undefined;

  constructor(setting: Setting, state: State, fighting: Fighting) {
    this.#setting = setting;
    this.strides = new Strides(setting, state, fighting);
  }

  /**
   * Yields winning plans, from ever broader searches, and ends after one that
   * left nothing out. Undefined marks the end of each narrower one.
   */
  *plans(): Generator<[Plan, Breadth] | undefined> {
    for (let breadth = { plans: 1, mixed: false };;) {
      const round: Round = { mixed: breadth.mixed };
      let leftOutPlans = false;
      for (let plans = [this.strides.start]; plans.length > 0;) {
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
      breadth = {
        plans,
        mixed: breadth.mixed || !leftOutPlans || plans >= MIXED_FROM,
      };
    }
  }

  /** A winning plan that makes only these strides, if there is one. */
  following(strides: readonly Stride[], breadth: Breadth): Plan | undefined {
    let plans = [this.strides.start];
    for (const only of strides) {
      if (plans.some(wins)) break;
      const next = this.#advance(plans, { mixed: breadth.mixed, only });
      plans = this.#best(next, Math.max(breadth.plans, WIDEN));
    }
    return plans.find(wins);
  }

  #advance(plans: readonly Plan[], round: Round): Plan[] {
    const next = new Map<Situation, Map<string, Plan>>();
    for (const [from, group] of Map.groupBy(plans, (plan) => plan.situation)) {
      for (const child of this.strides.from(from, group, round)) {
        const byAmmo = next.get(child.situation) ?? new Map<string, Plan>();
        next.set(child.situation, byAmmo);
        const key = `${child.ammo}`;
        if (child.health > (byAmmo.get(key)?.health ?? 0)) {
          byAmmo.set(key, child);
        }
      }
    }
    return [...next.values()].flatMap((all) =>
      this.#unbeaten([...all.values()])
    );
  }

  #best(plans: Plan[], most: number): Plan[] {
    if (plans.length <= most) return plans;
    const outlook = this.#outlook ??= new Outlook(
      this.#setting,
      this.strides.start.situation,
    );
    const rated = plans.map((plan) => ({
      plan,
      promise: wins(plan) ? Number.MAX_VALUE : outlook.of(plan),
    }));
    rated.sort((a, b) => b.promise - a.promise);
    return rated.slice(0, most).map(({ plan }) => plan);
  }

  /** Drops each plan that another matches in health and in every bow's ammo. */
  #unbeaten(plans: Plan[]): Plan[] {
    const total = ({ ammo }: Plan): number => ammo.reduce((a, b) => a + b, 0);
    plans.sort((a, b) => b.health - a.health || total(b) - total(a));
    const kept: Plan[] = [];
    for (const plan of plans) {
      this.#setting.effort.spend(1 + (kept.length >> 3));
      const beats = ({ ammo }: Plan): boolean =>
        ammo.every((left, bow) => left >= plan.ammo[bow]);
      if (!kept.some(beats)) kept.push(plan);
    }
    return kept;
  }
}
