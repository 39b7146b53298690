import { COMPASS, type Compass } from "../../rooms/compass.ts";
import { RoomTable } from "../../rooms/table.ts";
import type { Fighter } from "./fighter.ts";
import type { ItemText } from "./item.ts";

/** What lies, and who waits, in a room. */
export interface Contents {
  readonly items: readonly ItemText[];
  readonly foes: readonly Fighter[];
}

/** A locked exit. */
export interface Lock {
  readonly room: number;
  readonly way: Compass;
  /** The name of the item that opens it. */
  readonly key: string;
  readonly line: number;
}

/** Something wrong with a world. Only an error fails a check. */
export interface Problem {
  readonly line: number;
  readonly severity: "error" | "warning";
  readonly cause: string;
}

export const NOTHING: Contents = { items: [], foes: [] };

/** Titles and names are the same whatever their case and spacing. */
export function canonical(name: string): string {
  return name.normalize().toLowerCase().replace(/\s+/g, " ").trim();
}

/** One number for an exit, to index tables by. */
export function exitId(room: number, way: Compass): number {
  return room * COMPASS.length + COMPASS.indexOf(way);
}

/** A rooms file and all that its third fields add. Play never changes it. */
export class World {
  readonly rooms = new RoomTable();
  /** Only rooms that have any. */
  readonly contents = new Map<number, Contents>();
  /** By `exitId`. */
  readonly locks = new Map<number, Lock>();
  /** The line of each goal room's `goal`. */
  readonly goals = new Map<number, number>();
  /** Where each room's title stands and, by `exitId`, each exit. */
  readonly roomLines: number[] = [];
  readonly exitLines: number[] = [];
  #byTitle: Map<string, number[]> | undefined;

  lock(room: number, way: Compass): Lock | undefined {
    return this.locks.get(exitId(room, way));
  }

  exits(room: number): { way: Compass; to: number }[] {
    const exits = [];
    for (const way of COMPASS) {
      const to = this.rooms.exit(room, way);
      if (to !== undefined) exits.push({ way, to });
    }
    return exits;
  }

  /** The rooms that have each `canonical` title. */
  get byTitle(): ReadonlyMap<string, number[]> {
    return this.#byTitle ??= Map.groupBy(
      new Array(this.rooms.length).keys(),
      (room) => canonical(this.rooms.title(room)),
    );
  }
}
