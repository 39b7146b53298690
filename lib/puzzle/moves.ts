/** The 16 moves as a list, and boards on which to try them. */
import { Board, type Tiles } from "../game/board.ts";
import { DIRECTIONS, type Move, OPERATIONS } from "../game/rules.ts";

/** All 16 moves. */
export const MOVES: readonly Move[] = OPERATIONS.flatMap((operation) =>
  DIRECTIONS.map((direction) => ({ operation, direction }))
);

/** A move as a command to type. */
export function moveText({ operation, direction }: Move): string {
  return `${operation} ${direction}.`;
}

export function copyOf({ values, names }: Tiles): Board {
  return new Board(values, names);
}
