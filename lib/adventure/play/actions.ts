/** The actions of a game and their results, as data without any text. */
import type { Tiles } from "../../game/board.ts";
import type { Goal } from "../../puzzle/goal.ts";
import type { Move } from "../../game/rules.ts";
import type { Way } from "../world/ways.ts";
import type { Fighter } from "../world/fighter.ts";
import type { ItemRecord } from "../world/item.ts";
import type { Rule } from "../world/rules.ts";
import type { State } from "./state.ts";

/**
 * One turn. `items` and `foe` count from 0 in the room's own lists. A `phrase`
 * is one of the author's, and `wait` fires a rule on `anything`. More kinds may be added.
 */
export type Action =
  | { readonly kind: "go"; readonly way: Way }
  | { readonly kind: "take"; readonly items: readonly number[] }
  | { readonly kind: "drop"; readonly slots: readonly number[] }
  | { readonly kind: "equip"; readonly slot: number }
  | { readonly kind: "attack"; readonly foe: number }
  | { readonly kind: "shoot"; readonly way: Way }
  | { readonly kind: "slide"; readonly move: Move }
  | { readonly kind: "reset" }
  | { readonly kind: "unequip"; readonly slot: number }
  | { readonly kind: "phrase"; readonly phrase: string }
  | { readonly kind: "wait" };

/** The player's blow, and the foe's blow in return. */
export interface Exchange {
  /** The player, afterwards. */
  readonly player: Fighter;
  /** The foe, afterwards. With no health left it is beaten. */
  readonly foe: Fighter;
  /** In rooms. */
  readonly distance: number;
  /** The health that the foe lost. */
  readonly dealt: number;
  /** The health that the player lost; absent if the foe didn't strike. */
  readonly suffered?: number;
  /** After `battle`, how many exchanges these numbers add up. */
  readonly blows?: number;
}

/** What an action did. */
export type Effect =
  | { readonly kind: "went"; readonly way: Way; readonly key?: string }
  | {
    readonly kind: "took";
    readonly items: readonly ItemRecord[];
    /** Whether some were left because every slot was full. */
    readonly isFull: boolean;
  }
  | { readonly kind: "dropped"; readonly items: readonly ItemRecord[] }
  | { readonly kind: "equipped"; readonly item: ItemRecord }
  | { readonly kind: "unequipped"; readonly item: ItemRecord }
  | { readonly kind: "said"; readonly text: string }
  | { readonly kind: "scored"; readonly points: number }
  /** A rule moved the player. */
  | { readonly kind: "transported" }
  /** A rule gave an item to a player whose slots are full. */
  | { readonly kind: "left-on-floor"; readonly item: ItemRecord }
  | ({ readonly kind: "fought" } & Exchange)
  | {
    readonly kind: "puzzle";
    readonly way: Way;
    readonly board: Tiles;
    readonly goal: Goal;
    readonly moves: number;
    /** Whether the goal is reached, and the exit open. */
    readonly isSolved: boolean;
  };

/** Why nothing happened. It costs no turn. More reasons may be added. */
export interface Refusal {
  /** Tells a refusal from the other outcomes. */
  readonly kind: "refused";
  /** The cause. */
  readonly reason:
    // By the rules.
    | "over"
    | "dead"
    | "no-exit"
    | "no-exit-in-sight"
    | "way-guarded"
    | "locked"
    | "puzzle-in-the-way"
    | "items-guarded"
    | "nothing-to-take"
    | "hands-full"
    | "nothing-carried"
    | "not-gear"
    | "already-equipped"
    | "no-foe"
    | "no-foe-in-sight"
    | "not-ranged"
    | "no-ammo"
    | "no-puzzle"
    | "nothing-moved"
    | "tile-too-large"
    | "lost"
    | "dark"
    | "not-equipped"
    | "no-effect"
    | "not-now"
    | "already-there"
    // For the words.
    | "already-carried"
    | "foe-has-it"
    | "use-how"
    | "only-described"
    | "no-way-back"
    | "would-die"
    | "cannot-hurt"
    | "long-line"
    | "not-understood"
    | "which-way"
    | "shoot-which-way"
    | "no-such-thing"
    | "no-such-item"
    | "no-such-foe"
    | "not-carried"
    | "not-taken"
    | "scenery"
    | "not-a-weapon"
    | "hands-not-free"
    | "nothing-locked"
    | "only-moves"
    | "nothing-to-undo"
    | "nothing-to-repeat"
    | "no-it";
  /** The item, foe or typed words concerned. */
  readonly name?: string;
  /** A typed word that the game doesn't know. */
  readonly word?: string;
  /** The verb that had no effect. */
  readonly verb?: string;
  /** The exit concerned. */
  readonly way?: Way;
  /** What a near miss may have meant. */
  readonly suggestion?: string;
}

/** An action that went through. */
export interface Turn {
  readonly kind: "turn";
  readonly state: State;
  readonly effects: readonly Effect[];
  /** The author's rule that fired, if one did. */
  readonly rule?: Rule;
}

export function refusal(
  reason: Refusal["reason"],
  details?: Omit<Refusal, "kind" | "reason">,
): Refusal {
  return { kind: "refused", reason, ...details };
}

export function turn(state: State, effect: Effect): Turn {
  return { kind: "turn", state, effects: [effect] };
}

export function takeOrDrop(kind: "take" | "drop", indexes: number[]): Action {
  return kind === "take" ? { kind, items: indexes } : { kind, slots: indexes };
}
