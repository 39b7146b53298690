import { parsePuzzle } from "../game/language/parser.ts";
import { Puzzle } from "../game/puzzle.ts";
import { type Line, readLines } from "../text/lines.ts";
import { promptedInput, type Terminal } from "./terminal.ts";
import { openPlainView } from "../game/views/plain_view.ts";
import { ProgressLine } from "./progress_line.ts";
import { FAREWELL, GREETING, type ShellOptions } from "./game_loop.ts";

/** Options for {@linkcode playPuzzle}. */
export interface PuzzleOptions extends ShellOptions {
  /** The solver's limit. */
  maxPositions?: number;
  /** A file to run before the player's input. */
  script?: { name: string; chunks: Iterable<Uint8Array> };
  /** Stdout is a terminal, where a long search may show its progress. */
  showProgress?: boolean;
  /** A person is typing, and needs a prompt even after a blank line. */
  typed?: boolean;
}

/** Plays a puzzle to the end of the input. */
export function playPuzzle(terminal: Terminal, options: PuzzleOptions): void {
  const { out } = terminal;
  const { subtract = "A", maxPositions, script, goal } = options;
  const progress = options.showProgress ? new ProgressLine(out) : undefined;
  const onProgress = progress?.report.bind(progress);
  const puzzle = new Puzzle(subtract, { maxPositions, onProgress }, goal);
  const view = (options.openView ?? openPlainView)(terminal, puzzle, true);

  /** `origin` says where a mistake stands. False for a line with no command. */
  function run(line: Line, origin = ""): boolean {
    const command = parsePuzzle(line);
    if (command.kind === "error" && command.reason === "empty-line") {
      return false;
    }
    const outcome = puzzle.perform(command);
    progress?.finish();
    if (outcome.kind === "error" && origin) out.line(origin);
    view.show(outcome, line);
    return true;
  }

  out.line(GREETING);
  if (script) view.beginScript?.();
  view.show({ kind: "started" }, "");
  if (script) {
    let number = 0;
    for (const lines of readLines(script.chunks)) {
      for (const line of lines) run(line, `${script.name}:${++number}:`);
    }
    view.handOver?.();
  }
  for (const lines of readLines(promptedInput(terminal))) {
    for (const line of lines) {
      if (!run(line) && options.typed) view.prompt();
    }
  }
  out.line(FAREWELL);
}
