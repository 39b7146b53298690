/** Opens a puzzle's file. It never searches, so it is safe outside a worker. */
import { readPuzzle } from "../../puzzle/file.ts";
import type { Puzzle, PuzzleOptions } from "../../puzzle/puzzle.ts";
import { causeOf } from "../../puzzle/views/pretty_error.ts";
import type { LimitText } from "../../puzzle/views/sentences.ts";
import { OpenError } from "../documents/document.ts";

/** For a search: a quarter of the terminal's limit, for a phone's memory. */
export const MAX_POSITIONS = 5_000_000;
/** The terminal names its flag here, but the page has no flags. */
export const PAGE_LIMIT: LimitText = (positions) => `of ${positions} positions`;

/** The puzzle, ready to play. A mistake in the text is an `OpenError`. */
export function openPuzzle(text: string, options?: PuzzleOptions): Puzzle {
  const puzzle = readPuzzle(text.split("\n"), {
    ...options,
    skipSearches: true,
    onCommand(outcome, index): void {
      if (outcome.kind !== "error") return;
      throw new OpenError(`line ${index + 1}: ${causeOf(outcome)}`);
    },
  });
  if (!puzzle.goal) throw new OpenError("it has no GOAL");
  return puzzle;
}

/** All that is needed to bring a puzzle back to where its player is. */
export interface PuzzlePlay {
  readonly text: string;
  /** The value that was chosen for the unknown. */
  readonly value?: number;
  readonly lines: readonly string[];
}

/** A chosen value becomes part of the set-up, so UNDO and RESTART keep it. */
export function replay(
  { text, value, lines }: PuzzlePlay,
  options?: PuzzleOptions,
): Puzzle {
  const puzzle = openPuzzle(text, options);
  if (value !== undefined) {
    puzzle.run(`ASSIGN ${value} TO ${puzzle.unknown}.`);
    puzzle.begin();
  }
  for (const line of lines) puzzle.run(line);
  return puzzle;
}

/** The cell of the unknown, or -1. */
export function unknownCell({ board, unknown }: Puzzle): number {
  return board.names.findIndex((names) => names.includes(unknown!));
}
