import { Board, type Tiles } from "./board.ts";
import { execute, type Outcome } from "./interpreter.ts";
import { parse } from "./parser.ts";
import { clockSeed, Random } from "./random.ts";
import { type Reading, SIDE } from "./rules.ts";

/** Options for {@linkcode Game}. */
export interface GameOptions {
  /** From 0 to 2147483647. Default: from the clock. */
  seed?: number;
  /** The reading of SUBTRACT. Default: `"A"`. */
  subtract?: Reading;
}

/**
 * A game of 2048, played a line at a time.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { Game } from "@parlor/parlor";
 *
 * const game = new Game({ seed: 1 });
 * game.run("ASSIGN 3 TO 1,1.");
 * game.run("ASSIGN 3 TO 1,4.");
 * assertEquals(game.run("MULTIPLY LEFT.").kind, "moved");
 * assertEquals(game.board.valueAt(0), 9);
 * ```
 */
export class Game {
  readonly #board = new Board();
  readonly #random: Random;
  readonly #reading: Reading;

  /** Places the first tile. A seed out of range is a `RangeError`. */
  constructor({ seed = clockSeed(), subtract = "A" }: GameOptions = {}) {
    this.#random = new Random(seed);
    this.#reading = subtract;
    const column = this.#random.below(SIDE);
    this.#dropTile(this.#random.below(SIDE) * SIDE + column);
  }

  /** The board, which changes as the game goes on. */
  get board(): Tiles {
    return this.#board;
  }

  /** Runs one line, given without its ending. Null is a line over 64 KiB. */
  run(line: string | null): Outcome {
    const command = parse(line);
    if (command.kind === "error") return command;
    const board = this.#board;
    const outcome = execute(board, command, this.#reading);
    if (outcome.kind === "moved" && outcome.changed) {
      this.#dropTile(board.emptyCell(this.#random.below(board.countEmpty())));
    }
    return outcome;
  }

  #dropTile(cell: number): void {
    this.#board.assign(cell, this.#random.below(2) === 0 ? 2 : 4);
  }
}
