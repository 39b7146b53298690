/** The trace: the one line on stderr that answers each line, for graders. */
import { capture, type Output } from "../../text/output.ts";
import type { Names, Tiles } from "../board.ts";
import type { PuzzleOutcome } from "../outcome.ts";
import { CELLS } from "../rules.ts";

const NEWLINE = 0x0a;
const SPACE = 0x20;
const COMMA = 0x2c;
const ONE = 0x31;
const ROWS = ["1,", "2,", "3,", "4,"];

/** The line that the shell writes to stderr for an outcome, with its LF. */
export function traceLine(outcome: PuzzleOutcome, board: Tiles): string {
  return capture((out) => new TraceWriter(out, board).write(outcome));
}

/**
 * Writes those lines. What hasn't changed since the last state line are
 * copied from it, which is far cheaper than writing them anew.
 */
export class TraceWriter {
  readonly #out: Output;
  readonly #board: Tiles;
  readonly #lastNames = new Array<Names | undefined>(CELLS).fill(undefined);
  // Where the last state line's values and names start, and where it ends.
  #valuesAt = -1;
  #namesAt = -1;
  #end = -1;

  constructor(out: Output, board: Tiles) {
    this.#out = out;
    this.#board = board;
  }

  write(outcome: PuzzleOutcome): void {
    switch (outcome.kind) {
      case "error":
        return this.#number(-1);
      case "value":
        return this.#number(outcome.value);
      case "solution":
      case "hint": {
        const { solution } = outcome;
        return this.#number("moves" in solution ? solution.moves.length : -1);
      }
      case "unknown":
        return this.#number(outcome.values.length);
      case "moved":
      case "assigned":
        return this.#state(outcome.changed);
      default:
        return this.#state();
    }
  }

  #state(changed = true): void {
    const out = this.#out;
    if (!changed && out.repeat(this.#valuesAt, this.#end)) return;
    this.#valuesAt = out.position;
    out.numbers(this.#board.values);
    const namesAt = out.position;
    if (this.#noteNames() || !out.repeat(this.#namesAt, this.#end)) {
      this.#writeNames();
    }
    this.#namesAt = namesAt;
    this.#end = out.position;
  }

  #number(value: number): void {
    this.#out.ascii(String(value), NEWLINE);
  }

  /** Whether any have changed. A board never alters a list; it replaces it. */
  #noteNames(): boolean {
    const { names } = this.#board;
    const last = this.#lastNames;
    let changed = false;
    for (let cell = 0; cell < last.length; cell++) {
      if (names[cell] === last[cell]) continue;
      last[cell] = names[cell];
      changed = true;
    }
    return changed;
  }

  #writeNames(): void {
    const out = this.#out;
    const { names } = this.#board;
    for (let cell = 0; cell < names.length; cell++) {
      const list = names[cell];
      if (list.length === 0) continue;
      out.ascii(ROWS[cell >> 2], ONE + (cell & 3));
      for (let i = 0; i < list.length; i++) {
        out.ascii(list[i], i + 1 < list.length ? COMMA : SPACE);
      }
    }
    out.byte(NEWLINE);
  }
}
