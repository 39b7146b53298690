import type { Board } from "./board.ts";
import { cellLabel } from "./rules.ts";

/** A value for some tile, for one cell, or for the tile with a name. */
export interface Goal {
  readonly value: number;
  readonly cell?: number;
  readonly name?: string;
}

/** What a line brought about, beside its outcome. */
export type News = "goal-reached" | "no-move-left";

export const NO_NEWS: readonly News[] = [];

export function isMet(goal: Goal, board: Board): boolean {
  const { value, cell, name } = goal;
  if (name !== undefined) return board.values[board.find(name) ?? -1] === value;
  if (cell !== undefined) return board.values[cell] === value;
  return board.values.includes(value);
}

/** `64`, `64 in 1,2` or `64 in big`. */
export function goalText({ value, cell, name }: Goal): string {
  const place = cell === undefined ? name : cellLabel(cell);
  return place === undefined ? `${value}` : `${value} in ${place}`;
}
