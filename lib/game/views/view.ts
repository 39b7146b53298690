import type { Board } from "../board.ts";
import type { Goal, News } from "../goal.ts";
import type { PuzzleOutcome } from "../puzzle.ts";
import type { Line } from "../../text/lines.ts";
import type { Terminal } from "../../cli/terminal.ts";

/** The game or puzzle that a view shows. */
export interface Table {
  readonly board: Board;
  readonly goal: Goal | undefined;
  readonly moves: number;
  readonly news: readonly News[];
}

/** Something to show: the start, or what a line did. */
export type Event = PuzzleOutcome | { readonly kind: "started" };

/** Makes a view of a game, or of a puzzle. */
export type OpenView = (
  terminal: Terminal,
  table: Table,
  puzzle: boolean,
) => View;

/** Turns events into text. */
export interface View {
  /** Shows an event, then the prompt. */
  show(event: Event, line: Line): void;
  /** Shows the prompt again. */
  prompt(): void;
  /** Until `handOver`, lines come from a puzzle's file. */
  beginScript?(): void;
  handOver?(): void;
}
