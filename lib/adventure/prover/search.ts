/**
 * A best-first search that plays by the real `step`. It tries first the states
 * that seem nearest to a win, and puts off those that show no new fact at their
 * distance. It drops a state only if the easier game shows it to be lost.
 */
import type { Action, Turn } from "../play/actions.ts";
import { contentsOf, hasWon, isDead, type State } from "../play/state.ts";
import { possibleActions, step } from "../play/step.ts";
import { armorOf } from "../world/fighter.ts";
import type { Rule } from "../world/rules.ts";
import type { ProofContext } from "./context.ts";
import { type Fact, Relaxation } from "./relaxation.ts";
import { Relevance } from "./relevance.ts";
import { stateKeys } from "./state_key.ts";

/** A state, and the actions that led to it from its parent. */
export interface Node {
  readonly state: State;
  readonly actions: readonly Action[];
  readonly parent?: Node;
  /** The rule that those actions fired. */
  readonly rule?: Rule;
  /** About how many steps a win is away: 0 if it is won, and infinite if it is lost. */
  distance?: number;
}

/** Longer distances count as this one, so that the queue has few buckets. */
const FARTHEST = 2000;

export class Search {
  readonly relaxation: Relaxation;
  /** Every fact that was true of some state. */
  readonly facts = new Set<Fact>();
  /** The rooms from which the search went on, since the game there was not plainly lost. */
  readonly searchedRooms = new Set<number>();
  /** False if a puzzle door was too hard, so that a way on may have been missed. */
  isComplete = true;
  readonly #context: ProofContext;
  readonly #start: State;
  readonly #relevance: Relevance;

  constructor(context: ProofContext, start: State) {
    this.#context = context;
    this.#start = start;
    this.relaxation = new Relaxation(context);
    this.#relevance = new Relevance(start);
  }

  /** Visits each state that is worth trying, with its `distance` filled in. */
  *nodes(): Generator<Node> {
    const { world, effort } = this.#context;
    const keyOf = stateKeys(world, this.#relevance);
    const healths = new Map<string, number>();
    const factsAt = new Map<number, Set<Fact>>();
    const queue = new BucketQueue<Node>();
    queue.push(0, this.#withLoot({ state: this.#start, actions: [] }));
    for (let node; (node = queue.pop());) {
      if (node.distance === undefined) {
        const facts = this.relaxation.factsOf(node.state);
        const distance = this.relaxation.estimate(node.state, facts);
        node.distance = distance;
        for (const fact of facts) this.facts.add(fact);
        yield node;
        if (distance === Infinity) continue;
        this.searchedRooms.add(node.state.room);
        const known = factsAt.get(distance) ?? new Set();
        if (facts.every((fact) => known.has(fact))) {
          queue.push(FARTHEST + 1 + Math.min(distance, FARTHEST), node);
          continue;
        }
        factsAt.set(distance, known.union(new Set(facts)));
      }
      for (const child of this.#children(node)) {
        if (hasWon(child.state)) {
          yield { ...child, distance: 0 };
          continue;
        }
        effort.spend(10);
        const key = keyOf(child.state);
        if (child.state.player.health <= (healths.get(key) ?? 0)) continue;
        healths.set(key, child.state.player.health);
        queue.push(Math.min(node.distance, FARTHEST), child);
      }
    }
  }

  *#children(parent: Node): Generator<Node> {
    const { world, doors } = this.#context;
    const { state } = parent;
    for (const action of possibleActions(state)) {
      if (!this.#isWorthTrying(action, state)) continue;
      yield* this.#played(parent, [action]);
      const isBlow = action.kind === "attack" || action.kind === "shoot";
      if (isBlow) yield* this.#played(parent, [action], true);
    }
    if (!state.attempt) return;
    const door = world.puzzle(state.room, state.attempt.way)!;
    const moves = doors.opening(door, state);
    if (moves) yield* this.#played(parent, moves);
    else this.isComplete &&= !doors.mayOpen(door);
  }

  /** A new kind of action doesn't compile until it has a case here. */
  #isWorthTrying(action: Action, state: State): boolean {
    const { player } = state;
    const relevance = this.#relevance;
    switch (action.kind) {
      case "take":
        return relevance.matters(
          contentsOf(state).items[action.items[0]],
        );
      case "drop":
        return relevance.mayNeedDropping(player.slots[action.slots[0]]!);
      case "equip": {
        const { damage, protection = 0 } = player.slots[action.slot]!;
        return relevance.hasFoes &&
          (Boolean(damage) || protection > (armorOf(player)?.protection ?? 0));
      }
      case "unequip":
        return relevance.hasFoes && action.slot === player.weapon;
      case "shoot":
        return relevance.hasFoes;
      // The moves that solve a door are tried as one.
      case "slide":
      case "reset":
        return false;
      case "go":
      case "attack":
      case "phrase":
      case "wait":
        return true;
    }
  }

  /** The node after some actions, unless they fail. With `repeats`, a blow is struck until its fight ends. */
  *#played(parent: Node, planned: Action[], repeats = false): Generator<Node> {
    const actions: Action[] = [];
    let { state } = parent;
    let rule: Rule | undefined;
    for (let [action] = planned; action && !rule;) {
      const result = this.#step(state, action);
      if (!result) break;
      if (isDead(result.state)) return;
      actions.push(action);
      ({ state, rule } = result);
      const [blow] = result.effects;
      const goesOn = repeats && blow?.kind === "fought" && blow.dealt > 0 &&
        blow.foe.health > 0;
      if (!goesOn) action = planned[actions.length];
    }
    if (actions[0]) yield this.#withLoot({ state, actions, parent, rule });
  }

  /** Takes whatever lies here and can only help, since leaving it is never better. */
  #withLoot(node: Node): Node {
    const relevance = this.#relevance;
    const { items } = contentsOf(node.state);
    for (const [index, item] of [...items.entries()].reverse()) {
      if (!relevance.matters(item) || relevance.mayNeedDropping(item)) continue;
      const take: Action = { kind: "take", items: [index] };
      const result = this.#step(node.state, take);
      if (!result || result.rule) continue;
      node = { ...node, state: result.state, actions: [...node.actions, take] };
    }
    return node;
  }

  #step(state: State, action: Action): Turn | undefined {
    this.#context.effort.spend(6);
    const result = step(state, action);
    return result.kind === "turn" ? result : undefined;
  }
}

/** All the actions from the start of a search to a node. */
export function actionsTo(last: Node): Action[] {
  const moves = [];
  for (let node: Node | undefined = last; node; node = node.parent) {
    moves.push(node.actions);
  }
  return moves.reverse().flat();
}

/** A priority queue for small whole numbers, which gives the lowest first. */
class BucketQueue<T> {
  readonly #buckets: T[][] = [];
  #lowest = 0;

  push(priority: number, value: T): void {
    (this.#buckets[priority] ??= []).push(value);
    this.#lowest = Math.min(this.#lowest, priority);
  }

  pop(): T | undefined {
    for (; this.#lowest < this.#buckets.length; this.#lowest++) {
      const value = this.#buckets[this.#lowest]?.pop();
      if (value) return value;
    }
  }
}
