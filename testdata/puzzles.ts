import text from "./puzzles.jsonl" with { type: "text" };

/** A position whose answer was found by exhaustive search. */
export interface RecordedPuzzle {
  board: number[];
  subtract: "A" | "B";
  goal: number;
  /** The length of a shortest solution; null if there is none. */
  moves: number | null;
  /** How many positions a plain breadth-first search visits. */
  positions: number;
}

export const PUZZLES: RecordedPuzzle[] = text.trim().split("\n")
  .map((line) => JSON.parse(line));
