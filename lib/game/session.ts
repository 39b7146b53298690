import { Board } from "./board.ts";
import type { Command } from "./command.ts";
import type { CommandError } from "./errors.ts";
import { execute, type Outcome } from "./interpreter.ts";
import { clockSeed, Random } from "./random.ts";
import { type Reading, SIDE } from "./rules.ts";

/** The ordinary game: commands, and the random tiles that follow them. */
export class Session {
  readonly board = new Board();
  readonly #random: Random;
  readonly #reading: Reading;

  constructor(reading: Reading, seed = clockSeed()) {
    this.#random = new Random(seed);
    this.#reading = reading;
    const column = this.#random.below(SIDE);
    this.#dropTile(this.#random.below(SIDE) * SIDE + column);
  }

  perform(command: Command | CommandError): Outcome {
    if (command.kind === "error") return command;
    const outcome = execute(this.board, command, this.#reading);
    if (outcome.kind === "moved" && outcome.changed) {
      this.#dropTile(this.board.pickEmpty(this.#random));
    }
    return outcome;
  }

  #dropTile(cell: number): void {
    this.board.assign(cell, this.#random.below(2) === 0 ? 2 : 4);
  }
}
