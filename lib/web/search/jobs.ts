/** All that may take long, and so runs in a worker. It takes and gives plain data. */
import type { PuzzleOutcome } from "../../game/outcome.ts";
import type { Puzzle } from "../../game/puzzle.ts";
import { generatePuzzle } from "../../game/solver/generate.ts";
import { count } from "../../text/english.ts";
import { Host } from "../adventure/host.ts";
import { check, sketch, solve } from "../editor/review.ts";
import { setUpPuzzle } from "../puzzles/set_up.ts";

/** A quarter of the terminal's limit, for a phone's memory. */
const MAX_POSITIONS = 5_000_000;

/** The jobs, by name. They tell `report` how far they have come. */
export function jobs(report: (progress: string) => void) {
  function replayed(text: string, played: string[]): Puzzle {
    const puzzle = setUpPuzzle(text, {
      count: true,
      maxPositions: MAX_POSITIONS,
      onProgress: ({ atLeast }) => report(`at least ${count(atLeast, "move")}`),
    });
    for (const line of played) puzzle.run(line);
    return puzzle;
  }

  const host = new Host();
  return {
    begin: host.begin.bind(host),
    take: host.take.bind(host),
    sketch,
    check,
    solve,
    generate: (par: number): string => generatePuzzle(par),

    /** Null if no solution is found. */
    par: (text: string, played: string[]): number | null =>
      replayed(text, played).par() ?? null,

    /** What `line` does in a puzzle, after the lines that were played. */
    puzzleLine: (text: string, played: string[], line: string): PuzzleOutcome =>
      replayed(text, played).run(line),
  };
}

export type Jobs = ReturnType<typeof jobs>;

export interface JobRequest {
  readonly name: keyof Jobs;
  readonly args: unknown[];
}

export type JobMessage =
  | { readonly progress: string }
  | { readonly result: unknown }
  | { readonly failure: string };
