/** What every view says of goals and searches. */
import { count } from "../../text/english.ts";
import { goalText } from "../goal.ts";
import type { News, PuzzleOutcome } from "../outcome.ts";
import { moveText } from "../rules.ts";
import type { Solution } from "../solver/solution.ts";
import type { GameState } from "./view.ts";

type Answer = PuzzleOutcome & { kind: "solution" | "hint" | "unknown" };

export function goalSentence({ goal }: GameState, alreadyMet: boolean): string {
  const remark = alreadyMet ? " The board already holds it." : "";
  return `The goal is ${goalText(goal!)}.${remark}`;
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

/** How a solved puzzle's moves compare with the fewest. */
export function parSentence(moves: number, par: number): string {
  if (moves <= par) return "That is par: it can't be done in fewer.";
  return `That is ${count(moves - par, "move")} over the par of ${par}.`;
}

/** The lines that answer SOLVE, HINT or SOLVE FOR. */
export function answerText(answer: Answer): string {
  if (answer.kind === "unknown") {
    const { place, values, other } = answer;
    return [
      ...values.map((v) => `${place} = ${v.value}: ${lengthText(v.solution)}`),
      `any other ${place}: ${lengthText(other)}`,
    ].join("\n");
  }
  const { solution } = answer;
  if (answer.kind === "solution") return solutionText(solution);
  if (solution.kind === "solved" && solution.moves.length > 0) {
    return `Try ${moveText(solution.moves[0])}`;
  }
  const advice = answer.undo ? ` Undo ${count(answer.undo, "time")}.` : "";
  return solutionText(solution) + advice;
}

function lengthText(solution: Solution): string {
  if (solution.kind === "solved") return count(solution.moves.length, "move");
  if (solution.kind === "unreachable") return "no solution";
  return `the search gave up; at least ${count(solution.atLeast, "move")}`;
}

function solutionText(solution: Solution): string {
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
      return `The search gave up at its limit (--max-positions ${solution.positions}). ` +
        `Any solution needs at least ${count(solution.atLeast, "move")}.`;
  }
}

function countSentence(solutions: number): string {
  return `There ${solutions === 1 ? "is" : "are"} ${
    count(solutions, "shortest solution")
  }.`;
}
