/** The read loop of a puzzle, in the original's view. */
import { PUZZLE_GRAMMAR } from "../game/language/grammar.ts";
import { LONG_LINE, parse } from "../game/language/parser.ts";
import type { PuzzleOutcome } from "../game/outcome.ts";
import { Puzzle, type PuzzleOptions } from "../game/puzzle.ts";
import {
  FAREWELL,
  GREETING,
  PlainView,
  PUZZLE_MOVES,
} from "../game/views/plain_view.ts";
import { type Line, readLines } from "../text/lines.ts";
import type { ProgressLine } from "./progress_line.ts";
import { promptedInput, type Terminal } from "./terminal.ts";

/** Options for {@linkcode playPuzzle}. */
export interface PuzzleLoopOptions extends PuzzleOptions {
  /** A file to run before the player's input. */
  script?: { name: string; chunks: Iterable<Uint8Array> };
  /** Where a long search shows its progress. Default: nowhere. */
  progress?: ProgressLine;
  /** A person is typing, and needs a prompt even after a blank line. */
  typed?: boolean;
}

export function openPuzzle(options: PuzzleLoopOptions): Puzzle {
  const { progress } = options;
  return new Puzzle({
    ...options,
    onProgress: progress?.report.bind(progress),
  });
}

/** Undefined for a line with no command. */
export function runPuzzleLine(
  puzzle: Puzzle,
  line: Line,
): PuzzleOutcome | undefined {
  const command = line === null ? LONG_LINE : parse(line, PUZZLE_GRAMMAR);
  const isEmpty = command.kind === "error" && command.reason === "empty-line";
  return isEmpty ? undefined : puzzle.perform(command);
}

/** Each line of the file, with the heading for a mistake in it. */
export function* scriptLines(
  { script }: PuzzleLoopOptions,
): Generator<[line: Line, origin: string]> {
  if (!script) return;
  let number = 0;
  for (const lines of readLines(script.chunks)) {
    for (const line of lines) yield [line, `${script.name}:${++number}:`];
  }
}

/** Plays a puzzle to the end of the input. */
export function playPuzzle(
  terminal: Terminal,
  options: PuzzleLoopOptions,
): void {
  const { out } = terminal;
  const puzzle = openPuzzle(options);
  const view = new PlainView(terminal, puzzle, PUZZLE_MOVES);

  function run(line: Line, origin?: string): void {
    const outcome = runPuzzleLine(puzzle, line);
    options.progress?.finish();
    if (outcome?.kind === "error" && origin) out.line(origin);
    if (outcome) view.show(outcome);
    else if (options.typed && !origin) view.prompt();
  }

  out.line(GREETING);
  view.start();
  for (const [line, origin] of scriptLines(options)) run(line, origin);
  for (const lines of readLines(promptedInput(terminal))) {
    for (const line of lines) run(line);
  }
  out.line(FAREWELL);
}
