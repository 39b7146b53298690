/** The planner's moves: a whole fight, or a one-way exit. */
import { cached } from "../../text/collections.ts";
import type { State } from "../play/state.ts";
import { type Fighter, weaponOf } from "../world/fighter.ts";
import type { RoomExit } from "../world/records.ts";
import { type Blow, blowsFrom, leastCost, meleeCost } from "./blows.ts";
import type { ProofContext } from "./context.ts";
import { type Fight, Fights, isFree, noFight } from "./fights.ts";
import { tooManyKeys } from "./optimistic_reach.ts";
import { Situation } from "./situation.ts";

/**
 * How fights are treated: by the real rules, with health and ammo restored
 * after each, or as always won for free. The last two give quick proofs of a
 * loss, and its cause.
 */
export type Fighting = "real" | "restored" | "effortless";

/** Beats the first foe of a room, or leaves by an exit. */
export type MacroMove = { target: number } | { exit: RoomExit };

/** A game, with the moves that led to it. */
export interface Plan {
  readonly situation: Situation;
  readonly health: number;
  /** For each bow of the situation's equipment. */
  readonly ammo: readonly number[];
  readonly last?: {
    readonly plan: Plan;
    readonly move: MacroMove;
    readonly blows?: readonly Blow[];
    readonly fight?: Fight;
  };
}

/** One round of moves. It records whether any way to fight was left untried. */
export interface Round {
  /** Whether a fight may mix bows freely, which is far more to search. */
  readonly mixed: boolean;
  /** The only move to try. Default: all of them. */
  readonly only?: MacroMove;
  leftOutFights?: boolean;
}

export class MacroMoves {
  readonly start: Plan;
  /** Every situation met, by its key. */
  readonly situations = new Map<string, Situation>();
  /** The foes that some plan has beaten. */
  readonly beaten = new Set<Fighter>();
  /** For each foe met: the plan that came nearest to beating it hand to hand. */
  readonly nearest = new Map<Fighter, { plan: Plan; cost: number }>();
  /** The exits that need more keys than a player can carry, and how many. */
  readonly exitsWithTooManyKeys = new Map<RoomExit, number>();
  readonly #context: ProofContext;
  readonly #fighting: Fighting;
  readonly #fights: Fights;
  readonly #after = new WeakMap<Situation, Map<unknown, Situation | null>>();

  constructor(context: ProofContext, state: State, fighting: Fighting) {
    this.#context = context;
    this.#fighting = fighting;
    this.#fights = new Fights(context.effort, state.player.health);
    const situation = Situation.of(context, state);
    const ammo = situation.region.equipment.bows.map(({ item }) => item.ammo!);
    this.start = { situation, health: state.player.health, ammo };
    this.situations.set(situation.key, situation);
  }

  /**
   * Yields each plan extended by one move. All of `plans` are in the situation
   * `from`.
   */
  *from(from: Situation, plans: Plan[], round: Round): Generator<Plan> {
    const isAllowed = (move: MacroMove): boolean =>
      !round.only || isSame(move, round.only);
    const choices = from.targets.filter((target) => isAllowed({ target }))
      .map((target) => ({ target, ...this.#ways(from, target, round) }));
    // Beating a foe never does harm, so a free fight is taken without trying
    // others.
    const free = choices.find(({ target, fights }) =>
      fights.some((fight) => isFree(fight, from.foesIn(target)[0]))
    );
    for (const { target, blows, fights } of free ? [free] : choices) {
      const [foe] = from.foesIn(target);
      this.#noteNearest(foe, plans);
      for (const fight of fights) {
        this.#context.effort.spend(plans.length);
        const able = plans.filter(({ health, ammo }) =>
          health > fight.suffered &&
          fight.fired.every((shots, bow) => shots <= ammo[bow])
        );
        if (able.length === 0) continue;
        this.beaten.add(foe);
        const key = `${target} ${weaponOf(fight.foe).ammo}`;
        const to = this.#next(
          from,
          key,
          () => from.afterBeating(target, fight.foe),
        )!;
        for (const plan of able) {
          yield this.#child(to, { plan, move: { target }, blows, fight });
        }
      }
    }
    for (const exit of free ? [] : from.oneWayExits) {
      if (!isAllowed({ exit })) continue;
      const to = this.#next(from, exit, () => this.#cross(from, exit));
      if (to) {
        yield* plans.map((plan) => this.#child(to, { plan, move: { exit } }));
      }
    }
  }

  #noteNearest(foe: Fighter, plans: readonly Plan[]): void {
    if (this.beaten.has(foe)) return;
    const plan = plans.reduce((a, b) => b.health > a.health ? b : a);
    const cost = meleeCost(foe, plan.situation.region.equipment);
    const best = this.nearest.get(foe);
    const margin = best ? best.plan.health - best.cost : -Infinity;
    if (plan.health - cost > margin) this.nearest.set(foe, { plan, cost });
  }

  #ways(
    from: Situation,
    target: number,
    round: Round,
  ): { blows: Blow[]; fights: Fight[] } {
    const { bows } = from.region.equipment;
    const [foe] = from.foesIn(target);
    const free = noFight(foe, bows.length);
    if (this.#fighting === "effortless") return { blows: [], fights: [free] };
    const blows = blowsFrom(from.options(target), bows);
    if (leastCost(foe, blows) >= this.start.health) {
      return { blows, fights: [] };
    }
    const used = new Set(blows.flatMap(({ bow }) => bow < 0 ? [] : bow));
    const isMixable = used.size > 1;
    const mixed = round.mixed && isMixable;
    const fights = this.#fights.best(foe, blows, bows.length, mixed);
    if (this.#fighting === "restored" && fights.length > 0) {
      return { blows, fights: [free] };
    }
    if (isMixable && !round.mixed) round.leftOutFights = true;
    return { blows, fights };
  }

  #cross(from: Situation, exit: RoomExit): Situation | null {
    const keys = tooManyKeys(this.#context, from.state, exit, from.region.keys);
    if (keys) this.exitsWithTooManyKeys.set(exit, keys);
    return keys ? null : from.afterCrossing(exit);
  }

  /** Makes each next situation only once, and reuses one that has the same key. */
  #next(
    from: Situation,
    move: unknown,
    make: () => Situation | null,
  ): Situation | null {
    return cached(cached(this.#after, from, () => new Map()), move, () => {
      const made = make();
      if (!made || made.region.reachesGoal) return made;
      return cached(this.situations, made.key, () => made);
    });
  }

  #child(situation: Situation, last: NonNullable<Plan["last"]>): Plan {
    const { plan, fight } = last;
    const earlier = plan.situation.region.equipment.bows;
    this.#context.effort.spend(4 + earlier.length);
    const ammo = situation.region.equipment.bows.map(({ item, label }) => {
      const bow = earlier.findIndex((other) => other.label === label);
      return bow < 0 ? item.ammo! : plan.ammo[bow] - (fight?.fired[bow] ?? 0);
    });
    const health = plan.health - (fight?.suffered ?? 0);
    return { situation, health, ammo, last };
  }
}

function isSame(a: MacroMove, b: MacroMove): boolean {
  if ("target" in a) return "target" in b && a.target === b.target;
  return "exit" in b && a.exit.room === b.exit.room &&
    a.exit.way === b.exit.way;
}
