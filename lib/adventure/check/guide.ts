/** Walks a plan by the real rules, fetching each key and weapon as it is needed. */
import { SLOTS } from "../../items/character.ts";
import type { Action } from "../play/actions.ts";
import { contentsOf, hasWon, type State } from "../play/state.ts";
import { closedPuzzle } from "../play/travel.ts";
import { BARE_HANDS } from "../world/fighter.ts";
import { isSameKind, type ItemRecord } from "../world/item.ts";
import type { Errand } from "./errands.ts";
import { hopefulRooms, keysNeededBeyond } from "./hope.ts";
import { findPath } from "./paths.ts";
import { meets, type Need, Porter, Stuck, WORTH } from "./porter.ts";
import type { Passage, Region } from "./region.ts";
import type { Setting } from "./setting.ts";

/** Fetching a key may need another key, but not without end. */
const DEEPEST = 24;

/** The actions that carry out the errands and win, if this guide can find them. */
export function walk(
  setting: Setting,
  state: State,
  errands: readonly Errand[],
): Action[] | undefined {
  try {
    return new Guide(setting, state, errands).walk();
  } catch (thrown) {
    if (thrown instanceof Stuck) return undefined;
    throw thrown;
  }
}

class Guide {
  readonly #setting: Setting;
  readonly #errands: readonly Errand[];
  readonly #porter: Porter;
  /** Each weapon and armor of the plan, with the last errand that uses it. */
  readonly #gear = new Map<ItemRecord, number>();
  /** The keys still wanted on the path being walked, with the last step for each. */
  #ahead = new Map<string, number>();
  readonly #usedKeys = new Set<string>();
  #errand = 0;
  #depth = 0;

  constructor(setting: Setting, state: State, errands: readonly Errand[]) {
    this.#setting = setting;
    this.#errands = errands;
    this.#porter = new Porter(setting, state, (item) => this.#worthOf(item));
    errands.forEach((errand, index) => {
      for (const item of gearOf(errand)) {
        const known = this.#gear.keys().find((other) =>
          isSameKind(other, item)
        );
        this.#gear.set(known ?? item, index);
      }
    });
  }

  get #region(): Region {
    return this.#errands[this.#errand].region;
  }

  walk(): Action[] | undefined {
    const { world } = this.#setting;
    for (const [index, errand] of this.#errands.entries()) {
      this.#errand = index;
      if (errand.kind === "strike") this.#strike(errand);
      else if (errand.kind === "cross") this.#cross(errand.exit);
      else this.#travel((room) => world.goals.has(room), true);
    }
    return hasWon(world, this.#porter.state) ? this.#porter.actions : undefined;
  }

  #worthOf(item: ItemRecord): number {
    const last = this.#ahead.get(item.id);
    // The sooner that a key is done with, the more it is worth.
    if (last !== undefined) return WORTH.keyAhead + 1 / (last + 2);
    for (const [gear, until] of item.ammo === 0 ? [] : this.#gear) {
      if (until >= this.#errand && isSameKind(gear, item)) return WORTH.gear;
    }
    if (!this.#setting.keys.has(item.id)) return WORTH.nothing;
    return this.#usedKeys.has(item.id) ? WORTH.usedKey : WORTH.key;
  }

  #strike(errand: Errand & { kind: "strike" }): void {
    const { world } = this.#setting;
    const porter = this.#porter;
    const { room, from, way, distance } = errand.vantage;
    const needs: Need[] = gearOf(errand);
    for (let at = room, passed = 0; way && passed < distance; passed++) {
      const exit = { room: at, way, to: at = world.exit(at, way)! };
      needs.push(...this.#keysOf([exit]));
      if (
        exit.room !== room && closedPuzzle(world, porter.state, exit.room, way)
      ) {
        this.#bring(this.#keysOf([exit]), exit.room, () => this.#open(exit));
      }
    }
    const isThere = porter.state.room === room &&
      (!way || (from ?? porter.state.from) === porter.state.from);
    if (!isThere || needs.some((need) => porter.slotOf(need) < 0)) {
      const entry = from === null ? [] : this.#openExit(from, room);
      const back = from === null ? [] : this.#openExit(room, from);
      this.#bring(
        [...needs, ...this.#keysOf([...entry, ...back])],
        from ?? room,
        () => {
          for (const exit of entry) this.#pass(exit);
        },
      );
    }
    this.#arm(errand);
    if (way) this.#open({ room, way, to: room });
    const foes = contentsOf(world, porter.state).foes.length;
    porter.act(
      way
        ? { kind: "shoot", way }
        : { kind: "attack", foe: foes - 1 - errand.behind },
    );
  }

  #arm(errand: Errand & { kind: "strike" }): void {
    const porter = this.#porter;
    const { weapon, armor } = porter.state.player;
    if (errand.weapon === BARE_HANDS && weapon !== null) {
      porter.act({ kind: "drop", slots: [weapon] });
    }
    for (const slot of gearOf(errand).map((item) => porter.slotOf(item))) {
      if (slot !== weapon && slot !== armor) {
        porter.act({ kind: "equip", slot });
      }
    }
  }

  /** Takes along all from this region that may be wanted beyond it. */
  #cross(exit: Passage): void {
    const [setting, porter, region] = [
      this.#setting,
      this.#porter,
      this.#region,
    ];
    const { state } = porter;
    const isAtHand = (need: Need): boolean =>
      porter.slotOf(need) >= 0 ||
      region.rooms.some((room) =>
        porter.lyingIn(room).some((item) => meets(item, need))
      );
    const later = this.#errands.slice(this.#errand).flatMap(gearOf);
    const gear = later.filter((item, i) =>
      later.findIndex((o) => o === item) === i && isAtHand(item)
    );
    const beyond = hopefulRooms(setting, { ...state, room: exit.to }, {
      holds: () => true,
    });
    const keys = [...beyond].flatMap((room) =>
      this.#keysOf(
        setting.world.exits(room).map((other) => ({ ...other, room })),
      )
    ).filter((id) => region.keys.has(id));
    const vital = new Set(keys).size + gear.length < SLOTS
      ? []
      : keysNeededBeyond(setting, state, exit, region.keys);
    const load: Need[] = [];
    for (
      const need of new Set([
        ...this.#keysOf([exit]),
        ...vital,
        ...gear,
        ...keys,
      ])
    ) {
      const isNew = typeof need === "string" ||
        !load.some((other) => meets(need, other));
      if (load.length < SLOTS && isNew && isAtHand(need)) load.push(need);
    }
    this.#bring(load, exit.room, () => this.#pass(exit));
  }

  /** Fetches each need, comes to a room with them all, and does something there. */
  #bring(needs: readonly Need[], room: number, then: () => void): void {
    const porter = this.#porter;
    if (++this.#depth > DEEPEST) throw new Stuck();
    const before = porter.needs.length;
    for (const need of needs) {
      porter.needs.push(need);
      if (porter.slotOf(need) >= 0) continue;
      this.#travel((at) =>
        porter.lyingIn(at).some((item) => meets(item, need))
      );
      if (porter.slotOf(need) < 0) throw new Stuck();
    }
    if (porter.state.room !== room) this.#travel((at) => at === room);
    then();
    porter.needs.length = before;
    this.#depth--;
  }

  #travel(willDo: (room: number) => boolean, mayLeave = false): void {
    const [porter, region] = [this.#porter, this.#region];
    const path = findPath(this.#setting, porter.state, willDo, {
      region,
      mayLeave,
    });
    if (!path) throw new Stuck();
    const outer = this.#ahead;
    const ahead = new Map(
      path.flatMap((exit, i) => this.#keysOf([exit]).map((id) => [id, i])),
    );
    this.#ahead = ahead;
    path.forEach((exit, index) => {
      porter.pickUp();
      const leaves = region.has(exit.room) && !region.has(exit.to);
      const keys = this.#keysOf(leaves ? path.slice(index) : [exit]);
      this.#bring([...new Set(keys)], exit.room, () => this.#passSafely(exit));
      if (ahead.get(keys[0]) === index) ahead.delete(keys[0]);
      const isCrowded = region.keys.size + this.#gear.size > SLOTS;
      if (!isCrowded || !region.has(exit.to)) return;
      const door = [exit, ...this.#openExit(exit.to, exit.room)];
      for (const id of this.#keysOf(door)) porter.leave(id);
    });
    porter.pickUp();
    this.#ahead = outer;
  }

  /** Within the region, never goes where there would be no way back. */
  #passSafely(exit: Passage): void {
    const [porter, region] = [this.#porter, this.#region];
    const there = { ...porter.state, room: exit.to, from: exit.room };
    const returns = (keys: string[]): boolean =>
      findPath(this.#setting, there, (room) => room === exit.room, {
        region,
        keys,
      }) !== undefined;
    if (!region.has(exit.to) || region.hasFoes(exit.room) || returns([])) {
      return this.#pass(exit);
    }
    const keys = [...region.keys];
    const key = keys.find((_, i) => returns(keys.slice(0, i + 1)));
    if (key === undefined) throw new Stuck();
    this.#bring([key], exit.room, () => this.#passSafely(exit));
  }

  #pass(exit: Passage): void {
    this.#open(exit);
    this.#porter.act({ kind: "go", way: exit.way });
    for (const id of this.#keysOf([exit])) this.#usedKeys.add(id);
  }

  /** Solves the puzzle on an exit from here, if it has one. */
  #open({ room, way }: Passage): void {
    const { world, doors } = this.#setting;
    const puzzle = closedPuzzle(world, this.#porter.state, room, way);
    const actions = puzzle ? doors.opening(puzzle, this.#porter.state) : [];
    if (!actions) throw new Stuck();
    for (const action of actions) this.#porter.act(action);
  }

  /** An exit between two rooms that the plan can open, as a list of one or none. */
  #openExit(room: number, to: number): Passage[] {
    return this.#setting.world.exits(room)
      .filter((exit) => exit.to === to && this.#region.isOpen(room, exit.way))
      .slice(0, 1).map((exit) => ({ ...exit, room }));
  }

  #keysOf(exits: readonly Passage[]): string[] {
    return exits.flatMap(({ room, way }) =>
      this.#setting.world.lock(room, way)?.id ?? []
    );
  }
}

function gearOf(errand: Errand): ItemRecord[] {
  if (errand.kind !== "strike") return [];
  const { weapon, armor } = errand;
  return [...weapon === BARE_HANDS ? [] : [weapon], ...armor ? [armor] : []];
}
