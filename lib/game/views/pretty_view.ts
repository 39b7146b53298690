/** The view for people: a boxed board, and errors explained. */
import type { Line } from "../../text/lines.ts";
import { goalText } from "../goal.ts";
import type { Grammar } from "../language/grammar.ts";
import type { PuzzleOutcome } from "../outcome.ts";
import { cellLabel } from "../rules.ts";
import { explainError } from "./pretty_error.ts";
import { answerText, goalSentence, newsSentence } from "./sentences.ts";
import type { GameState } from "./view.ts";

/** What to show for a line. */
export interface Reply {
  /** Whether the board is worth drawing again. */
  readonly redraw: boolean;
  /** What to say after that. */
  readonly lines: readonly string[];
}

export function replyTo(
  outcome: PuzzleOutcome,
  line: Line,
  state: GameState,
  grammar: Grammar,
): Reply {
  const answer = answerOf(outcome, line, grammar);
  const met = outcome.kind === "goal-set" && outcome.alreadyMet;
  return {
    redraw: answer === undefined,
    lines: [
      ...answer?.split("\n") ?? [],
      ...met ? [goalSentence(state, true)] : [],
      ...(outcome.news ?? []).map((news) => newsSentence(news, state)),
    ],
  };
}

/** What to say in place of drawing the board. */
function answerOf(
  outcome: PuzzleOutcome,
  line: Line,
  grammar: Grammar,
): string | undefined {
  switch (outcome.kind) {
    case "error":
      return explainError(outcome, line, grammar);
    case "value":
      return `${cellLabel(outcome.cell)} holds ${outcome.value}.`;
    case "solution":
    case "hint":
    case "unknown":
      return answerText(outcome);
    case "moved":
      return outcome.changed ? undefined : "Nothing moved.";
  }
}

/** The figures under the board. */
export function scoresOf({ goal, moves }: GameState): string[] {
  return [...goal ? [`Goal: ${goalText(goal)}`] : [], `Moves: ${moves}`];
}
