import type { Tiles } from "./board.ts";
import type { Outcome } from "./interpreter.ts";
import { parse } from "./language/parser.ts";
import { checkReading, type Reading } from "./rules.ts";
import { Session } from "./session.ts";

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
 * assertEquals(game.board.values[0], 9);
 * ```
 */
export class Game {
  readonly #session: Session;

  /** Places the first tile. An option out of range is a `RangeError`. */
  constructor({ seed, subtract = "A" }: GameOptions = {}) {
    checkReading(subtract);
    this.#session = new Session(subtract, seed);
  }

  /** The board, which changes as the game goes on. */
  get board(): Tiles {
    return this.#session.board;
  }

  /** Runs one line, given without its ending. */
  run(line: string): Outcome {
    return this.#session.perform(parse(line));
  }
}
