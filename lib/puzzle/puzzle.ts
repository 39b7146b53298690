/** A game with no random tiles, and with goals, searches and UNDO. */
import { Board, type Tiles } from "../game/board.ts";
import { evaluate, execute, locate } from "../game/interpreter.ts";
import type { Command } from "../game/language/ast.ts";
import {
  cellLabel,
  checkReading,
  type Move,
  type Reading,
} from "../game/rules.ts";
import { type Goal, goalOf, isMet, timesMet } from "./goal.ts";
import type { Operand, Place, PuzzleCommand } from "./language/ast.ts";
import { type CommandError, commandError } from "./language/errors.ts";
import { asCell, asGameCommand, asValue } from "./language/names.ts";
import { parsePuzzleLine } from "./language/parser.ts";
import { slidesOf } from "./motion.ts";
import { copyOf } from "./moves.ts";
import {
  changesState,
  type GameOutcome,
  type PuzzleOutcome,
} from "./outcome.ts";
import { legalMoves, moveCommand } from "./slide.ts";
import type { Solution, SolveOptions } from "./solver/solution.ts";
import { solveBoard } from "./solver/solve.ts";
import { solveForUnknown } from "./solver/unknown.ts";
import { UndoStack } from "./undo_stack.ts";

/**
 * Whether a puzzle has been solved, and in how many moves. After `begin()`, a
 * solve doesn't count if the player has changed the board or the goal. Nor does
 * it count if the goal was on the board before a move could make it.
 */
export type PuzzleVerdict =
  | { readonly kind: "unsolved" }
  | { readonly kind: "solved"; readonly moves: number }
  | {
    readonly kind: "not-counted";
    readonly reason: "board-changed" | "goal-changed" | "no-move";
    readonly moves: number;
  };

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
  /** The snapshot that par is counted from. Undefined if it is this one. */
  readonly setup?: Snapshot;
  /** What the player has changed since `begin()`, other than by moves. */
  readonly alteration?: "board-changed" | "goal-changed";
  /** After how many moves a move first made the goal. */
  readonly reachedIn?: number;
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
 * assertEquals(puzzle.findPar(), 1);
 * assertEquals(puzzle.run("MULTIPLY LEFT.").news, ["goal-reached"]);
 * ```
 */
export class Puzzle {
  readonly #board = new Board();
  readonly #reading: Reading;
  readonly #options: PuzzleOptions;
  #now: Snapshot;
  #history = new UndoStack<Snapshot>();
  #unknown: string | undefined;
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

  /** Whether it has been solved in a way that counts. Later moves don't change this. */
  get verdict(): PuzzleVerdict {
    const { reachedIn, alteration, moves } = this.#now;
    if (reachedIn === undefined && !this.isSolved) return { kind: "unsolved" };
    if (reachedIn !== undefined && !alteration) {
      return { kind: "solved", moves: reachedIn };
    }
    const reason = alteration ?? "no-move";
    return { kind: "not-counted", reason, moves: reachedIn ?? moves };
  }

  /** The name of the tile whose value the player may choose, if there is one. */
  get unknown(): string | undefined {
    return this.#unknown;
  }

  /** The board, the goal and the moves made at the point that par is counted from. */
  get setup(): { board: Tiles; goal: Goal | undefined; moves: number } {
    const { board, goal, moves } = this.#now.setup ?? this.#now;
    return { board: board.tiles, goal, moves };
  }

  /** Those of the 16 moves that would change the board. */
  legalMoves(): Move[] {
    return legalMoves(this.#board, this.#reading);
  }

  /**
   * Ends the set-up: from now on RESTART returns here, and UNDO stops here.
   * Before the first move, the player may assign to the tile named `unknown`.
   */
  begin(unknown?: string): void {
    const { board, goal, moves } = this.#now;
    this.#start = this.#now = { board, goal, moves };
    this.#history = new UndoStack();
    this.#unknown = unknown;
  }

  /** The fewest moves for the board as it was last set up, or why there are none. */
  findPar(): number | "unreachable" | "gave-up" {
    const setup = this.#now.setup ?? this.#now;
    if (!setup.goal) return "unreachable";
    const solution = this.#search(setup, false);
    return solution.kind === "solved"
      ? setup.moves + solution.moves.length
      : solution.kind;
  }

  /** Runs one line of at most 64 KiB, given without its ending. */
  run(line: string): PuzzleOutcome {
    return this.perform(parsePuzzleLine(line));
  }

  /** Makes a move. Anything that is not one of the 16 is a `RangeError`. */
  move(move: Move): PuzzleOutcome {
    return this.perform(moveCommand(move));
  }

  /** Runs a line that is already parsed. An error is returned as it is. */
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
      case "error":
        return command;
      default: {
        const plain = asGameCommand(this.#board, command);
        return plain.kind === "error" ? plain : this.#execute(plain);
      }
    }
  }

  #execute(command: Command): GameOutcome {
    const before = this.#now;
    let outcome: GameOutcome = execute(this.#board, command, this.#reading);
    if (
      this.#options.motion && outcome.kind === "moved" &&
      command.kind === "move"
    ) {
      const slides = slidesOf(before.board, command, this.#reading);
      outcome = { ...outcome, slides };
    }
    if (!changesState(outcome)) return outcome;
    const { goal, setup = before } = before;
    const board = copyOf(this.#board);
    const metBefore = goal ? timesMet(goal, before.board) : 0;
    const isGain = goal !== undefined && timesMet(goal, board) > metBefore;
    const isMove = command.kind === "move";
    const isReached = isMove && isGain && metBefore === 0;
    const moves = before.moves + Number(isMove);
    if (isMove || this.#isHarmlessName(command)) {
      const reachedIn = before.reachedIn ?? (isReached ? moves : undefined);
      this.#advance({ ...before, board, moves, setup, reachedIn });
    } else {
      const isAllowed = !this.#start || this.#choosesUnknown(command, before);
      const alteration = isAllowed ? before.alteration : "board-changed";
      this.#advance({ board, goal, moves, alteration });
    }
    if (!isGain) return outcome;
    const news = isReached ? "goal-reached" : "goal-already-met";
    return { ...outcome, news: [news] };
  }

  /** A name can help the player only if the goal or the unknown goes by it. */
  #isHarmlessName(command: Command): boolean {
    return this.#start !== undefined && command.kind === "var" &&
      ![this.goal?.name, this.#unknown].includes(command.name.name);
  }

  #choosesUnknown(command: Command, before: Snapshot): boolean {
    return this.#unknown !== undefined && command.kind === "assign" &&
      before.moves === this.#start!.moves &&
      locate(command.place) === this.#board.find(this.#unknown);
  }

  #advance(next: Snapshot): void {
    if (next === this.#now) return;
    this.#history.push(this.#now);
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

  #locate(place: Place): number | CommandError {
    const cell = asCell(this.#board, place);
    return cell.kind === "error" ? cell : locate(cell);
  }

  #setGoal(operand: Operand, place: Place | undefined): PuzzleOutcome {
    const cell = place && this.#locate(place);
    if (typeof cell === "object") return cell;
    const source = asValue(this.#board, operand);
    if (source.kind === "error") return source;
    const value = evaluate(this.#board, source);
    if (typeof value === "object") return value;
    if (value === 0) return commandError("zero-goal", source.at);
    const goal = place?.kind === "name"
      ? { value, name: place.name }
      : { value, ...place && { cell } };
    const alteration = this.#start && (this.#now.alteration ?? "goal-changed");
    this.#advance({ board: this.#now.board, goal, moves: 0, alteration });
    return { kind: "goal-set", alreadyMet: this.isSolved };
  }

  #search({ board, goal }: Snapshot, count = this.#options.count): Solution {
    return solveBoard(board, goal!, { ...this.#options, count });
  }

  #hint(): PuzzleOutcome {
    const solution = this.#search(this.#now, false);
    if (solution.kind !== "unreachable") return { kind: "hint", solution };
    const undo = 1 +
      this.#history.latestFirst().findIndex((earlier) =>
        earlier.goal === this.goal &&
        this.#search(earlier, false).kind === "solved"
      );
    return { kind: "hint", solution, ...undo > 0 && { undo } };
  }

  #solveFor(place: Place): PuzzleOutcome {
    const cell = this.#locate(place);
    if (typeof cell !== "number") return cell;
    return {
      kind: "unknown",
      place: place.kind === "name" ? place.name : cellLabel(cell),
      ...solveForUnknown(this.#board, cell, this.goal!, this.#options),
    };
  }
}
