// What both views say of goals and solutions.
import { goalText, type News } from "../goal.ts";
import { moveText } from "../rules.ts";
import type { Solution } from "../solver/solve.ts";
import { count } from "../../text/english.ts";
import type { Table } from "./view.ts";

export function goalSentence({ goal }: Table, alreadyMet: boolean): string {
  const remark = alreadyMet ? " The board already holds it." : "";
  return `The goal is ${goalText(goal!)}.${remark}`;
}

export function newsSentence(news: News, { goal, moves }: Table): string {
  if (news === "no-move-left") return "No move is left.";
  return `Goal reached in ${count(moves, "move")}: ${goalText(goal!)}.`;
}

/** A sentence, then any moves, one a line. */
export function solutionText(solution: Solution): string {
  switch (solution.kind) {
    case "solved": {
      const { moves } = solution;
      if (moves.length === 0) return "The board already holds the goal.";
      const sentence = `A shortest solution has ${
        count(moves.length, "move")
      }:`;
      return [sentence, ...moves.map(moveText)].join("\n");
    }
    case "unreachable":
      return "The goal cannot be reached from here.";
    case "gave-up":
      return `The search gave up at its limit (--max-positions ${solution.positions}). ` +
        `Any solution needs at least ${count(solution.atLeast, "move")}.`;
  }
}
