/** Turns and reflections of the board. */
import { ALL_CELLS, SIDE } from "../../game/rules.ts";
import { mirror, pack, type Position, same, transpose } from "./position.ts";

// A symmetry of the square is any choice of these three.
const MIRRORED = 1;
const FLIPPED = 2;
const TRANSPOSED = 4;
const ALL = [0, 1, 2, 3, 4, 5, 6, 7];

/** Picks one position to stand for all its turns and reflections. */
export class Symmetries {
  readonly #allowed: number[];
  readonly #columns = new Int32Array(SIDE);
  readonly #image = new Int32Array(SIDE);

  /** With a `fixedCell`, only the symmetries that leave it in place count. */
  constructor(fixedCell: number | undefined) {
    const marker = pack(ALL_CELLS.map((cell) => cell === fixedCell ? 1 : 0));
    transpose(marker, this.#columns);
    this.#allowed = ALL.filter((symmetry) => {
      this.#reflect(marker, symmetry, this.#image);
      return same(this.#image, marker);
    });
  }

  /** Writes the turn or reflection of `position` that sorts first. */
  canonicalize(position: Position, into: Position): void {
    const image = this.#image;
    transpose(position, this.#columns);
    this.#reflect(position, 0, into);
    for (let i = 1; i < this.#allowed.length; i++) {
      this.#reflect(position, this.#allowed[i], image);
      let row = 0;
      while (row < SIDE - 1 && image[row] === into[row]) row++;
      if (image[row] < into[row]) {
        for (; row < SIDE; row++) into[row] = image[row];
      }
    }
  }

  #reflect(position: Position, symmetry: number, into: Position): void {
    const rows = symmetry & TRANSPOSED ? this.#columns : position;
    for (let i = 0; i < SIDE; i++) {
      const row = rows[symmetry & FLIPPED ? SIDE - 1 - i : i];
      into[i] = symmetry & MIRRORED ? mirror(row) : row;
    }
  }
}
