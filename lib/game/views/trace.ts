import { capture, type Output } from "../../text/output.ts";
import { NAMES_CHANGED, type Tiles } from "../board.ts";
import type { Outcome } from "../interpreter.ts";

const NEWLINE = 0x0a;
const SPACE = 0x20;
const COMMA = 0x2c;
const ONE = 0x31;
const ROWS = ["1,", "2,", "3,", "4,"];

/** The line that the shell writes to stderr for an outcome, with its LF. */
export function traceLine(outcome: Outcome, board: Tiles): string {
  if (outcome.kind === "error") return "-1\n";
  if (outcome.kind === "value") return `${outcome.value}\n`;
  return capture((out) => new TraceWriter(out, board).state(0));
}

/**
 * Writes the lines that graders read. What hasn't changed since the last
 * state line is copied from it, which is far cheaper than writing it anew.
 */
export class TraceWriter {
  readonly #out: Output;
  readonly #board: Tiles;
  // Where the last state line's values and names start, and where it ends.
  #valuesAt = -1;
  #namesAt = -1;
  #end = -1;

  constructor(out: Output, board: Tiles) {
    this.#out = out;
    this.#board = board;
  }

  number(value: number): void {
    this.#out.ascii(String(value), NEWLINE);
  }

  /** `changes` is what the board says has changed since the last state. */
  state(changes: number): void {
    const out = this.#out;
    if (changes === 0 && out.repeat(this.#valuesAt, this.#end)) return;
    this.#valuesAt = out.position;
    out.numbers(this.#board.values);
    const namesAt = out.position;
    if (changes & NAMES_CHANGED || !out.repeat(this.#namesAt, this.#end)) {
      this.#writeNames();
    }
    this.#namesAt = namesAt;
    this.#end = out.position;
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
