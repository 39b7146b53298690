/** Reads a puzzle's file. It never searches, so it is safe outside a worker. */
import { PUZZLE_GRAMMAR } from "../../game/language/grammar.ts";
import { parse } from "../../game/language/parser.ts";
import { Puzzle, type PuzzleOptions } from "../../game/puzzle.ts";
import { causeOf } from "../../game/views/pretty_error.ts";
import { Refusal } from "../works/work.ts";

/** For a search: a quarter of the terminal's limit, for a phone's memory. */
export const MAX_POSITIONS = 5_000_000;

/** Whether a line would start a search. None of them changes the puzzle. */
export function searches(line: string): boolean {
  const { kind } = parse(line, PUZZLE_GRAMMAR);
  return kind === "solve" || kind === "solve-for" || kind === "hint";
}

/** The puzzle, ready to play. A mistake in the text is a `Refusal`. */
export function setUpPuzzle(text: string, options?: PuzzleOptions): Puzzle {
  // That is how a generated puzzle says which reading it is for.
  const subtract = text.includes("--subtract B") ? "B" : "A";
  const puzzle = new Puzzle({ ...options, subtract });
  text.split("\n").forEach((line, index) => {
    if (searches(line)) return;
    const outcome = puzzle.run(line);
    if (outcome.kind !== "error" || outcome.reason === "empty-line") return;
    throw new Refusal(`line ${index + 1}: ${causeOf(outcome)}`);
  });
  if (!puzzle.goal) throw new Refusal("it has no GOAL");
  puzzle.begin();
  return puzzle;
}

/** The par that the file's comment claims. */
export function statedPar(text: string): number | undefined {
  const [, digits] = /^# Par: (\d+)/m.exec(text) ?? [];
  return digits === undefined ? undefined : Number(digits);
}

/** The name of the tile that the file, if only in a comment, solves for. */
export function unknownOf(text: string, puzzle: Puzzle): string | undefined {
  const [, name] = /SOLVE FOR ([A-Za-z]+)/.exec(text) ?? [];
  return puzzle.board.names.flat().find((held) => held === name);
}
