import { Board } from "./board.ts";
import type { PuzzleCommand, SetGoal } from "./language/ast.ts";
import { type CommandError, commandError } from "./language/errors.ts";
import { type Goal, isMet, type News, NO_NEWS } from "./goal.ts";
import { evaluate, execute, locate, type Outcome } from "./interpreter.ts";
import type { Reading } from "./rules.ts";
import { type Solution, solve, type SolveOptions } from "./solver/solve.ts";

/** How many changes UNDO can take back. */
const MAX_UNDO = 1000;

/** What a line of a puzzle did. */
export type PuzzleOutcome =
  | Outcome
  | { readonly kind: "goal-set"; readonly alreadyMet: boolean }
  | { readonly kind: "undone" }
  | { readonly kind: "solution"; readonly solution: Solution };

interface Snapshot {
  readonly board: Board;
  readonly goal: Goal | undefined;
  readonly moves: number;
}

const REACHED: readonly News[] = ["goal-reached"];

/** A game with no random tiles, and with GOAL, SOLVE and UNDO. */
export class Puzzle {
  readonly board = new Board();
  goal: Goal | undefined;
  /** How many moves have changed the board since the goal was set. */
  moves = 0;
  /** What the last line brought about. */
  news = NO_NEWS;
  readonly #reading: Reading;
  readonly #search: SolveOptions;
  readonly #history: Snapshot[] = [];

  constructor(reading: Reading, search: SolveOptions = {}, goal?: Goal) {
    this.#reading = reading;
    this.#search = { ...search, subtract: reading };
    this.goal = goal;
  }

  perform(command: PuzzleCommand | CommandError): PuzzleOutcome {
    this.news = NO_NEWS;
    if (command.kind === "solve") return this.#solve(command.at);
    if (command.kind === "undo") return this.#undo(command.at);

    const { board, goal, moves } = this;
    const before = { board: board.clone(), goal, moves };
    const outcome = command.kind === "goal"
      ? this.#setGoal(command)
      : execute(board, command, this.#reading);
    if (!isChange(outcome)) return outcome;

    if (this.#history.push(before) > MAX_UNDO) this.#history.shift();
    if (outcome.kind === "moved") {
      this.moves++;
      const reached = goal && isMet(goal, board) && !isMet(goal, before.board);
      if (reached) this.news = REACHED;
    }
    return outcome;
  }

  #setGoal({ value: source, place }: SetGoal): PuzzleOutcome {
    const cell = place && locate(this.board, place);
    if (typeof cell === "object") return cell;
    const value = evaluate(this.board, source);
    if (typeof value === "object") return value;
    if (value === 0) return commandError("zero-goal", source.at);
    this.goal = place?.kind === "name"
      ? { value, name: place.name }
      : { value, cell };
    this.moves = 0;
    return { kind: "goal-set", alreadyMet: isMet(this.goal, this.board) };
  }

  #solve(at: number): PuzzleOutcome {
    if (!this.goal) return commandError("no-goal", at);
    const { value, cell, name } = this.goal;
    const tile = name === undefined ? undefined : this.board.find(name);
    const vanished = name !== undefined && tile === undefined;
    const solution: Solution = vanished
      ? { kind: "unreachable" }
      : solve(this.board.values, { value, cell, tile }, this.#search);
    return { kind: "solution", solution };
  }

  #undo(at: number): PuzzleOutcome {
    const last = this.#history.pop();
    if (!last) return commandError("nothing-to-undo", at);
    this.board.copyFrom(last.board);
    this.goal = last.goal;
    this.moves = last.moves;
    return { kind: "undone" };
  }
}

function isChange(outcome: PuzzleOutcome): boolean {
  if ("changed" in outcome) return outcome.changed;
  return outcome.kind === "named" || outcome.kind === "goal-set";
}
