/**
 * Lookahead: plays as much of a relaxed plan as can really be played, nearest task
 * first, up to the next fight. It is only a short cut, so it may be wrong.
 */
import { append } from "../../text/collections.ts";
import { takeOrDrop } from "../play/actions.ts";
import { contentsOf, hasWon, type State } from "../play/state.ts";
import { belongings, hasFullHands } from "../world/fighter.ts";
import { bladeDamage, isGear, type ItemRecord } from "../world/item.ts";
import { isTyped } from "../world/rules.ts";
import { solvePuzzle } from "./changes.ts";
import type { ProofContext } from "./context.ts";
import type { Errand } from "./planning_graph.ts";
import { Region, type Spot } from "./region.ts";
import type { Relevance } from "./relevance.ts";
import { extend, type Trail } from "./trail.ts";

export class Lookahead {
  readonly #context: ProofContext;
  readonly #relevance: Relevance;
  readonly #pending: Set<Errand>;
  /** By their room, or undefined for those that can be done anywhere. */
  readonly #byRoom: Map<number | undefined, Errand[]>;
  /** For each item's `serial`: the errands that need it. */
  readonly #uses = new Map<number, Errand[]>();
  /** The depth of the fight that lies nearest the start, if the plan has any. */
  readonly #firstFight: number;
  /** So that no item is picked up and put down for ever. */
  readonly #gathered = new Set<number>();

  constructor(
    plan: readonly Errand[],
    relevance: Relevance,
    context: ProofContext,
  ) {
    this.#context = context;
    this.#relevance = relevance;
    this.#pending = new Set(plan);
    this.#byRoom = Map.groupBy(plan, ({ task }) => task.room);
    this.#firstFight = plan.filter(({ task }) => task.kind === "fight")
      .map(({ task }) => context.traits.depths.get(task.room!) ?? 0)
      .reduce((a, b) => Math.min(a, b), Infinity);
    for (const errand of plan) {
      for (const { serial } of errand.items) append(this.#uses, serial, errand);
    }
  }

  /** The trail after each errand that it could do. */
  from(start: Trail): Trail[] {
    const stages: Trail[] = [];
    let trail = start;
    while (!hasWon(trail.state)) {
      const next = new Region(trail, this.#relevance, this.#context.effort)
        .spots().map((spot) => this.#workAt(spot)).find(Boolean);
      if (!next) break;
      for (let at = next; at !== trail; at = at.before!) this.#noteExit(at);
      stages.push(trail = next);
      for (const stage of this.#setFlags(trail)) stages.push(trail = stage);
    }
    return stages;
  }

  /** Fires the rules here that only set flags, without looking round after each, since a room may have thousands. */
  *#setFlags(trail: Trail): Generator<Trail> {
    // A plan lists its last errands first.
    for (const errand of this.#errandsIn(trail.state.room).reverse()) {
      if (errand.task.kind !== "rule") continue;
      const { rule } = errand.task;
      const phrase = rule.phrases.find(isTyped)?.text;
      const onlySets = rule.effects.every(({ kind }) =>
        kind === "set" || kind === "say" || kind === "score"
      );
      const next = onlySets && phrase &&
        extend(trail, this.#context.effort, { kind: "phrase", phrase });
      if (!next || next.rule !== rule) continue;
      this.#pending.delete(errand);
      yield trail = next;
    }
  }

  #errandsIn(room: number | undefined): Errand[] {
    return this.#byRoom.get(room)?.filter((e) => this.#pending.has(e)) ?? [];
  }

  #noteExit({ action, before }: Trail): void {
    if (action?.kind !== "go") return;
    for (const errand of this.#errandsIn(before!.state.room)) {
      const { task } = errand;
      if (task.kind === "exit" && task.way === action.way) {
        this.#pending.delete(errand);
      }
    }
  }

  #workAt(spot: Spot): Trail | undefined {
    const { trail, changes } = spot;
    const win = changes.find(({ state }) => hasWon(state));
    if (win) return win;
    const errands = [trail.state.room, undefined]
      .flatMap((room) => this.#errandsIn(room));
    const exitsLast = Object.groupBy(errands, (e) => +(e.task.kind === "exit"));
    for (const errand of [exitsLast[0] ?? [], exitsLast[1] ?? []].flat()) {
      const done = this.#carryOut(errand, spot);
      if (!done) continue;
      this.#pending.delete(errand);
      return done;
    }
    if (this.#firstFight === Infinity) return undefined;
    for (const item of contentsOf(trail.state).items) {
      if (this.#gathered.has(item.serial)) continue;
      const taken = isBetter(item, trail.state) &&
        this.#take(trail, item, false);
      if (!taken) continue;
      this.#gathered.add(item.serial);
      return taken;
    }
  }

  #carryOut({ task }: Errand, { trail, changes }: Spot): Trail | undefined {
    switch (task.kind) {
      case "rule":
        return changes.find(({ rule }) => rule === task.rule);
      case "exit":
        return changes.find(({ action, state }) =>
          action?.kind === "go" && action.way === task.way &&
          state.room !== task.room
        );
      case "puzzle":
        return solvePuzzle(trail, task.way, this.#context);
      case "take":
        return this.#take(trail, task.item, true);
      case "drop":
        return this.#handle(trail, "drop", task.item);
    }
  }

  #take(trail: Trail, item: ItemRecord, isNeeded: boolean): Trail | undefined {
    const { player } = trail.state;
    if (!hasFullHands(player)) return this.#handle(trail, "take", item);
    const worth = (held: ItemRecord): number => this.#worth(held, trail.state);
    const spares = belongings(player)
      .filter((held) => worth(held) < (isNeeded ? Infinity : 1))
      .sort((a, b) => worth(a) - worth(b));
    const freed = spares.values()
      .map((spare) => this.#handle(trail, "drop", spare)).find(Boolean);
    return freed && this.#handle(freed, "take", item);
  }

  /** Below 1 for an item that is no longer needed, and least for the key of an early lock. */
  #worth(item: ItemRecord, state: State): number {
    const { serial, ammo } = item;
    const uses = this.#uses.get(serial) ?? [];
    if (uses.some((errand) => this.#pending.has(errand))) return Infinity;
    // Whoever goes back for a fight must come through this key's lock again.
    const depth = this.#context.traits.lockDepths.get(item.id) ?? -1;
    if (depth >= this.#firstFight - 2) return Infinity;
    if (ammo) return ammo * item.damage!;
    if (isBetter(item, state)) return Infinity;
    const mayMatter = this.#relevance.matters(item) && !isGear(item);
    return mayMatter ? 1 - 1 / (depth + 3) : 0;
  }

  #handle(
    trail: Trail,
    verb: "take" | "drop",
    { serial }: ItemRecord,
  ): Trail | undefined {
    const { state } = trail;
    const items = verb === "take"
      ? contentsOf(state).items
      : state.player.slots;
    const at = items.findIndex((item) => item?.serial === serial);
    if (at < 0) return undefined;
    const next = extend(trail, this.#context.effort, takeOrDrop(verb, [at]));
    return next?.rule ? undefined : next;
  }
}

/** Whether it is a loaded bow, or a blade or armor that beats the others that are carried. */
function isBetter(item: ItemRecord, { player }: State): boolean {
  if (item.ammo !== undefined) return item.ammo > 0;
  const power = (each: ItemRecord): number =>
    item.damage === undefined ? each.protection ?? 0 : bladeDamage(each);
  return power(item) > 0 && belongings(player)
    .every((held) => held.serial === item.serial || power(held) < power(item));
}
