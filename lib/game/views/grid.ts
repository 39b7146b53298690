/** The original's picture of the board. */
import { CELLS, SIDE } from "../rules.ts";
import { putField } from "../../text/digits.ts";
import { encode, type Output } from "../../text/output.ts";

const WIDTH = 5;
const TOO_WIDE = 10 ** WIDTH;
const RULE = "+-------+-------+-------+-------+\n";

/** A value too wide for its field pushes the rest of its row out. */
function draw(fieldOf: (cell: number) => string): string {
  let text = RULE;
  for (let cell = 0; cell < CELLS; cell++) {
    text += `| ${fieldOf(cell).padStart(WIDTH)} `;
    if (cell % SIDE === SIDE - 1) text += "| \n" + RULE;
  }
  return text;
}

const FIELDS = [...draw(() => "#####").matchAll(/#+/g)].map((f) => f.index);

/** The original's picture of the board, redrawn only where it changes. */
export class Grid {
  readonly #picture = encode(draw(() => ""));
  readonly #view = new DataView(this.#picture.buffer);
  /** A bit for each cell whose value doesn't fit its field. */
  #tooWide = 0;
  /** What the picture shows. */
  readonly #shown = Array.from({ length: CELLS }, () => 0);

  update(values: readonly number[]): void {
    const shown = this.#shown;
    for (let cell = 0; cell < shown.length; cell++) {
      const value = values[cell];
      if (value === shown[cell]) continue;
      shown[cell] = value;
      this.#tooWide &= ~(1 << cell);
      if (value >= TOO_WIDE) this.#tooWide |= 1 << cell;
      else putField(this.#view, FIELDS[cell], value);
    }
  }

  write(out: Output): void {
    out.bytes(this.#tooWide === 0 ? this.#picture : drawWide(this.#shown));
  }
}

function drawWide(values: readonly number[]): Uint8Array {
  return encode(draw((cell) => String(values[cell] || "")));
}
