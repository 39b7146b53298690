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

  /** `changes` has a bit for each cell to redraw. */
  update(values: readonly number[], changes: number): void {
    for (let cells = changes & 0xffff; cells !== 0;) {
      const cell = 31 - Math.clz32(cells);
      cells ^= 1 << cell;
      this.#tooWide &= ~(1 << cell);
      if (values[cell] >= TOO_WIDE) this.#tooWide |= 1 << cell;
      else putField(this.#view, FIELDS[cell], values[cell]);
    }
  }

  write(out: Output, values: readonly number[]): void {
    out.bytes(this.#tooWide === 0 ? this.#picture : drawWide(values));
  }
}

function drawWide(values: readonly number[]): Uint8Array {
  return encode(draw((cell) => String(values[cell] || "")));
}
