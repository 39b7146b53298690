/** What every view says of goals and searches. */
import { type GameState, goalText } from "../goal.ts";
import { count } from "../../text/english.ts";
import { moveText } from "../moves.ts";
import type { PuzzleOutcome } from "../outcome.ts";
import type { PuzzleVerdict } from "../puzzle.ts";
import type { Solution } from "../solver/solution.ts";

/**
 * The words for the limit of a search, which differ in the terminal and the
 * page.
 */
export type LimitText = (positions: number) => string;

const FLAG_LIMIT: LimitText = (positions) => `(--max-positions ${positions})`;
const WHY_NOT_COUNTED = {
  "board-changed": "the board was changed by ASSIGN or VAR",
  "goal-changed": "the goal was changed",
  "no-move": "no move made the goal",
};

type Answer = PuzzleOutcome & { kind: "solution" | "hint" | "unknown" };

export function goalSentence({ goal }: GameState, alreadyMet: boolean): string {
  const remark = alreadyMet ? " The board already holds it." : "";
  return `The goal is ${goalText(goal!)}.${remark}`;
}

/** How a solve compares with the par, if that is known, or why it doesn't count. */
export function verdictSentences(
  verdict: PuzzleVerdict,
  par?: number,
): string[] {
  if (verdict.kind === "not-counted") {
    const why = WHY_NOT_COUNTED[verdict.reason];
    return [`It doesn't count as solving the puzzle: ${why}.`];
  }
  if (verdict.kind === "unsolved" || par === undefined) return [];
  const over = verdict.moves - par;
  if (over <= 0) return ["That is par: it can't be done in fewer."];
  return [`That is ${count(over, "move")} over the par of ${par}.`];
}

/** The lines that answer SOLVE, HINT or SOLVE FOR. */
export function answerText(answer: Answer, limit = FLAG_LIMIT): string {
  if (answer.kind === "unknown") {
    const { place, values, other } = answer;
    return [
      ...values.map((v) => `${place} = ${v.value}: ${lengthText(v.solution)}`),
      `any other ${place}: ${lengthText(other)}`,
    ].join("\n");
  }
  const { solution } = answer;
  if (answer.kind === "solution") return solutionText(solution, limit);
  if (solution.kind === "solved" && solution.moves.length > 0) {
    return `Try ${moveText(solution.moves[0])}`;
  }
  const advice = answer.undo ? ` Undo ${count(answer.undo, "time")}.` : "";
  return solutionText(solution, limit) + advice;
}

function lengthText(solution: Solution): string {
  if (solution.kind === "solved") return count(solution.moves.length, "move");
  if (solution.kind === "unreachable") return "no solution";
  return `the search gave up; at least ${count(solution.atLeast, "move")}`;
}

function solutionText(solution: Solution, limit: LimitText): string {
  switch (solution.kind) {
    case "solved":
      if (solution.moves.length === 0) {
        return "The board already holds the goal.";
      }
      return [
        `A shortest solution has ${lengthText(solution)}:`,
        ...solution.moves.map(moveText),
        ...solution.count ? [countSentence(solution.count)] : [],
      ].join("\n");
    case "unreachable":
      return "The goal cannot be reached from here.";
    case "gave-up":
      return `The search gave up at its limit ${limit(solution.positions)}. ` +
        `Any solution needs at least ${count(solution.atLeast, "move")}.`;
  }
}

function countSentence(solutions: number): string {
  const verb = solutions === 1 ? "is" : "are";
  return `There ${verb} ${count(solutions, "shortest solution")}.`;
}
