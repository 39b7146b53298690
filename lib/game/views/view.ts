/** What every view of 2048 is handed. */
import type { Tiles } from "../board.ts";
import type { Goal } from "../goal.ts";

/** What a view may read of a `Game` or a `Puzzle`. */
export interface GameState {
  readonly board: Tiles;
  readonly goal: Goal | undefined;
  readonly moves: number;
}
