/** Plays a plan by the real rules, fetching each key and weapon as it is needed. */
import { SLOTS } from "../../items/character.ts";
import type { Action } from "../play/actions.ts";
import { foesOf, hasWon, type State } from "../play/state.ts";
import { closedPuzzle } from "../play/travel.ts";
import { BARE_HANDS, isEquipped } from "../world/fighter.ts";
import { isSameKind, type ItemRecord } from "../world/item.ts";
import type { RoomExit } from "../world/records.ts";
import type { ProofContext } from "./context.ts";
import { meets, type Need, Stuck } from "./inventory_planner.ts";
import { Navigator, type PlanNeeds } from "./navigator.ts";
import { keysNeeded, optimisticRooms } from "./optimistic_reach.ts";
import type { Region } from "./region.ts";
import type { Task } from "./tasks.ts";

/** The actions that carry out the tasks and win, or undefined if none are found. */
export function executePlan(
  context: ProofContext,
  state: State,
  tasks: readonly Task[],
): Action[] | undefined {
  try {
    return new PlanExecutor(context, state, tasks).run();
  } catch (thrown) {
    if (thrown instanceof Stuck) return undefined;
    throw thrown;
  }
}

class PlanExecutor implements PlanNeeds {
  readonly #context: ProofContext;
  readonly #tasks: readonly Task[];
  readonly #navigator: Navigator;
  /** Each weapon and armor of the plan, with the last task that uses it. */
  readonly #gear = new Map<ItemRecord, number>();
  #task = 0;

  constructor(context: ProofContext, state: State, tasks: readonly Task[]) {
    this.#context = context;
    this.#tasks = tasks;
    this.#navigator = new Navigator(context, state, this);
    for (const [index, task] of tasks.entries()) {
      for (const item of gearOf(task)) {
        const known = this.#gear.keys().find((old) => isSameKind(old, item));
        this.#gear.set(known ?? item, index);
      }
    }
  }

  get region(): Region {
    return this.#tasks[this.#task].region;
  }

  run(): Action[] | undefined {
    const { world } = this.#context;
    for (const [index, task] of this.#tasks.entries()) {
      this.#task = index;
      if (task.kind === "strike") this.#strike(task);
      else if (task.kind === "cross") this.#cross(task.exit);
      else this.#navigator.travel((room) => world.goals.has(room), true);
    }
    const { state, actions } = this.#navigator.inventory;
    return hasWon(state) ? actions : undefined;
  }

  get gearCount(): number {
    return this.#gear.size;
  }

  willUse(item: ItemRecord): boolean {
    return item.ammo !== 0 && this.#gear.entries()
      .some(([gear, until]) => until >= this.#task && isSameKind(gear, item));
  }

  #strike(task: Task & { kind: "strike" }): void {
    const navigator = this.#navigator;
    const { inventory } = navigator;
    const { room, from, way, distance } = task.position;
    // Armor that there was no slot for may turn out not to be needed.
    const gear = gearOf(task).filter((it) =>
      !isArmor(it) || this.#isAtHand(it)
    );
    const needs: Need[] = [...gear];
    for (let at = room, passed = 0; way && passed < distance; passed++) {
      const exit = {
        room: at,
        way,
        to: at = this.#context.world.exit(at, way)!,
      };
      const keys = navigator.keysOf([exit]);
      needs.push(...keys);
      if (exit.room !== room && closedPuzzle(inventory.state, way, exit.room)) {
        navigator.bring(keys, exit.room, () => navigator.open(exit));
      }
    }
    const isThere = inventory.state.room === room &&
      (!way || (from ?? inventory.state.from) === inventory.state.from);
    if (!isThere || !needs.every((need) => inventory.holds(need))) {
      const entry = from === null ? [] : navigator.openExit(from, room);
      const back = from === null ? [] : navigator.openExit(room, from);
      needs.push(...navigator.keysOf([...entry, ...back]));
      const enter = (): void => entry.forEach((exit) => navigator.pass(exit));
      navigator.bring(needs, from ?? room, enter);
    }
    this.#arm(gear, task.weapon === BARE_HANDS);
    if (way) navigator.open({ room, way, to: room });
    const foe = foesOf(inventory.state).length - 1 - task.behind;
    inventory.act(way ? { kind: "shoot", way } : { kind: "attack", foe });
  }

  #arm(gear: readonly ItemRecord[], bareHanded: boolean): void {
    const { inventory } = this.#navigator;
    const { player } = inventory.state;
    if (bareHanded && player.weapon !== null) {
      inventory.act({ kind: "drop", slots: [player.weapon] });
    }
    for (const slot of gear.map((item) => inventory.slotOf(item))) {
      if (!isEquipped(player, slot)) inventory.act({ kind: "equip", slot });
    }
  }

  #isAtHand(need: Need): boolean {
    const { inventory } = this.#navigator;
    return inventory.holds(need) ||
      this.region.rooms.some((room) => inventory.liesIn(room, need));
  }

  /** Takes a one-way exit, with whatever from this region may be needed beyond it. */
  #cross(exit: RoomExit): void {
    const [context, navigator] = [this.#context, this.#navigator];
    const later = this.#tasks.slice(this.#task).flatMap(gearOf);
    const gear = [...new Set(later)].filter((item) => this.#isAtHand(item))
      .sort((a, b) => Number(isArmor(a)) - Number(isArmor(b)));
    const beyond = { ...navigator.inventory.state, room: exit.to };
    const keys = [...optimisticRooms(context, beyond, () => true)]
      .flatMap((room) => navigator.keysOf(context.world.exitsFrom(room)))
      .filter((id) => this.region.keys.has(id));
    const isCrowded = new Set(keys).size + gear.length >= SLOTS;
    const vital = isCrowded
      ? keysNeeded(context, beyond, this.region.keys)
      : [];
    const wanted = [navigator.keysOf([exit]), vital, gear, keys].flat();
    const load: Need[] = [];
    for (const need of new Set(wanted)) {
      const isNew = typeof need === "string" ||
        !load.some((other) => meets(need, other));
      if (load.length < SLOTS && isNew && this.#isAtHand(need)) load.push(need);
    }
    navigator.bring(load, exit.room, () => navigator.pass(exit));
  }
}

function isArmor({ protection }: ItemRecord): boolean {
  return protection !== undefined;
}

function gearOf(task: Task): ItemRecord[] {
  if (task.kind !== "strike") return [];
  const { weapon, armor } = task;
  return [...weapon === BARE_HANDS ? [] : [weapon], ...armor ? [armor] : []];
}
