/** A fast way to write `stateLine` for one board, again and again. */
import type { Output } from "../../text/output.ts";
import type { Names, Tiles } from "../board.ts";
import { ALL_CELLS, cellLabel, CELLS } from "../rules.ts";

const NEWLINE = 0x0a;
const SPACE = 0x20;
const COMMA = 0x2c;
const LABELS = ALL_CELLS.map(cellLabel);

/**
 * Names seldom change, so it copies them from the line that it wrote last. That
 * is several times faster than making each line as a string.
 */
export class StateWriter {
  readonly #out: Output;
  readonly #board: Tiles;
  readonly #lastNames = new Array<Names | undefined>(CELLS).fill(undefined);
  /** Where the last line's names start and end, in the output. */
  #namesStart = -1;
  #namesEnd = -1;

  constructor(out: Output, board: Tiles) {
    this.#out = out;
    this.#board = board;
  }

  write(): void {
    const out = this.#out;
    out.numbers(this.#board.values);
    const start = out.position;
    if (
      this.#haveNamesChanged() || !out.repeat(this.#namesStart, this.#namesEnd)
    ) {
      this.#writeNames();
    }
    this.#namesStart = start;
    this.#namesEnd = out.position;
  }

  /** A board replaces a list of names and never alters it, so `===` will do. */
  #haveNamesChanged(): boolean {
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
    const { names } = this.#board;
    for (let cell = 0; cell < names.length; cell++) {
      const list = names[cell];
      for (let i = 0; i < list.length; i++) {
        if (i === 0) this.#out.ascii(LABELS[cell]);
        this.#out.ascii(list[i]);
        this.#out.byte(i + 1 < list.length ? COMMA : SPACE);
      }
    }
    this.#out.byte(NEWLINE);
  }
}
