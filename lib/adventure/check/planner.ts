/**
 * Searches in strides: a whole fight, or a one-way exit. Its player carries
 * everything, which is the only rule bent. So where it finds no plan there is
 * no win, and a plan that it finds must still be walked with ten slots.
 */
import type { State } from "../play/state.ts";
import { type Fighter, weaponOf } from "../world/fighter.ts";
import {
  type Blow,
  blowsFrom,
  type Fight,
  Fights,
  isFree,
  noFight,
} from "./fights.ts";
import { overload } from "./hope.ts";
import { Outlook } from "./outlook.ts";
import type { Passage } from "./region.ts";
import type { Setting } from "./setting.ts";
import { Situation } from "./situation.ts";

/**
 * How fights go: by the rules; with health and ammo restored after each; or
 * always won. The last two are for quick proofs, and for finding causes.
 */
export type Fighting = "real" | "rested" | "effortless";

/** Beats the first foe of a room, or leaves by an exit. */
export type Stride = { readonly target: number } | { readonly exit: Passage };

/** A game, with the strides that led to it. */
export interface Plan {
  readonly situation: Situation;
  readonly health: number;
  /** For each bow of the situation's kit. */
  readonly ammo: readonly number[];
  readonly last?: {
    readonly plan: Plan;
    readonly stride: Stride;
    readonly blows?: readonly Blow[];
    readonly fight?: Fight;
  };
}

/** How much of each round of strides is kept. */
export interface Breadth {
  readonly plans: number;
  /** Whether a fight may mix bows freely, which is far more to search. */
  readonly mixed: boolean;
}

const WIDEN = 8;
/** Below this many plans, mixing bows is tried only if nothing else is left out. */
const MIXED_FROM = 512;

export class Planner {
  readonly start: Plan;
  /** Every situation met, by its key. */
  readonly situations = new Map<string, Situation>();
  /** The foes that some plan has beaten. */
  readonly beaten = new Set<Fighter>();
  /** The exits that need more keys than a player can carry, and how many. */
  readonly overloads = new Map<Passage, number>();
  readonly #setting: Setting;
  readonly #fighting: Fighting;
  readonly #fights: Fights;
  readonly #after = new WeakMap<
    Situation,
    Map<unknown, Situation | undefined>
  >();
  #outlook: Outlook | undefined;
  #leftOut = { plans: false, fights: false };

  constructor(setting: Setting, state: State, fighting: Fighting) {
    this.#setting = setting;
    this.#fighting = fighting;
    this.#fights = new Fights(setting.effort, state.player.health);
    const situation = Situation.of(setting, state);
    const ammo = situation.region.kit.bows.map(({ item }) => item.ammo!);
    this.start = { situation, health: state.player.health, ammo };
    this.situations.set(situation.key, situation);
  }

  /**
   * Yields winning plans, from ever broader searches, and ends after one that
   * left nothing out. Undefined marks the end of each narrower one.
   */
  *plans(): Generator<[Plan, Breadth] | undefined> {
    for (let breadth = { plans: 1, mixed: false };;) {
      this.#leftOut = { plans: false, fights: false };
      for (let round = [this.start]; round.length > 0;) {
        const won = round.filter(({ situation }) =>
          situation.region.reachesGoal
        );
        const leftOut = { ...this.#leftOut };
        for (const plan of won.slice(0, WIDEN)) yield [plan, breadth];
        this.#leftOut = leftOut;
        round = this.#advance(
          round.filter((plan) => !won.includes(plan)),
          breadth,
        );
      }
      const { plans, fights } = this.#leftOut;
      if (!plans && !fights) return;
      yield undefined;
      const wider = plans ? breadth.plans * WIDEN : breadth.plans;
      breadth = {
        plans: wider,
        mixed: breadth.mixed || !plans || wider >= MIXED_FROM,
      };
    }
  }

  /** A winning plan that makes only these strides, if there is one. */
  following(
    strides: readonly Stride[],
    { plans, mixed }: Breadth,
  ): Plan | undefined {
    let round = [this.start];
    for (const stride of strides) {
      if (round.some(({ situation }) => situation.region.reachesGoal)) break;
      round = this.#advance(
        round,
        { plans: Math.max(plans, WIDEN), mixed },
        stride,
      );
    }
    return round.find(({ situation }) => situation.region.reachesGoal);
  }

  #advance(round: readonly Plan[], breadth: Breadth, only?: Stride): Plan[] {
    const next = new Map<Situation, Map<string, Plan>>();
    for (
      const [situation, plans] of Map.groupBy(round, (plan) => plan.situation)
    ) {
      for (
        const child of this.#children(situation, plans, breadth.mixed, only)
      ) {
        const byAmmo = next.get(child.situation) ?? new Map<string, Plan>();
        next.set(child.situation, byAmmo);
        const key = `${child.ammo}`;
        if (child.health > (byAmmo.get(key)?.health ?? 0)) {
          byAmmo.set(key, child);
        }
      }
    }
    const kept = [...next.values()].flatMap((plans) =>
      this.#unbeaten([...plans.values()])
    );
    if (kept.length <= breadth.plans) return kept;
    this.#leftOut.plans = true;
    const outlook = this.#outlook ??= new Outlook(
      this.#setting,
      this.start.situation,
    );
    const promise = ({ situation, health, ammo }: Plan): number =>
      situation.region.reachesGoal ? 1e18 : outlook.of(situation, health, ammo);
    return kept.map((plan) => ({ plan, promise: promise(plan) }))
      .sort((a, b) => b.promise - a.promise).slice(0, breadth.plans).map((
        { plan },
      ) => plan);
  }

  /** Drops each plan that another matches in health and in every bow's ammo. */
  #unbeaten(plans: Plan[]): Plan[] {
    const total = ({ ammo }: Plan): number => ammo.reduce((a, b) => a + b, 0);
    const kept: Plan[] = [];
    for (
      const plan of plans.sort((a, b) =>
        b.health - a.health || total(b) - total(a)
      )
    ) {
      this.#setting.effort.spend(1 + (kept.length >> 3));
      if (
        !kept.some(({ ammo }) => ammo.every((n, bow) => n >= plan.ammo[bow]))
      ) kept.push(plan);
    }
    return kept;
  }

  *#children(
    from: Situation,
    plans: Plan[],
    mixed: boolean,
    only?: Stride,
  ): Generator<Plan> {
    const targets = from.targets.filter((t) =>
      !only || ("target" in only && only.target === t)
    );
    const choices = targets.map((target) => ({
      target,
      ...this.#ways(from, target, mixed),
    }));
    // Beating a foe never does harm, so one that costs nothing is no choice.
    const free = choices.find(({ target, fights }) =>
      fights.some((fight) => isFree(fight, from.foesIn(target)[0]))
    );
    for (const { target, blows, fights } of free ? [free] : choices) {
      for (const fight of fights) {
        this.#setting.effort.spend(plans.length);
        const able = plans.filter(({ health, ammo }) =>
          health > fight.suffered &&
          fight.fired.every((shots, bow) => shots <= ammo[bow])
        );
        if (able.length === 0) continue;
        this.beaten.add(from.foesIn(target)[0]);
        const to = this.#next(
          from,
          `${target} ${weaponOf(fight.foe).ammo}`,
          () => from.afterBeating(target, fight.foe),
        )!;
        for (const plan of able) {
          yield this.#child(to, { plan, stride: { target }, blows, fight });
        }
      }
    }
    for (const exit of free ? [] : from.crossings) {
      if (
        only &&
        !("exit" in only && only.exit.room === exit.room &&
          only.exit.way === exit.way)
      ) {
        continue;
      }
      const to = this.#next(from, exit, () => this.#cross(from, exit));
      if (to) {
        for (const plan of plans) {
          yield this.#child(to, { plan, stride: { exit } });
        }
      }
    }
  }

  #ways(
    from: Situation,
    target: number,
    mixed: boolean,
  ): { blows: Blow[]; fights: Fight[] } {
    const { bows } = from.region.kit;
    const [foe] = from.foesIn(target);
    const free = noFight(foe, bows.length);
    if (this.#fighting === "effortless") return { blows: [], fights: [free] };
    const blows = blowsFrom(from.openings(target), bows);
    const isMixable =
      new Set(blows.map(({ bow }) => bow).filter((bow) => bow >= 0)).size > 1;
    const fights = this.#fights.best(
      foe,
      blows,
      bows.length,
      mixed && isMixable,
    );
    if (this.#fighting === "rested" && fights.length > 0) {
      return { blows, fights: [free] };
    }
    if (isMixable && !mixed) this.#leftOut.fights = true;
    return { blows, fights };
  }

  #cross(from: Situation, exit: Passage): Situation | undefined {
    const keys = overload(this.#setting, from.state, exit, from.region.keys);
    if (keys === undefined) return from.afterCrossing(exit);
    this.overloads.set(exit, keys);
  }

  /** Makes each successor once, and shares those that have the same future. */
  #next(
    from: Situation,
    stride: unknown,
    make: () => Situation | undefined,
  ): Situation | undefined {
    const known = this.#after.get(from) ?? new Map();
    this.#after.set(from, known);
    if (known.has(stride)) return known.get(stride);
    let made = make();
    if (made && !made.region.reachesGoal) {
      made = this.situations.get(made.key) ?? made;
      this.situations.set(made.key, made);
    }
    known.set(stride, made);
    return made;
  }

  #child(situation: Situation, last: NonNullable<Plan["last"]>): Plan {
    const { plan, fight } = last;
    const earlier = plan.situation.region.kit.bows;
    this.#setting.effort.spend(4 + earlier.length);
    const ammo = situation.region.kit.bows.map(({ item, label }) => {
      const bow = earlier.findIndex((other) => other.label === label);
      return bow < 0 ? item.ammo! : plan.ammo[bow] - (fight?.fired[bow] ?? 0);
    });
    return {
      situation,
      health: plan.health - (fight?.suffered ?? 0),
      ammo,
      last,
    };
  }
}
