/** The course's shell with additions: a goal, explanations, or a puzzle. */
import { Board } from "../../game/board.ts";
import { GREETING, INVITATION, PROMPT } from "../../game/view.ts";
import { ExtendedGame, type GameOptions } from "../../puzzle/extended_game.ts";
import { commandOn, readPuzzle } from "../../puzzle/file.ts";
import type { GameState } from "../../puzzle/goal.ts";
import {
  GAME_GRAMMAR,
  type Grammar,
  PUZZLE_GRAMMAR,
} from "../../puzzle/language/grammar.ts";
import type { PuzzleOutcome } from "../../puzzle/outcome.ts";
import { Puzzle, type PuzzleOptions } from "../../puzzle/puzzle.ts";
import { explanationText } from "../../puzzle/views/explanation.ts";
import {
  newsText,
  puzzleReply,
  traceLine,
} from "../../puzzle/views/plain_view.ts";
import { shorten } from "../../text/quote.ts";
import type { Terminal } from "../terminal.ts";
import type { ProgressLine } from "./progress_line.ts";
import {
  type Answer,
  answerTo,
  readLoop,
  show,
  startAnswer,
} from "./answers.ts";
import { askReading } from "./shell.ts";

export interface PuzzlePlayOptions extends PuzzleOptions {
  /** A file to run before the player's input. */
  script?: { name: string; lines: readonly string[] };
  /** Where a long search shows its progress. Default: nowhere. */
  progress?: ProgressLine;
  /** The path of the puzzle to name once this one is solved. */
  next?: string;
}

export async function playExtendedGame(
  terminal: Terminal,
  options: GameOptions,
  explains = false,
): Promise<void> {
  const lines = terminal.lines();
  terminal.out.text(GREETING);
  const subtract = options.subtract ?? await askReading(terminal, lines);
  const game = new ExtendedGame({ ...options, subtract });
  const start = startAnswer(game.board);
  const won = newsText(game.hasWon ? ["goal-reached"] : [], game);
  show(terminal, { ...start, reply: start.reply + won });
  await readLoop(terminal, lines, (line) => {
    const outcome = game.run(line);
    const answer = answerTo(outcome, game.board);
    const before = explains
      ? explained(line, GAME_GRAMMAR, terminal.isTyped)
      : "";
    return {
      ...answer,
      reply: before + answer.reply + newsText(outcome.news, game),
    };
  });
}

export async function playPuzzle(
  terminal: Terminal,
  options: PuzzlePlayOptions,
  explains = false,
): Promise<void> {
  const { out, isTyped } = terminal;
  const { script, progress } = options;
  const explain = (line: string, wasTyped: boolean): void =>
    out.text(explains ? explained(line, PUZZLE_GRAMMAR, wasTyped) : "");
  function answer(outcome: PuzzleOutcome, state: GameState): Answer {
    progress?.finish();
    return {
      reply: puzzleReply(outcome, state),
      trace: traceLine(outcome, state.board),
      prompt: outcome.kind === "error" ? PROMPT : INVITATION,
    };
  }

  out.text(GREETING);
  show(terminal, startAnswer(new Board()));
  const searching = { ...options, onProgress: progress?.report };
  const puzzle = !script ? new Puzzle(searching) : readPuzzle(script.lines, {
    ...searching,
    onCommand(outcome, index, puzzle): void {
      const answered = answer(outcome, puzzle);
      explain(script.lines[index], false);
      if (outcome.kind === "error") out.line(`${script.name}:${index + 1}:`);
      show(terminal, answered);
    },
  });
  await readLoop(terminal, terminal.lines(), (line) => {
    const command = commandOn(line);
    if (!command) {
      return { reply: "", trace: "", prompt: isTyped ? PROMPT : "" };
    }
    explain(line, isTyped);
    return answer(puzzle.perform(command), puzzle);
  });
}

/** A line that nobody typed is shown first, as a terminal would have shown it. */
function explained(line: string, grammar: Grammar, wasTyped: boolean): string {
  const echo = wasTyped ? "" : `${shorten(line, 72)}\n`;
  return echo + explanationText(line, grammar);
}
