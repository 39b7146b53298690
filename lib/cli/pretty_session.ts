/** A game or a puzzle as `--pretty` plays it, in a pipe or by keys. */
import { Game, type GameOptions } from "../game/game.ts";
import {
  GAME_GRAMMAR,
  type Grammar,
  PUZZLE_GRAMMAR,
} from "../game/language/grammar.ts";
import { parseLine } from "../game/language/parser.ts";
import type { Puzzle } from "../game/puzzle.ts";
import { leadingComment } from "../game/puzzle_file.ts";
import { type Reply, replyTo } from "../game/views/pretty_view.ts";
import { newsSentence, parSentence } from "../game/views/sentences.ts";
import type { GameState } from "../game/views/view.ts";
import { count } from "../text/english.ts";
import type { Line } from "../text/lines.ts";
import { escape } from "../text/quote.ts";
import {
  openPuzzle,
  type PuzzleLoopOptions,
  runPuzzleLine,
  scriptLines,
} from "./puzzle_loop.ts";

export interface PrettySession {
  readonly grammar: Grammar;
  readonly state: GameState;
  /** What heads the board. */
  readonly heading: readonly string[];
  /** What to say at the start. */
  readonly opening: readonly string[];
  /** The words that a person may type beside commands. */
  readonly words: Readonly<Record<string, () => Reply | undefined>>;
  /** Undefined for a line with no command. */
  run(line: Line): Reply | undefined;
}

export const GAME_OVER = "Game over.";
const MAX_UNDO = 1000;

export class GameSession implements PrettySession {
  readonly grammar = GAME_GRAMMAR;
  readonly heading = [];
  readonly opening: string[];
  readonly words = {
    undo: (): Reply => this.#undo(),
    new: (): Reply => this.#renew(),
  };
  state: Game;
  readonly #options: GameOptions;
  readonly #history: Game[] = [];

  /** A script can't undo, so it needs no history. */
  constructor(options: GameOptions, readonly canUndo = true) {
    this.#options = options;
    this.state = new Game(options);
    const { hasWon } = this.state;
    this.opening = hasWon ? [newsSentence("goal-reached", this.state)] : [];
  }

  run(line: Line): Reply {
    const game = this.state;
    const before = this.canUndo && game.clone();
    const outcome = game.perform(parseLine(line).command);
    const changed = "changed" in outcome && outcome.changed;
    if (before && (changed || outcome.kind === "named")) this.#remember(before);
    const { redraw, lines } = replyTo(outcome, line, game, this.grammar);
    const over = "changed" in outcome && game.isOver ? [GAME_OVER] : [];
    return { redraw, lines: [...lines, ...over] };
  }

  #remember(game: Game): void {
    if (this.#history.push(game) > MAX_UNDO) this.#history.shift();
  }

  #undo(): Reply {
    const last = this.#history.pop();
    if (!last) return { redraw: false, lines: ["There is nothing to undo."] };
    this.state = last;
    return { redraw: true, lines: [] };
  }

  #renew(): Reply {
    this.#remember(this.state);
    this.state = new Game({ ...this.#options, seed: undefined });
    return { redraw: true, lines: [] };
  }
}

export class PuzzleSession implements PrettySession {
  readonly grammar = PUZZLE_GRAMMAR;
  readonly heading: string[] = [];
  readonly opening: string[] = [];
  readonly words = Object.fromEntries(
    ["undo", "restart", "hint", "solve"].map((word) => [
      word,
      (): Reply | undefined => this.run(`${word.toUpperCase()}.`),
    ]),
  );
  readonly state: Puzzle;
  readonly #options: PuzzleLoopOptions;

  /** Runs the file, if there is one, without drawing its steps. */
  constructor(options: PuzzleLoopOptions) {
    this.#options = options;
    this.state = openPuzzle({ ...options, count: true });
    if (options.script) this.#setUp();
  }

  run(line: Line): Reply | undefined {
    const puzzle = this.state;
    const outcome = runPuzzleLine(puzzle, line);
    const reached = outcome?.news?.includes("goal-reached");
    const par = reached ? puzzle.par() : undefined;
    this.#options.progress?.finish();
    if (!outcome) return undefined;
    const { redraw, lines } = replyTo(outcome, line, puzzle, this.grammar);
    const verdict = par === undefined ? [] : [parSentence(puzzle.moves, par)];
    return { redraw, lines: [...lines, ...verdict] };
  }

  #setUp(): void {
    const puzzle = this.state;
    let hasBegun = false;
    for (const [line, origin] of scriptLines(this.#options)) {
      const outcome = runPuzzleLine(puzzle, line);
      hasBegun ||= outcome !== undefined;
      if (!hasBegun) this.heading.push(...leadingComment([line!]).map(escape));
      if (!outcome) continue;
      if (outcome.kind === "error") this.opening.push(origin);
      this.opening.push(...replyTo(outcome, line, puzzle, this.grammar).lines);
    }
    puzzle.begin();
    const par = puzzle.par();
    this.#options.progress?.finish();
    if (par !== undefined) this.heading.push(`Par: ${count(par, "move")}.`);
    else if (puzzle.goal) {
      this.heading.push("No solution was found for the board as it is set.");
    }
  }
}
