/** Walks a plan by the real rules, fetching each key and weapon as it is needed. */
import { SLOTS } from "../../items/character.ts";
import type { Action } from "../play/actions.ts";
import { contentsOf, hasWon, type State } from "../play/state.ts";
import { closedPuzzle } from "../play/travel.ts";
import { BARE_HANDS } from "../world/fighter.ts";
import { isSameKind, type ItemRecord } from "../world/item.ts";
import type { Errand } from "./errands.ts";
import { hopefulRooms, keysNeededBeyond } from "./hope.ts";
import { meets, type Need, Stuck } from "./porter.ts";
import type { Passage, Region } from "./region.ts";
import type { Setting } from "./setting.ts";
import { type Purpose, Walker } from "./walker.ts";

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

class Guide implements Purpose {
  readonly #setting: Setting;
  readonly #errands: readonly Errand[];
  readonly #walker: Walker;
  /** Each weapon and armor of the plan, with the last errand that uses it. */
  readonly #gear = new Map<ItemRecord, number>();
  #errand = 0;

  constructor(setting: Setting, state: State, errands: readonly Errand[]) {
    this.#setting = setting;
    this.#errands = errands;
    this.#walker = new Walker(setting, state, this);
    errands.forEach((errand, index) => {
      for (const item of gearOf(errand)) {
        const known = this.#gear.keys().find((other) =>
          isSameKind(other, item)
        );
        this.#gear.set(known ?? item, index);
      }
    });
  }

  get region(): Region {
    return this.#errands[this.#errand].region;
  }

  walk(): Action[] | undefined {
    const { world } = this.#setting;
    for (const [index, errand] of this.#errands.entries()) {
      this.#errand = index;
      if (errand.kind === "strike") this.#strike(errand);
      else if (errand.kind === "cross") this.#cross(errand.exit);
      else this.#walker.travel((room) => world.goals.has(room), true);
    }
    const { state, actions } = this.#walker.porter;
    return hasWon(world, state) ? actions : undefined;
  }

  get gearCount(): number {
    return this.#gear.size;
  }

  willUse(item: ItemRecord): boolean {
    return item.ammo !== 0 && this.#gear.entries()
      .some(([gear, until]) => until >= this.#errand && isSameKind(gear, item));
  }

  #strike(errand: Errand & { kind: "strike" }): void {
    const { world } = this.#setting;
    const { porter } = this.#walker;
    const { room, from, way, distance } = errand.vantage;
    // Armor that there was no slot for may turn out not to be needed.
    const gear = gearOf(errand).filter((item) =>
      !isArmor(item) || this.#isAtHand(item)
    );
    const needs: Need[] = [...gear];
    for (let at = room, passed = 0; way && passed < distance; passed++) {
      const exit = { room: at, way, to: at = world.exit(at, way)! };
      needs.push(...this.#walker.keysOf([exit]));
      if (
        exit.room !== room && closedPuzzle(world, porter.state, exit.room, way)
      ) {
        this.#walker.bring(
          this.#walker.keysOf([exit]),
          exit.room,
          () => this.#walker.open(exit),
        );
      }
    }
    const isThere = porter.state.room === room &&
      (!way || (from ?? porter.state.from) === porter.state.from);
    if (!isThere || needs.some((need) => porter.slotOf(need) < 0)) {
      const entry = from === null ? [] : this.#walker.openExit(from, room);
      const back = from === null ? [] : this.#walker.openExit(room, from);
      this.#walker.bring(
        [...needs, ...this.#walker.keysOf([...entry, ...back])],
        from ?? room,
        () => {
          for (const exit of entry) this.#walker.pass(exit);
        },
      );
    }
    this.#arm(gear, errand.weapon === BARE_HANDS);
    if (way) this.#walker.open({ room, way, to: room });
    const foes = contentsOf(world, porter.state).foes.length;
    porter.act(
      way
        ? { kind: "shoot", way }
        : { kind: "attack", foe: foes - 1 - errand.behind },
    );
  }

  #arm(gear: readonly ItemRecord[], bareHanded: boolean): void {
    const { porter } = this.#walker;
    const { weapon, armor } = porter.state.player;
    if (bareHanded && weapon !== null) {
      porter.act({ kind: "drop", slots: [weapon] });
    }
    for (const slot of gear.map((item) => porter.slotOf(item))) {
      if (slot !== weapon && slot !== armor) {
        porter.act({ kind: "equip", slot });
      }
    }
  }

  #isAtHand(need: Need): boolean {
    const { porter } = this.#walker;
    return porter.slotOf(need) >= 0 ||
      this.region.rooms.some((room) =>
        porter.lyingIn(room).some((item) => meets(item, need))
      );
  }

  /** Takes along all from this region that may be wanted beyond it. */
  #cross(exit: Passage): void {
    const { region } = this;
    const { porter } = this.#walker;
    const setting = this.#setting;
    const { state } = porter;
    const later = this.#errands.slice(this.#errand).flatMap(gearOf);
    const gear = [...new Set(later)].filter((item) => this.#isAtHand(item))
      .sort((a, b) => Number(isArmor(a)) - Number(isArmor(b)));
    const beyond = hopefulRooms(setting, { ...state, room: exit.to }, {
      holds: () => true,
    });
    const keys = [...beyond].flatMap((room) =>
      this.#walker.keysOf(
        setting.world.exits(room).map((other) => ({ ...other, room })),
      )
    ).filter((id) => region.keys.has(id));
    const vital = new Set(keys).size + gear.length < SLOTS
      ? []
      : keysNeededBeyond(setting, state, exit, region.keys);
    const load: Need[] = [];
    for (
      const need of new Set([
        ...this.#walker.keysOf([exit]),
        ...vital,
        ...gear,
        ...keys,
      ])
    ) {
      const isNew = typeof need === "string" ||
        !load.some((other) => meets(need, other));
      if (load.length < SLOTS && isNew && this.#isAtHand(need)) load.push(need);
    }
    this.#walker.bring(load, exit.room, () => this.#walker.pass(exit));
  }
}

function isArmor({ protection }: ItemRecord): boolean {
  return protection !== undefined;
}

function gearOf(errand: Errand): ItemRecord[] {
  if (errand.kind !== "strike") return [];
  const { weapon, armor } = errand;
  return [...weapon === BARE_HANDS ? [] : [weapon], ...armor ? [armor] : []];
}
