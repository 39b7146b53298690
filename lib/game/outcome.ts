/** What a line did, as plain data. Cells are indexed from 0 to 15, by rows. */
import type { Slide } from "./board.ts";
import type { CommandError } from "./language/errors.ts";
import type { Direction } from "./rules.ts";
import type { Solution, UnknownAnswers } from "./solver/solution.ts";

/** What a line brought about, beside what it was for. */
export type News = "goal-reached" | "goal-already-met" | "no-move-left";

/** What a line of the game did. It has `news` only if there is some. */
export type Outcome =
  & { readonly news?: readonly News[] }
  & (
    | {
      readonly kind: "moved";
      readonly direction: Direction;
      readonly changed: boolean;
      /** With the option `motion`: where each tile went. */
      readonly slides?: readonly Slide[];
      /** With the option `motion`: the cell on which a random tile fell. */
      readonly newTile?: number;
    }
    | { readonly kind: "assigned"; readonly changed: boolean }
    | { readonly kind: "named" }
    | { readonly kind: "value"; readonly cell: number; readonly value: number }
    | CommandError
  );

/** What a line of a puzzle did. */
export type PuzzleOutcome =
  | Outcome
  | { readonly news?: undefined }
    & (
      | { readonly kind: "goal-set"; readonly alreadyMet: boolean }
      | { readonly kind: "undone" }
      | { readonly kind: "restarted" }
      | { readonly kind: "solution"; readonly solution: Solution }
      | {
        readonly kind: "hint";
        /** From the board as it stands. */
        readonly solution: Solution;
        /** If there is none: how many UNDOs bring one back, if any do. */
        readonly undo?: number;
      }
      | ({
        readonly kind: "unknown";
        /** The tile's name or cell, as the line had it. */
        readonly place: string;
      } & UnknownAnswers)
    );
