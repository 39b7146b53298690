/** What a line of an adventure did, as plain data. */
import type { Way } from "../world/ways.ts";
import type { Explored } from "../map/explored.ts";
import type { Fighter } from "../world/fighter.ts";
import type { ItemRecord } from "../world/item.ts";
import type { Scenery } from "../world/records.ts";
import type { Effect, Refusal } from "./actions.ts";

/** The player's room, as it is now. */
export interface Scene {
  /** Tells a scene from the other outcomes. */
  readonly kind: "room";
  /** Its number. */
  readonly room: number;
  /** Its first field. */
  readonly title: string;
  /** Its second field, unless it is dark, and what rules on `look` add. */
  readonly description: string;
  /** The living ones. The first is the guard. */
  readonly foes: readonly Fighter[];
  /** What lies here. */
  readonly items: readonly ItemRecord[];
  /** The names of whatever else can be examined. */
  readonly scenery: readonly string[];
  /** Present in the dark, where no items or scenery are listed. */
  readonly isDark?: true;
  /** The author's phrases for the things in view, if there are any. */
  readonly phrases?: readonly string[];
  /** Every exit, open or not. */
  readonly exits: readonly {
    readonly way: Way;
    /** What keeps it shut, if anything but a foe does. */
    readonly bar?: "lock" | "puzzle";
  }[];
}

/** The player's score. */
export interface Score {
  /** What the rules have awarded so far. */
  readonly points: number;
  /** What all of the world's `score` lines add up to. */
  readonly most: number;
}

/** What `hint` finds. */
export type Hint =
  | {
    readonly advice: "step";
    readonly command: string;
    /** The reason, if the command puts something down. */
    readonly why?: "hands-full" | "in-the-way";
  }
  | {
    readonly advice: "lost";
    /** The fewest turns to undo; absent if none are known to help. */
    readonly undo?: number;
    /** Whether the world can be won from its start. */
    readonly restart?: boolean;
  }
  | { readonly advice: "no-goal" | "gave-up" };

/** A save was restored by playing its commands again, since its world has changed. */
export interface Replayed {
  /** Tells this from the other outcomes. */
  readonly kind: "replayed";
  /** How many of its commands were played. */
  readonly played: number;
  /** How many it has. */
  readonly total: number;
  /** The first that was refused or led to another room, if one did. */
  readonly stoppedAt?: string;
}

/** One thing that happened. More kinds may be added. */
export type AdventureOutcome =
  | Effect
  | Refusal
  | Scene
  | Replayed
  | { readonly kind: "item"; readonly item: ItemRecord }
  | {
    readonly kind: "foe";
    readonly foe: Fighter;
    /** For one in another room. */
    readonly seen?: { readonly way: Way; readonly distance: number };
  }
  | ({ readonly kind: "scenery" } & Scenery)
  | { readonly kind: "sheet"; readonly player: Fighter }
  | { readonly kind: "map"; readonly explored: Explored }
  | { readonly kind: "unlocked"; readonly way: Way; readonly key: string }
  | ({ readonly kind: "score" } & Score)
  /** The next line may answer these two: by number or name, and by name. */
  | { readonly kind: "which"; readonly choices: readonly string[] }
  | { readonly kind: "what"; readonly verb: string }
  | ({ readonly kind: "hint" } & Hint)
  | { readonly kind: "undone"; readonly health: number }
  /**
   * The player asked to save or restore. The caller does that, and keeps the
   * file.
   */
  | { readonly kind: "save"; readonly name: string; readonly text: string }
  | { readonly kind: "restore"; readonly name: string }
  | { readonly kind: "help" | "restarted" | "died" | "won" }
  | { readonly kind: "quit" }
  /** `lost` is a rule's ending. `done` answers a rule that says nothing. */
  | { readonly kind: "lost" | "done" | "waited" };
