/**
 * h²: finds the pairs of values that can be true together on the way to a win. It
 * goes forwards from the start and backwards from the wins in turn, each pass within
 * the pairs of the one before (Alcázar and Torralba, 2015). A state that has any
 * other pair is lost.
 */
import { sum } from "../../../text/collections.ts";
import { hasWon, startOf } from "../../play/state.ts";
import type { ItemRecord } from "../../world/item.ts";
import type { World } from "../../world/world.ts";
import type { Effort } from "../effort.ts";
import { type Known, placesOf } from "../places.ts";
import { BitSet } from "./bit_set.ts";
import { Table } from "./table.ts";
import { type Case, type Transition, Transitions } from "./transitions.ts";
import { type Choice, Variables } from "./variables.ts";

/** A table has the square of this many bits. */
const MOST_VALUES = 6000;
/** One unit of effort reads this many bits of a table. */
const BITS_FOR_A_UNIT = 2000;

export interface Pass {
  readonly isForward: boolean;
  readonly table: Table;
  /** The transitions that it could make. */
  readonly live: Set<Transition>;
}

/** A transition, as a pass in one direction uses it. */
interface Step {
  readonly transition?: Transition;
  readonly before: readonly Choice[];
  readonly changed: readonly Choice[];
  /** What is changed, and what is needed and stays so. */
  readonly after: readonly Choice[];
}

export class Pairs {
  /** Those that are finished. */
  readonly passes: Pass[] = [];
  readonly variables: Variables;
  readonly transitions: readonly Transition[];
  readonly start: readonly Choice[];
  readonly #effort: Effort;
  #begun?: Pass;

  /** Undefined if the world is too large for this. */
  static of(
    world: World,
    keys: readonly ItemRecord[],
    effort: Effort,
  ): Pairs | undefined {
    const tests = [...world.rules.conditions, ...world.locks.values()];
    const flags = new Set(
      tests.flatMap((test) => "flag" in test ? test.flag ?? [] : []),
    );
    const items = new Set([
      ...keys,
      ...tests.flatMap((test) => "item" in test ? test.item : []),
    ]);
    const values = (world.size + 3) * (items.size + 1) + 2 * flags.size;
    if (values > MOST_VALUES) return undefined;
    return new Pairs(world, new Variables(world, [...items, ...flags]), effort);
  }

  private constructor(world: World, variables: Variables, effort: Effort) {
    const state = startOf(world);
    this.variables = variables;
    this.transitions = new Transitions(world, variables, effort).all;
    this.start = variables.choicesIn({ state, places: placesOf(state) });
    this.#effort = effort;
  }

  /** Whether the passes so far show that the world can't be won at all. */
  get isLost(): boolean {
    const last = this.passes.at(-1);
    if (!last?.isForward) return last?.table.clashIn(this.start) !== undefined;
    return !last.live.values().some(({ wins }) => wins);
  }

  /** For a state that can follow the start. True only if it can't be won. */
  rulesOut(known: Known): boolean {
    const last = this.passes.at(-1);
    if (!last || hasWon(known.state)) return false;
    this.#effort.spend(this.variables.values.length >> 4);
    return last.table.clashIn(this.variables.choicesIn(known)) !== undefined;
  }

  /** Makes passes until nothing changes. If the effort runs out, a later call goes on. */
  refine(): void {
    const { values } = this.variables;
    while (!this.#isFinished()) {
      const last = this.passes.at(-1);
      this.#begun ??= {
        isForward: !last?.isForward,
        table: new Table(values),
        live: new Set(),
      };
      this.#fill(this.#begun, last?.table ?? Table.full(values));
      this.passes.push(this.#begun);
      this.#begun = undefined;
    }
  }

  #isFinished(): boolean {
    const [before, last] = this.passes.slice(-2);
    return last && last.table.size === before.table.size || this.isLost;
  }

  #fill(pass: Pass, limit: Table): void {
    const values = new BitSet(this.variables.values.length);
    this.#effort.spend(10 * this.transitions.length);
    const steps = this.#stepsOf(pass.isForward);
    for (const seed of this.#seedsOf(pass.isForward)) {
      this.#take(seed, pass, limit, values);
    }
    for (let size = -1; size < pass.table.size; steps.reverse()) {
      size = pass.table.size;
      for (const step of steps) this.#take(step, pass, limit, values);
    }
  }

  /** Going back starts just before each win, where what it does not need may be anything. */
  #seedsOf(isForward: boolean): Step[] {
    const seeds = isForward
      ? [this.start]
      : this.transitions.filter(({ wins }) => wins)
        .map(({ needs }) =>
          this.variables.all.map((one) => needs.get(one) ?? one.values)
        );
    return seeds.map((seed) => ({ before: [], changed: seed, after: seed }));
  }

  #stepsOf(isForward: boolean): Step[] {
    return this.transitions.flatMap((transition) => {
      const { needs, makes, wins } = transition;
      if (isForward) return stepOf(transition, needs, wins ? new Map() : makes);
      if (wins) return [];
      const undone: Case = new Map(
        makes.keys().map((one) => [one, needs.get(one) ?? one.values]),
      );
      return stepOf(transition, new Map([...needs, ...makes]), undone);
    });
  }

  /** `values` is only room to work in. */
  #take(step: Step, { table, live }: Pass, limit: Table, values: BitSet): void {
    const { transition, before, changed, after } = step;
    this.#effort.spend(2);
    if (!table.narrow(values.fill(true), before)) return;
    const rows = sum(
      [...before, ...after, ...changed].map(({ length }) => length + 2),
    );
    this.#effort.spend(rows * this.variables.values.length / BITS_FOR_A_UNIT);
    for (const choice of changed) {
      for (const { index } of choice[0].variable.values) {
        values.set(index, false);
      }
      for (const { index } of choice) values.set(index, true);
    }
    if (!limit.narrow(values, after)) return;
    if (transition) live.add(transition);
    for (const choice of changed) {
      for (const value of choice) {
        if (values.has(value.index)) table.add(value, values, limit);
      }
    }
  }
}

function stepOf(transition: Transition, needs: Case, makes: Case): Step {
  return {
    transition,
    before: [...needs.values()],
    changed: [...makes.values()],
    after: [...new Map([...needs, ...makes]).values()],
  };
}
