/** The ordinary game: commands, and the random tiles that follow them. */
import { Board, type Tiles } from "./board.ts";
import { type Goal, goalOf, isMet } from "./goal.ts";
import { execute, moveCommand } from "./interpreter.ts";
import type { Command } from "./language/ast.ts";
import type { CommandError } from "./language/errors.ts";
import { parse } from "./language/parser.ts";
import type { News, Outcome } from "./outcome.ts";
import { freshSeed, Random } from "./random.ts";
import { checkReading, type Move, type Reading, SIDE } from "./rules.ts";

/** Options for {@linkcode Game}. */
export interface GameOptions {
  /** From 0 to 2147483647. Default: another for each game. */
  seed?: number;
  /** The reading of SUBTRACT. Default: `"A"`. */
  subtract?: Reading;
  /** The value for a tile to reach. With one, outcomes carry `news`. */
  goal?: number;
  /** Whether a move tells its `slides` and its `newTile`. Default: false. */
  motion?: boolean;
}

/** Only `clone` has this option. Seeding would cost a bot more than the copy. */
const COPIED = Symbol();
type Copying = { [COPIED]?: { board: Board; random: Random } };

/**
 * A game of 2048, played a line or a move at a time.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { Game } from "@parlor/parlor";
 *
 * const game = new Game({ seed: 1, goal: 9 });
 * game.run("ASSIGN 3 TO 1,1.");
 * game.run("ASSIGN 3 TO 1,4.");
 * const winners = game.legalMoves().filter((move) => {
 *   const trial = game.clone();
 *   trial.move(move);
 *   return trial.hasWon;
 * });
 * assertEquals(winners[0], { operation: "MULTIPLY", direction: "LEFT" });
 * ```
 */
export class Game {
  /** What the game is played for, if anything. */
  readonly goal: Goal | undefined;
  readonly #reading: Reading;
  readonly #motion: boolean;
  readonly #board: Board;
  readonly #random: Random;
  #moves = 0;
  #hasWon: boolean;
  #wasStuck = false;

  /** Places the first tile. An option out of range is a `RangeError`. */
  constructor(options: GameOptions = {}) {
    const { seed = freshSeed(), subtract = "A", motion = false } = options;
    checkReading(subtract);
    this.goal = goalOf(options.goal);
    this.#reading = subtract;
    this.#motion = motion;
    const copied = (options as Copying)[COPIED];
    this.#board = copied?.board ?? new Board();
    this.#random = copied?.random ?? new Random(seed);
    if (!copied) {
      const column = this.#random.below(SIDE);
      this.#dropTile(this.#random.below(SIDE) * SIDE + column);
    }
    this.#hasWon = this.goal !== undefined && isMet(this.goal, this.#board);
  }

  /** The board, which changes as the game goes on. */
  get board(): Tiles {
    return this.#board.tiles;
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
    const { values } = this.#board;
    const canSlide = values.includes(0) && values.some((value) => value > 0);
    return !canSlide && this.legalMoves().length === 0;
  }

  /** Those of the 16 moves that would change the board. */
  legalMoves(): Move[] {
    return this.#board.legalMoves(this.#reading);
  }

  /** A game of its own, in which the same tiles will fall. */
  clone(): Game {
    const options: GameOptions & Copying = {
      subtract: this.#reading,
      goal: this.goal?.value,
      motion: this.#motion,
      [COPIED]: {
        board: this.#board.clone(),
        random: new Random(this.#random),
      },
    };
    const copy = new Game(options);
    copy.#moves = this.#moves;
    copy.#hasWon = this.#hasWon;
    copy.#wasStuck = this.#wasStuck;
    return copy;
  }

  /** Runs one line of at most 64 KiB, given without its ending. */
  run(line: string): Outcome {
    return this.perform(parse(line));
  }

  /** Makes a move. What is no move is a `RangeError`. */
  move(move: Move): Outcome {
    return this.perform(moveCommand(move));
  }

  /** Runs what {@linkcode parse} made of a line. */
  perform(command: Command | CommandError): Outcome {
    let outcome = execute(this.#board, command, this.#reading, this.#motion);
    if (outcome.kind === "moved" && outcome.changed) {
      const newTile = this.#board.pickEmpty(this.#random);
      this.#dropTile(newTile);
      this.#moves++;
      if (this.#motion) outcome = { ...outcome, newTile };
    }
    const news = this.goal && this.#review(this.goal);
    return news?.length ? { ...outcome, news } : outcome;
  }

  #dropTile(cell: number): void {
    this.#board.assign(cell, this.#random.below(2) === 0 ? 2 : 4);
  }

  #review(goal: Goal): News[] {
    const news: News[] = [];
    if (!this.#hasWon && isMet(goal, this.#board)) {
      this.#hasWon = true;
      news.push("goal-reached");
    }
    const stuck = !this.#board.values.includes(0) && this.isOver;
    if (stuck && !this.#wasStuck) news.push("no-move-left");
    this.#wasStuck = stuck;
    return news;
  }
}
