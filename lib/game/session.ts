import { Board } from "./board.ts";
import type { Command } from "./language/ast.ts";
import type { CommandError } from "./language/errors.ts";
import { type Goal, isMet, type News, NO_NEWS } from "./goal.ts";
import { execute, type Outcome } from "./interpreter.ts";
import { clockSeed, Random } from "./random.ts";
import { MOVES, type Reading, SIDE } from "./rules.ts";

/** The ordinary game: commands, and the random tiles that follow them. */
export class Session {
  readonly board = new Board();
  readonly goal: Goal | undefined;
  /** How many moves have changed the board. */
  moves = 0;
  /** What the last line brought about. There is none without a goal. */
  news = NO_NEWS;
  readonly #random: Random;
  readonly #reading: Reading;
  #reached = false;
  #stuck = false;

  constructor(reading: Reading, seed = clockSeed(), goal?: Goal) {
    this.goal = goal;
    this.#random = new Random(seed);
    this.#reading = reading;
    const column = this.#random.below(SIDE);
    this.#dropTile(this.#random.below(SIDE) * SIDE + column);
    if (goal) this.#review(goal);
  }

  perform(command: Command | CommandError): Outcome {
    const outcome = execute(this.board, command, this.#reading);
    if (outcome.kind === "moved" && outcome.changed) {
      this.moves++;
      this.#dropTile(this.board.pickEmpty(this.#random));
    }
    if (this.goal) this.#review(this.goal);
    return outcome;
  }

  #dropTile(cell: number): void {
    this.board.assign(cell, this.#random.below(2) === 0 ? 2 : 4);
  }

  #review(goal: Goal): void {
    const { board } = this;
    const news: News[] = this.news = [];
    if (!this.#reached && isMet(goal, board)) {
      this.#reached = true;
      news.push("goal-reached");
    }
    const stuck = !board.values.includes(0) &&
      MOVES.every((move) => board.clone().move(move, "A") !== "changed");
    if (stuck && !this.#stuck) news.push("no-move-left");
    this.#stuck = stuck;
  }
}
