/** The rooms that a player can go to and come back from, with no fight. */
import { SLOTS } from "../../items/character.ts";
import type { Way } from "../../rooms/compass.ts";
import { contentsOf, type State } from "../play/state.ts";
import { closedPuzzle } from "../play/travel.ts";
import { type Kit, withItem } from "./kit.ts";
import type { Setting } from "./setting.ts";

/** An exit, with the room that it leaves. */
export interface Passage {
  readonly room: number;
  readonly way: Way;
  readonly to: number;
}

/** What a player has gathered, who has no limit on what they carry. */
export interface Gathered {
  /** In the order in which they were found. */
  readonly keys: ReadonlySet<string>;
  readonly kit: Kit;
  /** For each room: whether it has been emptied. */
  readonly emptied: Uint8Array;
}

const AHEAD = 1;
const INSIDE = 2;

/**
 * It floods forwards from the player, and backwards along the exits that it
 * has met. A room in both floods is inside, and its keys open more exits. Each
 * exit is handled once, so the cost is linear.
 */
export class Region implements Gathered {
  readonly keys: Set<string>;
  readonly emptied: Uint8Array;
  kit: Kit;
  /** Whether a goal can be walked to, if only by one-way exits. */
  readonly reachesGoal: boolean;
  /** The rooms inside, in the order in which they were found. */
  readonly rooms: number[] = [];
  readonly #setting: Setting;
  readonly #state: State;
  readonly #marks: Uint8Array;

  constructor(setting: Setting, state: State, before: Gathered) {
    this.#setting = setting;
    this.#state = state;
    this.#marks = new Uint8Array(setting.world.size);
    this.keys = new Set(before.keys);
    this.emptied = before.emptied.slice();
    this.kit = before.kit;
    setting.effort.spend(20 + this.keys.size + (setting.world.size >> 5));
    // With more keys than slots, each one-way exit must be a stride of its own.
    this.reachesGoal = this.#flood().some((room) =>
      this.has(room) || this.keys.size <= SLOTS
    );
  }

  has(room: number): boolean {
    return this.#marks[room] === INSIDE;
  }

  hasFoes(room: number): boolean {
    return contentsOf(this.#setting.world, this.#state, room).foes.length > 0;
  }

  /** Whether no lock or puzzle keeps an exit shut. */
  isOpen(room: number, way: Way): boolean {
    const { world, doors } = this.#setting;
    const lock = world.lock(room, way);
    if (lock && !this.keys.has(lock.id)) return false;
    const puzzle = closedPuzzle(world, this.#state, room, way);
    return !puzzle || doors.mayOpen(puzzle);
  }

  /** The exits of a room that no guard bars. Only the player's own may have one. */
  unguarded(room: number): Passage[] {
    const guarded = this.hasFoes(room);
    return this.#setting.world.exits(room)
      .filter(({ to }) => !guarded || to === this.#state.from)
      .map(({ way, to }) => ({ room, way, to }));
  }

  /** Whether an exit leads in among foes, other than to where the player stands. */
  meetsFoes({ room, to }: Passage): boolean {
    const state = this.#state;
    return this.hasFoes(to) && !(to === state.room && room === state.from);
  }

  /** Returns the rooms from which a goal can be entered. */
  #flood(): number[] {
    const { world, effort } = this.#setting;
    const marks = this.#marks;
    const sources = new Map<number, number[]>();
    const waiting = new Map<string, Passage[]>();
    const exits: Passage[] = [];
    const beforeGoal: number[] = [];
    const enter = (room: number): void => {
      if (marks[room] === INSIDE) return;
      marks[room] = INSIDE;
      this.rooms.push(room);
    };
    enter(this.#state.room);
    exits.push(...this.unguarded(this.#state.room));

    for (let next = 0, inside = 0;;) {
      effort.spend(2);
      if (inside < this.rooms.length) {
        const room = this.rooms[inside++];
        sources.get(room)?.forEach(enter);
        for (const key of this.#empty(room)) {
          for (const exit of waiting.get(key) ?? []) exits.push(exit);
        }
        continue;
      }
      if (next === exits.length) return beforeGoal;
      const exit = exits[next++];
      const { room, way, to } = exit;
      if (!this.isOpen(room, way)) {
        const key = world.lock(room, way)?.id;
        if (key !== undefined && !this.keys.has(key)) {
          append(waiting, key, exit);
        }
      } else if (world.goals.has(to)) beforeGoal.push(room);
      else if (!this.meetsFoes(exit)) {
        if (marks[to] === INSIDE) enter(room);
        else append(sources, to, room);
        if (marks[to] === 0) {
          marks[to] = AHEAD;
          exits.push(...this.unguarded(to));
        }
      }
    }
  }

  /** Takes what lies in a room, and returns the new keys. */
  #empty(room: number): string[] {
    const { items, foes } = contentsOf(this.#setting.world, this.#state, room);
    if (this.emptied[room] || foes.length > 0) return [];
    this.emptied[room] = 1;
    const found: string[] = [];
    for (const item of items) {
      this.#setting.effort.spend(1 + this.kit.bows.length);
      this.kit = withItem(this.kit, item, room);
      if (!this.#setting.keys.has(item.id) || this.keys.has(item.id)) continue;
      this.keys.add(item.id);
      found.push(item.id);
    }
    return found;
  }
}

/** Adds a value to the list that a map has for a key. */
export function append<K, V>(lists: Map<K, V[]>, key: K, value: V): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}
