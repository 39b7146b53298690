/** A game of 2048: commands, and the random tiles that follow them. */
import { Board, type Tiles } from "./board.ts";
import { execute, type Outcome } from "./interpreter.ts";
import type { Command } from "./language/ast.ts";
import type { CommandError } from "./language/errors.ts";
import { parse } from "./language/parser.ts";
import { freshSeed, Random } from "./random.ts";
import { ALL_CELLS, checkReading, type Reading, SIDE } from "./rules.ts";

/** How a game starts. */
export interface GameOptions {
  /** From 0 to 2147483647. Default: another for each game. */
  seed?: number;
  /** Whether SUBTRACT leaves a gap (`"A"`, the default) or closes it (`"B"`). */
  subtract?: Reading;
}

/** What decides where a new tile falls, and its value. */
export interface Chooser {
  /** One of the choices. */
  pick<T>(choices: readonly T[]): T;
}

/** The course's game, played a line at a time. */
export class Game {
  readonly #board: Board;
  readonly #reading: Reading;
  readonly #random: Chooser;

  /** It starts from `board`, or else with one random tile. */
  constructor(
    { seed = freshSeed(), subtract = "A" }: GameOptions = {},
    board?: Tiles,
    random: Chooser = new Random(seed),
  ) {
    checkReading(subtract);
    this.#board = new Board(board?.values, board?.names);
    this.#reading = subtract;
    this.#random = random;
    if (board) return;
    // The original draws the column first.
    const column = random.pick([0, 1, 2, 3]);
    const row = random.pick([0, 1, 2, 3]);
    this.#dropTile(row * SIDE + column);
  }

  /** The board, which changes as the game goes on. */
  get board(): Tiles {
    return this.#board.tiles;
  }

  /** Runs one line. */
  run(line: string): Outcome {
    return this.perform(parse(line));
  }

  /** Runs a line that is already parsed. An error is returned as it is. */
  perform(command: Command | CommandError): Outcome {
    const outcome = execute(this.#board, command, this.#reading);
    if (outcome.kind === "moved" && outcome.changed) {
      const empty = ALL_CELLS.filter((cell) => this.#board.values[cell] === 0);
      this.#dropTile(this.#random.pick(empty));
    }
    return outcome;
  }

  #dropTile(cell: number): void {
    this.#board.assign(cell, this.#random.pick([2, 4]));
  }
}
