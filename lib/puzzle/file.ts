/** A puzzle as a file: the commands that set it up, under a comment. */
import type { Tiles } from "../game/board.ts";
import { type Goal, goalText } from "./goal.ts";
import { cellLabel } from "../game/rules.ts";
import type { CommandError } from "./language/errors.ts";
import type { PuzzleCommand } from "./language/ast.ts";
import { parsePuzzleLine } from "./language/parser.ts";
import type { PuzzleOutcome } from "./outcome.ts";
import { Puzzle, type PuzzleOptions } from "./puzzle.ts";

/** A file that mentions this is for reading B of SUBTRACT. */
export const READING_B = "--subtract B";

export interface ReadOptions extends PuzzleOptions {
  /** Passes over SOLVE and HINT, which may take long and change nothing. */
  skipSearches?: boolean;
  /** Is told what each command did. `index` counts the lines from 0. */
  onCommand?(outcome: PuzzleOutcome, index: number, puzzle: Puzzle): void;
}

/** Sets up the puzzle of a file, and begins it. */
export function readPuzzle(
  lines: readonly string[],
  options: ReadOptions,
): Puzzle {
  const text = lines.join("\n");
  const subtract = options.subtract ??
    (text.includes(READING_B) ? "B" : "A");
  const puzzle = new Puzzle({ ...options, subtract });
  lines.forEach((line, index) => {
    const command = commandOn(line);
    if (!command || (options.skipSearches && isSearch(command))) return;
    const outcome = puzzle.perform(command);
    options.onCommand?.(outcome, index, puzzle);
  });
  // The unknown is the tile that the file solves for, even if only in a comment.
  const [, name] = /SOLVE FOR ([A-Za-z]+)/.exec(text) ?? [];
  puzzle.begin(puzzle.board.names.flat().find((held) => held === name));
  return puzzle;
}

/** Undefined for a blank line or a comment. */
export function commandOn(
  line: string,
): PuzzleCommand | CommandError | undefined {
  const command = parsePuzzleLine(line);
  const isEmpty = command.kind === "error" && command.reason === "empty-line";
  return isEmpty ? undefined : command;
}

export function isSearch({ kind }: PuzzleCommand | CommandError): boolean {
  return kind === "solve" || kind === "solve-for" || kind === "hint";
}

/** The par that a file's comment claims. */
export function statedPar(text: string): number | undefined {
  const [, digits] = /^# Par: (\d+)/m.exec(text) ?? [];
  return digits === undefined ? undefined : Number(digits);
}

/** The file for a board and a goal. */
export function puzzleFile(
  board: Tiles,
  goal: Goal,
  comment: string[],
): string {
  const { values, names } = board;
  return [
    ...comment.flatMap((text) => text.split(/\r\n?|\n/)).map((l) => `# ${l}`),
    ...values.flatMap((held, at) =>
      held > 0 ? `ASSIGN ${held} TO ${cellLabel(at)}.` : []
    ),
    ...names.flatMap((list, at) =>
      list.map((name) => `VAR ${name} IS ${cellLabel(at)}.`)
    ),
    `GOAL ${goalText(goal).replace(" in ", " IN ")}.`,
    "",
  ].join("\n");
}

/** The comment before the first command. It leaves out the par, which the solver finds. */
export function leadingComment(lines: Iterable<string>): string[] {
  const comment: string[] = [];
  for (const line of lines) {
    const text = line.trim();
    if (text !== "" && !text.startsWith("#")) break;
    if (text !== "" && !/^#\s*par\b\W*\d+( moves?)?\.?$/i.test(text)) {
      comment.push(text.replace(/^#+\s?/, ""));
    }
  }
  return comment;
}
