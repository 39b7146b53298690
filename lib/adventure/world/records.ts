/** What the third fields of a world add to its rooms. */
import type { Tiles } from "../../game/board.ts";
import type { Goal } from "../../game/goal.ts";
import type { Way } from "../../rooms/compass.ts";
import type { Fighter } from "./fighter.ts";
import type { ItemRecord } from "./item.ts";

/** A way out of a room. */
export interface Exit {
  readonly way: Way;
  readonly to: number;
}

/** What lies, and who waits, in a room. */
export interface Contents {
  readonly items: readonly ItemRecord[];
  readonly foes: readonly Fighter[];
  /** The exits whose puzzles the player has solved. */
  readonly opened?: readonly Way[];
}

export const NOTHING: Contents = { items: [], foes: [] };

/** Something that bars an exit, and the first line that says so. */
export interface Bar {
  readonly room: number;
  readonly way: Way;
  readonly line: number;
}

/** It opens for whoever carries an item. */
export interface Lock extends Bar {
  /** That item's name, and its `id`. */
  readonly key: string;
  readonly id: string;
}

/** It opens for good once its goal is reached. */
export interface DoorPuzzle extends Bar {
  readonly board: Tiles;
  readonly goal: Goal;
}

/** A part of a room that can only be examined. */
export interface Scenery {
  readonly name: string;
  readonly about: string;
}

/** Something that stops a world from loading. */
export interface Mistake {
  readonly line: number;
  readonly cause: string;
}
