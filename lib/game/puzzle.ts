/** A game with no random tiles, and with goals, searches and UNDO. */
import { Board, type Tiles } from "./board.ts";
import { type Goal, goalOf, isMet, timesMet } from "./goal.ts";
import { evaluate, execute, locate, moveCommand } from "./interpreter.ts";
import type { Place, PuzzleCommand, Value } from "./language/ast.ts";
import { type CommandError, commandError } from "./language/errors.ts";
import { PUZZLE_GRAMMAR } from "./language/grammar.ts";
import { parse } from "./language/parser.ts";
import type { Outcome, PuzzleOutcome } from "./outcome.ts";
import { cellLabel, checkReading, type Move, type Reading } from "./rules.ts";
import type { Solution, SolveOptions } from "./solver/solution.ts";
import { solveBoard } from "./solver/solve.ts";
import { solveForUnknown } from "./solver/unknown.ts";

/** How many changes UNDO can take back. */
const MAX_UNDO = 1000;

/** Options for {@linkcode Puzzle}. Those of a search hold for every search. */
export interface PuzzleOptions extends SolveOptions {
  /** The value of a first goal. Default: none. */
  goal?: number;
  /** Whether a move tells its `slides`. Default: false. */
  motion?: boolean;
}

interface Snapshot {
  readonly board: Board;
  readonly goal: Goal | undefined;
  readonly moves: number;
  /** As the last ASSIGN, VAR or GOAL left things; undefined if this is it. */
  readonly setup?: Snapshot;
}

/**
 * A puzzle. It starts empty, and is set up by the same lines that play it.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { Puzzle } from "@parlor/parlor";
 *
 * const puzzle = new Puzzle();
 * for (const line of ["ASSIGN 3 TO 1,1.", "ASSIGN 3 TO 1,4.", "GOAL 9."]) {
 *   puzzle.run(line);
 * }
 * assertEquals(puzzle.par(), 1);
 * assertEquals(puzzle.run("MULTIPLY LEFT.").news, ["goal-reached"]);
 * ```
 */
export class Puzzle {
  readonly #board = new Board();
  readonly #reading: Reading;
  readonly #options: PuzzleOptions;
  #now: Snapshot;
  #history: Snapshot[] = [];
  #start: Snapshot | undefined;

  /** An option out of range is a `RangeError`. */
  constructor(options: PuzzleOptions = {}) {
    checkReading(options.subtract);
    this.#reading = options.subtract ?? "A";
    this.#options = { ...options };
    this.#now = { board: new Board(), goal: goalOf(options.goal), moves: 0 };
  }

  /** The board, which changes as the puzzle goes on. */
  get board(): Tiles {
    return this.#board.tiles;
  }

  /** What the last GOAL asked for. */
  get goal(): Goal | undefined {
    return this.#now.goal;
  }

  /** How many moves have changed the board since the goal was set. */
  get moves(): number {
    return this.#now.moves;
  }

  /** Whether the board holds the goal. */
  get isSolved(): boolean {
    return this.goal !== undefined && isMet(this.goal, this.#board);
  }

  /** Those of the 16 moves that would change the board. */
  legalMoves(): Move[] {
    return this.#board.legalMoves(this.#reading);
  }

  /** Ends the set-up: from now on RESTART returns here, and UNDO stops here. */
  begin(): void {
    this.#start = this.#now = { ...this.#now, setup: undefined };
    this.#history = [];
  }

  /** The fewest moves for the board as it was last set up, if any are found. */
  par(): number | undefined {
    const setup = this.#now.setup ?? this.#now;
    const solution = setup.goal && this.#search(setup, false);
    if (solution?.kind === "solved") return setup.moves + solution.moves.length;
  }

  /** Runs one line of at most 64 KiB, given without its ending. */
  run(line: string): PuzzleOutcome {
    return this.perform(parse(line, PUZZLE_GRAMMAR));
  }

  /** Makes a move. What is no move is a `RangeError`. */
  move(move: Move): PuzzleOutcome {
    return this.perform(moveCommand(move));
  }

  /** Runs what {@linkcode parse} made of a line. */
  perform(command: PuzzleCommand | CommandError): PuzzleOutcome {
    switch (command.kind) {
      case "goal":
        return this.#setGoal(command.value, command.place);
      case "undo":
        return this.#undo(command.at);
      case "restart":
        this.#advance(this.#start ?? this.#now.setup ?? this.#now);
        return { kind: "restarted" };
      case "solve":
      case "solve-for":
      case "hint":
        if (!this.goal) return commandError("no-goal", command.at);
        if (command.kind === "solve-for") return this.#solveFor(command.place);
        if (command.kind === "hint") return this.#hint();
        return { kind: "solution", solution: this.#search(this.#now) };
      default:
        return this.#record(
          execute(this.#board, command, this.#reading, this.#options.motion),
        );
    }
  }

  /** Notes what the interpreter has done to the board. */
  #record(outcome: Outcome): Outcome {
    const changed = "changed" in outcome && outcome.changed;
    if (!changed && outcome.kind !== "named") return outcome;
    const before = this.#now;
    const { goal, moves, setup = before } = before;
    const board = this.#board.clone();
    const moved = outcome.kind === "moved";
    this.#advance(
      moved ? { board, goal, moves: moves + 1, setup } : { board, goal, moves },
    );
    if (!goal) return outcome;
    const metBefore = timesMet(goal, before.board);
    if (timesMet(goal, board) <= metBefore) return outcome;
    const earned = moved && metBefore === 0;
    return { ...outcome, news: [earned ? "goal-reached" : "goal-already-met"] };
  }

  #advance(next: Snapshot): void {
    if (next === this.#now) return;
    if (this.#history.push(this.#now) > MAX_UNDO) this.#history.shift();
    this.#now = next;
    this.#board.copyFrom(next.board);
  }

  #undo(at: number): PuzzleOutcome {
    const last = this.#history.pop();
    if (!last) return commandError("nothing-to-undo", at);
    this.#now = last;
    this.#board.copyFrom(last.board);
    return { kind: "undone" };
  }

  #setGoal(source: Value, place: Place | undefined): PuzzleOutcome {
    const cell = place && locate(this.#board, place);
    if (typeof cell === "object") return cell;
    const value = evaluate(this.#board, source);
    if (typeof value === "object") return value;
    if (value === 0) return commandError("zero-goal", source.at);
    const goal = place?.kind === "name"
      ? { value, name: place.name }
      : { value, ...place && { cell } };
    this.#advance({ board: this.#now.board, goal, moves: 0 });
    return { kind: "goal-set", alreadyMet: this.isSolved };
  }

  #search({ board, goal }: Snapshot, count = this.#options.count): Solution {
    return solveBoard(board, goal!, { ...this.#options, count });
  }

  #hint(): PuzzleOutcome {
    const solution = this.#search(this.#now, false);
    if (solution.kind !== "unreachable") return { kind: "hint", solution };
    const undo = 1 +
      this.#history.toReversed().findIndex((earlier) =>
        earlier.goal === this.goal &&
        this.#search(earlier, false).kind === "solved"
      );
    return { kind: "hint", solution, ...undo > 0 && { undo } };
  }

  #solveFor(place: Place): PuzzleOutcome {
    const cell = locate(this.#board, place);
    if (typeof cell !== "number") return cell;
    return {
      kind: "unknown",
      place: place.kind === "name" ? place.name : cellLabel(cell),
      ...solveForUnknown(this.#board, cell, this.goal!, this.#options),
    };
  }
}
