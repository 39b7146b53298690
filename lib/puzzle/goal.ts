/** What a game is played for, and what is said when it is reached. */
import { count } from "../text/english.ts";
import type { Tiles } from "../game/board.ts";
import { cellLabel, MAX_TILE } from "../game/rules.ts";

/** A value for some tile, for one cell, or for the tile with a name. */
export interface Goal {
  /** The exact value to make. */
  readonly value: number;
  /** The cell, from 0 to 15, that must hold it. */
  readonly cell?: number;
  /** The name of the tile that must hold it. */
  readonly name?: string;
}

/** Something more that a line brought about, in a game with a goal. */
export type News = "goal-reached" | "goal-already-met" | "no-move-left";

/** What a view may read of a game. */
export interface GameState {
  readonly board: Tiles;
  readonly goal: Goal | undefined;
  readonly moves: number;
}

export function newsSentence(news: News, { goal, moves }: GameState): string {
  switch (news) {
    case "no-move-left":
      return "No move is left.";
    case "goal-already-met":
      return `The goal is already met: the board holds ${goalText(goal!)}.`;
    case "goal-reached":
      return `Goal reached in ${count(moves, "move")}: ${goalText(goal!)}.`;
  }
}

/** The goal that a caller's option asks for. */
export function goalOf(value: number | undefined): Goal | undefined {
  if (value === undefined) return undefined;
  if (Number.isSafeInteger(value) && value > 0) return { value };
  throw new RangeError(`A goal is a whole number from 1 to ${MAX_TILE}`);
}

/** How many tiles meet the goal. */
export function timesMet({ value, cell, name }: Goal, board: Tiles): number {
  const only = name === undefined
    ? cell
    : board.names.findIndex((names) => names.includes(name));
  if (only !== undefined) return Number(board.values[only] === value);
  return board.values.reduce((sum, held) => sum + Number(held === value), 0);
}

export function isMet(goal: Goal, board: Tiles): boolean {
  return timesMet(goal, board) > 0;
}

/** `64`, `64 in 1,2` or `64 in big`. */
export function goalText({ value, cell, name }: Goal): string {
  const place = cell === undefined ? name : cellLabel(cell);
  return place === undefined ? `${value}` : `${value} in ${place}`;
}
