/**
 * The delete relaxation: the world as it would be if nothing that is gained were
 * ever lost. What can't be done here can't be done at all.
 */
import { SLOTS } from "../../items/character.ts";
import { cached } from "../../text/collections.ts";
import { contentsOf, hasBit, isGuarded, type State } from "../play/state.ts";
import { armorOf, BARE_HANDS, type Fighter } from "../world/fighter.ts";
import type { ItemRecord } from "../world/item.ts";
import { keyFor } from "../world/phrases.ts";
import type { RoomExit } from "../world/records.ts";
import {
  ANYTHING,
  ARRIVAL,
  type Condition,
  type Conditional,
  isSameQuestion,
  type Rule,
} from "../world/rules.ts";
import type { World } from "../world/world.ts";
import type { Doors } from "./doors.ts";
import { FightBound } from "./fight_bound.ts";
import {
  type Claim,
  type Fact,
  PlanningGraph,
  type Task,
} from "./planning_graph.ts";
import type { Known, Placed } from "./places.ts";
import type { Traits } from "./traits.ts";

export class Relaxation {
  readonly graph = new PlanningGraph();
  readonly won = this.graph.fact({ kind: "won" });
  readonly #world: World;
  readonly #traits: Traits;
  readonly #bound: FightBound;
  readonly #itemsById: Map<string, ItemRecord[]>;
  /** The items that some fact is about. */
  readonly #items = new Set<ItemRecord>();
  /** By a foe's protection: that the player has something that gets through it. */
  readonly #armed = new Map<number, Fact[]>();

  constructor(world: World, traits: Traits, doors: Doors) {
    this.#world = world;
    this.#traits = traits;
    this.#bound = new FightBound(world);
    this.#itemsById = Map.groupBy(world.items, ({ id }) => id);
    for (let room = 0; room < world.size; room++) {
      if (world.goals.has(room)) {
        this.graph.add([this.#at(room)], [this.won], { kind: "goal", room });
        continue;
      }
      for (const exit of world.exitsFrom(room)) this.#addExit(exit, doors);
    }
    for (const rule of traits.rules) {
      if (!traits.loses(rule)) this.#addRule(rule);
    }
  }

  /** Works out all that could come about from a state. The facts then have their `supporter`. */
  explore(state: State, places: readonly Placed[]): void {
    for (const item of this.#items) {
      const { place } = places[item.serial];
      if (place === "foe") this.#lies(item, this.#world.homes[item.serial]);
      if (typeof place === "number") this.#lies(item, place);
    }
    this.graph.explore(
      (claim) => isTrueIn(state, places, claim),
      ({ kind, room }) =>
        kind !== "fight" || this.#bound.mayWin(state, places, room),
    );
  }

  /** Gives a `supporter` only to the facts that were true in some state, or room. */
  recall(seen: readonly Known[], rooms: ReadonlySet<number>): void {
    const wasTrue = (claim: Claim): boolean =>
      claim.kind === "at"
        ? rooms.has(claim.room!)
        : seen.some(({ state, places }) => isTrueIn(state, places, claim));
    this.graph.explore(wasTrue, () => false);
  }

  #at(room: number): Fact {
    return this.graph.fact({ kind: "at", room });
  }

  #addExit(exit: RoomExit, doors: Doors): void {
    const { room, way, to } = exit;
    const world = this.#world;
    const lock = world.lock(room, way);
    const needs = [this.#at(room), ...this.#unguarded(room)];
    if (lock?.flag !== undefined) {
      needs.push(this.graph.fact({ kind: "set", flag: lock.flag }));
    } else if (lock) {
      const keys = this.#itemsById.get(lock.id) ?? [];
      needs.push(this.graph.anyOf(keys.map((key) => this.#has(key))));
    }
    const puzzle = world.puzzle(room, way);
    if (puzzle) {
      const solved = this.graph.fact({ kind: "solved", room, way });
      const task: Task = { kind: "puzzle", room, way };
      if (doors.mayOpen(puzzle)) this.graph.add([...needs], [solved], task);
      needs.push(solved);
    }
    needs.push(...this.#noneHolds(world.rules.in(room, `go ${way}`), room));
    const [arrival] = world.goals.has(to) ? [] : world.rules.in(to, ARRIVAL);
    if (arrival && this.#traits.loses(arrival)) {
      needs.push(...this.#noneHolds([arrival], to));
    }
    this.graph.add(needs, [this.#at(to)], { kind: "exit", room, way });
  }

  #unguarded(room: number): Fact[] {
    const { foes } = this.#world.contents(room);
    if (foes.length === 0) return [];
    const beaten = this.graph.fact({ kind: "beaten", room }, (beaten) => {
      const needs = [
        this.#at(room),
        ...foes.flatMap((foe) => this.#hurts(foe)),
      ];
      this.graph.add(needs, [beaten], { kind: "fight", room });
    });
    return [beaten];
  }

  #hurts(foe: Fighter): Fact[] {
    const hurts = (weapon: ItemRecord): boolean =>
      weapon.damage !== undefined &&
      this.#bound.damage(weapon, armorOf(foe)) > 0;
    return cached(this.#armed, armorOf(foe)?.protection ?? 0, () => {
      if (hurts(BARE_HANDS)) return [];
      const weapons = this.#world.items.filter(hurts);
      return [this.graph.anyOf(weapons.map((weapon) => this.#has(weapon)))];
    });
  }

  #addRule(rule: Rule): void {
    const { graph } = this;
    const { conditions } = rule;
    const denies = (a: Condition): boolean =>
      conditions.some((b) => agree(a, b) === false);
    if (conditions.some(denies)) return;
    let room = rule.room;
    const adds = rule.effects.flatMap((effect): Fact[] => {
      if ("flag" in effect) return [graph.fact(effect)];
      if (effect.kind === "goto") return [this.#at(room = effect.room)];
      if (effect.kind === "wins") return [this.won];
      if (!("item" in effect)) return [];
      const { item } = effect;
      const moved = graph.fact({ kind: "moved", item });
      const target = effect.kind === "puts" ? effect.room ?? room : room;
      // Wherever the rule is fired, the item may be picked up there.
      const lands = target === null
        ? this.#has(item)
        : this.#lies(item, target);
      if (effect.kind === "takes") return [moved, this.#lacks(item)];
      if (effect.kind === "puts") return [moved, this.#lacks(item), lands];
      const mayBeFull = this.#world.items.length > SLOTS;
      return [moved, this.#has(item), ...mayBeFull ? [lands] : []];
    });
    const needs = [
      ...rule.room === null ? [] : [this.#at(rule.room)],
      ...conditions.map((each) => this.#fact(each, true, rule.room)),
    ];
    for (const key of rule.keys) {
      // A rule on arrival is fired from the room before.
      const room = key === ARRIVAL ? undefined : rule.room ?? undefined;
      const tried = this.#world.rules.in(rule.room, key);
      const earlier = tried.slice(0, tried.indexOf(rule));
      const all = [
        ...needs,
        ...this.#noneHolds(earlier, rule.room, conditions),
      ];
      graph.add(all, adds, { kind: "rule", rule, room });
    }
  }

  /** For each blocker, that one of its conditions fails, other than those `given` to hold. */
  #noneHolds(
    blockers: readonly Conditional[],
    room: number | null,
    given: readonly Condition[] = [],
  ): Fact[] {
    return blockers.map((blocker) => {
      const failures = blocker.conditions
        .filter((a) => !given.some((b) => agree(a, b)))
        .map((each) => this.#fact(each, false, room));
      return this.graph.anyOf(failures, blocker);
    });
  }

  /** The fact that a condition holds in a room, or that it fails there. */
  #fact(condition: Condition, holds: boolean, room: number | null): Fact {
    const { graph } = this;
    const isTrue = condition.wanted === holds;
    if (condition.kind === "flag") {
      return graph.fact({
        kind: isTrue ? "set" : "clear",
        flag: condition.flag,
      });
    }
    const { item } = condition;
    if (condition.kind === "in") {
      if (!isTrue) return this.#gone(item, condition.room);
      return graph.fact(
        { kind: "left", item, room: condition.room },
        (left) => {
          const { room } = condition;
          graph.add([this.#lies(item, room)], [left]);
          const task: Task = { kind: "drop", item, room };
          graph.add([this.#has(item), this.#at(room)], [left], task);
        },
      );
    }
    if (condition.kind === "carried") {
      return isTrue ? this.#has(item) : this.#lacks(item);
    }
    if (room === null) {
      if (!isTrue) return this.#lacks(item);
      return graph.anyOf([this.#has(item), graph.fact({ kind: "met", item })]);
    }
    return isTrue
      ? graph.anyOf([this.#has(item), this.#lies(item, room)])
      : graph.allOf([this.#lacks(item), this.#gone(item, room)]);
  }

  #has(item: ItemRecord): Fact {
    this.#items.add(item);
    return this.graph.fact({ kind: "has", item });
  }

  #lacks(item: ItemRecord): Fact {
    return this.graph.fact({ kind: "lacks", item }, (lacks) => {
      const rules = this.#world.rules.in(null, keyFor("drop", item.id));
      const always = rules.filter(({ conditions }) => conditions.length === 0);
      if (always.length > 0) return;
      this.graph.add([], [lacks], { kind: "drop", item });
    });
  }

  /** That an item does not lie in a room. */
  #gone(item: ItemRecord, room: number): Fact {
    const { graph } = this;
    return graph.fact({ kind: "gone", item, room }, (gone) => {
      graph.add([this.#has(item)], [gone]);
      graph.add([graph.fact({ kind: "moved", item })], [gone]);
    });
  }

  /** That an item lies in a room, from which it may then be taken. */
  #lies(item: ItemRecord, room: number): Fact {
    const { graph } = this;
    const { rules } = this.#world;
    return graph.fact({ kind: "lies", item, room }, (lies) => {
      const there = [lies, this.#at(room)];
      const blocks = [
        ...rules.darkness.get(room) ?? [],
        ...rules.in(room, keyFor("take", item.id)),
        ...rules.in(room, ANYTHING),
      ];
      const free = [...this.#unguarded(room), ...this.#noneHolds(blocks, room)];
      graph.add(there, [graph.fact({ kind: "met", item })]);
      const task: Task = { kind: "take", item, room };
      graph.add([...there, ...free], [this.#has(item)], task);
    });
  }
}

function isTrueIn(
  state: State,
  places: readonly Placed[],
  claim: Claim,
): boolean {
  const { kind, room, item, flag, way } = claim;
  const place = item && places[item.serial].place;
  switch (kind) {
    case "at":
      return room === state.room || room === state.from && isGuarded(state);
    case "beaten":
      return !isGuarded(state, room);
    case "solved":
      return contentsOf(state, room).opened?.includes(way!) ?? false;
    case "set":
    case "clear":
      return hasBit(state.flags, flag!) === (kind === "set");
    case "has":
    case "lacks":
      return (place === "carried") === (kind === "has");
    case "lies":
      // What a foe holds counts as lying in its room, where the foe guards it.
      return (place === "foe" ? state.world.homes[item!.serial] : place) ===
        room;
    case "gone":
      return place !== room;
    default:
      return false;
  }
}

/** Whether two conditions ask the same thing, and want the same answer or not. */
function agree(a: Condition, b: Condition): boolean | undefined {
  return isSameQuestion(a, b) ? a.wanted === b.wanted : undefined;
}
