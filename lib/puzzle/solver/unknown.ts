/** SOLVE FOR: the answer for every value that one tile might have. */
import type { Board } from "../../game/board.ts";
import type { Goal } from "../goal.ts";
import { MAX_TILE } from "../../game/rules.ts";
import { merge } from "../../game/row.ts";
import { copyOf } from "../moves.ts";
import { USEFUL_OPERATIONS } from "./relaxation.ts";
import type { Solution, SolveOptions, UnknownAnswers } from "./solution.ts";
import { solveBoard } from "./solve.ts";

/**
 * The unknown tile can merge only with a value that the other tiles can make.
 * All other values, apart from the goal, just block a cell, so one search
 * answers for them all.
 */
export function solveForUnknown(
  board: Board,
  cell: number,
  goal: Goal,
  options: SolveOptions,
): UnknownAnswers {
  function answerFor(value: number): Solution {
    const trial = copyOf(board);
    trial.assign(cell, value);
    return solveBoard(trial, goal, { ...options, count: false });
  }

  const others = board.values.filter((value, at) => value > 0 && at !== cell);
  const candidates = makeable(others).add(goal.value);
  let unmergeable = 1;
  while (candidates.has(unmergeable)) unmergeable++;
  const other = answerFor(unmergeable);
  const values = [...candidates].sort((a, b) => a - b)
    .map((value) => ({ value, solution: answerFor(value) }))
    .filter(({ solution }) => !agree(solution, other));
  return { values, other };
}

/** Whether two answers are the same. A search that gave up equals no other. */
function agree(a: Solution, b: Solution): boolean {
  if (a.kind !== "solved") return a.kind === "unreachable" && b.kind === a.kind;
  return b.kind === "solved" && a.moves.length === b.moves.length;
}

/** Every value that these tiles could make, if any two equal ones might meet. */
function makeable(tiles: number[]): Set<number> {
  const values = new Set(tiles);
  const seen = new Set<string>();
  function visit(tileSet: number[]): void {
    const key = tileSet.sort((a, b) => a - b).join();
    if (seen.has(key)) return;
    seen.add(key);
    tileSet.forEach((value, i) => {
      if (value !== tileSet[i + 1] || value === tileSet[i - 1]) return;
      for (const operation of USEFUL_OPERATIONS) {
        const merged = merge(operation, value);
        if (merged > MAX_TILE) continue;
        values.add(merged);
        visit(tileSet.toSpliced(i, 2, merged));
      }
    });
  }
  visit(tiles);
  return values;
}
