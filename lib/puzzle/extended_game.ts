/** The course's game, with what bots and people need: a goal, copies and motion. */
import type { Board, Tiles } from "../game/board.ts";
import { Game, type GameOptions as CourseOptions } from "../game/game.ts";
import type { Command } from "../game/language/ast.ts";
import type { CommandError } from "../game/language/errors.ts";
import { parse } from "../game/language/parser.ts";
import { freshSeed } from "../game/random.ts";
import type { Move, Reading } from "../game/rules.ts";
import { type Goal, goalOf, isMet, type News } from "./goal.ts";
import { type Slide, slidesOf } from "./motion.ts";
import { copyOf } from "./moves.ts";
import type { GameOutcome } from "./outcome.ts";
import { SharedRandom } from "./shared_random.ts";
import { checkedBoard, legalMoves, moveCommand } from "./slide.ts";

/** Options for a game. */
export interface GameOptions extends CourseOptions {
  /**
   * The board to start from: another game's, or 16 values by rows. It is copied,
   * and no tile is added to it. Default: an empty board with one random tile.
   */
  board?: Tiles | readonly number[];
  /** The value for a tile to reach. With one, outcomes carry `news`. */
  goal?: number;
  /** Whether a move tells its `slides` and its `newTile`. Default: false. */
  motion?: boolean;
}

/**
 * A game of 2048, played a line or a move at a time. Each new tile is a 2 or a
 * 4, with equal chances.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { Game } from "@parlor/parlor";
 *
 * const game = new Game({ seed: 1, goal: 9 });
 * game.run("ASSIGN 3 TO 1,1.");
 * game.run("ASSIGN 3 TO 1,4.");
 * game.move({ operation: "MULTIPLY", direction: "LEFT" });
 * assertEquals([game.board.values[0], game.hasWon], [9, true]);
 * ```
 */
export class ExtendedGame extends Game {
  /** What the game is played for, if anything. */
  readonly goal: Goal | undefined;
  readonly #random: SharedRandom;
  readonly #reading: Reading;
  readonly #motion: boolean;
  #moves = 0;
  #hasWon: boolean;
  #wasStuck = false;

  /** Starts a game. An option out of range is a `RangeError`. */
  constructor(options: GameOptions = {}) {
    const random = new SharedRandom(options.seed ?? freshSeed());
    super(options, options.board && checkedBoard(options.board), random);
    this.#random = random;
    this.#reading = options.subtract ?? "A";
    this.goal = goalOf(options.goal);
    this.#motion = options.motion ?? false;
    this.#hasWon = this.goal !== undefined && isMet(this.goal, this.board);
  }

  /** How many moves have changed the board. */
  get moves(): number {
    return this.#moves;
  }

  /** Whether a tile has ever held the goal. Play may go on. */
  get hasWon(): boolean {
    return this.#hasWon;
  }

  /** Whether no move changes the board. */
  get isOver(): boolean {
    const { values } = this.board;
    const canSlide = values.includes(0) && values.some((value) => value > 0);
    return !canSlide && this.legalMoves().length === 0;
  }

  /** Those of the 16 moves that would change the board. */
  legalMoves(): Move[] {
    return legalMoves(this.board, this.#reading);
  }

  /**
   * An independent copy. The same tiles will fall in it, so a bot that tries its
   * moves on a clone sees the future. An honest bot uses {@linkcode slide}.
   */
  clone(): ExtendedGame {
    const copy = new ExtendedGame({
      board: this.board,
      subtract: this.#reading,
      goal: this.goal?.value,
      motion: this.#motion,
    });
    copy.#random.follow(this.#random);
    copy.#moves = this.#moves;
    copy.#hasWon = this.#hasWon;
    copy.#wasStuck = this.#wasStuck;
    return copy;
  }

  /** Runs one line of at most 64 KiB. */
  override run(line: string): GameOutcome {
    return this.perform(parse(line));
  }

  /** Makes a move. Anything that is not one of the 16 is a `RangeError`. */
  move(move: Move): GameOutcome {
    return this.perform(moveCommand(move));
  }

  /** Runs a line that is already parsed. An error is returned as it is. */
  override perform(command: Command | CommandError): GameOutcome {
    const before = copyOf(this.board);
    let outcome: GameOutcome = super.perform(command);
    if (outcome.kind === "moved" && command.kind === "move") {
      if (outcome.changed) this.#moves++;
      if (this.#motion) {
        outcome = { ...outcome, ...this.#motionOf(before, command) };
      }
    }
    const news = this.goal && this.#findNews(this.goal);
    return news?.length ? { ...outcome, news } : outcome;
  }

  #motionOf(board: Board, move: Move): { slides: Slide[]; newTile?: number } {
    const slides = slidesOf(board, move, this.#reading);
    board.move(move, this.#reading);
    const newTile = this.board.values
      .findIndex((value, cell) => value !== board.values[cell]);
    return newTile < 0 ? { slides } : { slides, newTile };
  }

  #findNews(goal: Goal): News[] {
    const news: News[] = [];
    if (!this.#hasWon && isMet(goal, this.board)) {
      this.#hasWon = true;
      news.push("goal-reached");
    }
    const stuck = !this.board.values.includes(0) && this.isOver;
    if (stuck && !this.#wasStuck) news.push("no-move-left");
    this.#wasStuck = stuck;
    return news;
  }
}
