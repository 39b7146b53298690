/** The game's errors, and those that only a puzzle has. */
import * as game from "../../game/language/errors.ts";
import type { TokenKind } from "./grammar.ts";

/** A cause of error that needs no detail. */
export type Reason = game.Reason | "zero-goal" | "no-goal" | "nothing-to-undo";

/** Why a line did nothing. `at` is the column of the mistake, from 1. */
export type CommandError = game.CommandError<Reason, TokenKind>;

export const NOTHING_TO_UNDO = "There is nothing to undo.";

const MESSAGES: Partial<Record<CommandError["reason"], string>> = {
  "zero-goal": "A goal cannot be 0.",
  "no-goal": "There is no goal to solve. Set one with GOAL.",
  "nothing-to-undo": NOTHING_TO_UNDO,
};

export function commandError(reason: Reason, at: number): CommandError {
  return { kind: "error", at, reason };
}

/** The sentence that the shell prints for an error. */
export function errorMessage(error: CommandError): string {
  return MESSAGES[error.reason] ??
    game.errorMessage(error as game.CommandError);
}
