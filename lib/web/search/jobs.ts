/** All that may take long, and so runs in a worker. It takes and gives plain data. */
import type { PuzzleOutcome } from "../../game/outcome.ts";
import type { Puzzle } from "../../game/puzzle.ts";
import { generatePuzzle } from "../../game/solver/generate.ts";
import { count } from "../../text/english.ts";
import { Host } from "../adventure/host.ts";
import { check, sketch, solve } from "../editor/review.ts";
import { MAX_POSITIONS, setUpPuzzle } from "../puzzles/set_up.ts";
import { flawOf } from "../works/flaw.ts";

/** The fewest moves, or why there is no such number. */
export type Par = number | "unreachable" | "gave-up";

/** The jobs, by name. They tell `report` how far they have come. */
export function jobs(report: (progress: string) => void) {
  function replayed(
    text: string,
    played: string[],
    isCounting = false,
  ): Puzzle {
    const puzzle = setUpPuzzle(text, {
      count: isCounting,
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
    flawOf,
    generate: (par: number): string => generatePuzzle(par),

    /** Of the board that the lines lead to, with the moves that they made. */
    par(text: string, played: string[]): Par {
      const puzzle = replayed(text, played);
      const answer = puzzle.run("SOLVE.");
      if (answer.kind !== "solution") return "gave-up";
      const { solution } = answer;
      return solution.kind === "solved"
        ? puzzle.moves + solution.moves.length
        : solution.kind;
    },

    /** What `line` does in a puzzle, after the lines that were played. */
    puzzleLine: (text: string, played: string[], line: string): PuzzleOutcome =>
      replayed(text, played, true).run(line),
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
