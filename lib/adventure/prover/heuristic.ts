/**
 * Estimates which plans to try first. A bad estimate costs time, but never
 * makes a proof wrong.
 */
import { cached, sum } from "../../text/collections.ts";
import { foesOf, isGuarded } from "../play/state.ts";
import type { Fighter } from "../world/fighter.ts";
import { meleeCost } from "./blows.ts";
import type { ProofContext } from "./context.ts";
import type { Equipment } from "./equipment.ts";
import type { Plan } from "./macro_moves.ts";
import { mightWin } from "./optimistic_reach.ts";
import type { Situation } from "./situation.ts";

/** What a foe that can't be hurt is taken to cost. */
const UNBEATABLE_COST = 1000;
/** The share of the remaining effort for finding out which foes can be avoided. */
const SHARE = 0.1;

export class Heuristic {
  readonly #context: ProofContext;
  /** Rooms whose foes stand on one cheap route to the goal. */
  readonly #inTheWay: number[];
  readonly #known = new WeakMap<Situation, { cost: number; health: number }>();

  constructor(context: ProofContext, start: Situation) {
    this.#context = context;
    const { world, effort } = context;
    const { state, region: { keys, equipment } } = start;
    const guarded = [...world.filled.keys()].filter((r) => isGuarded(state, r));
    const avoided = new Set<number>();
    const holds = (id: string): boolean => keys.has(id);
    effort.attempt(() => {
      effort.spend(4 * guarded.length);
      const costs = new Map<number, number>();
      for (const room of guarded) {
        costs.set(room, guessedCost(foesOf(state, room), equipment));
      }
      guarded.sort((a, b) => costs.get(b)! - costs.get(a)!);
      for (const room of guarded.filter((room) => room !== state.room)) {
        const avoids = (to: number): boolean => to === room || avoided.has(to);
        if (mightWin(context, state, holds, avoids)) avoided.add(room);
      }
    }, SHARE);
    this.#inTheWay = guarded.filter((room) => !avoided.has(room));
  }

  /** About the health that would be left after the foes in the way. */
  of({ situation, health, ammo }: Plan): number {
    const foes = cached(this.#known, situation, () => this.#weigh(situation));
    const { bows } = situation.region.equipment;
    const shots = sum(ammo.map((left, bow) => left * bows[bow].item.damage!));
    // Ammo removes at most 80% of the cost, since not every foe can be shot.
    return health - foes.cost * (1 - 0.8 * shots / (shots + foes.health + 1));
  }

  #weigh({ state, region }: Situation): { cost: number; health: number } {
    const foes = this.#inTheWay.flatMap((room) => foesOf(state, room));
    this.#context.effort.spend(4 * foes.length);
    const health = sum(foes.map(({ health }) => health));
    return { cost: guessedCost(foes, region.equipment), health };
  }
}

function guessedCost(foes: readonly Fighter[], equipment: Equipment): number {
  const costs = foes.map((foe) => meleeCost(foe, equipment));
  return sum(costs.map((cost) => cost === Infinity ? UNBEATABLE_COST : cost));
}
