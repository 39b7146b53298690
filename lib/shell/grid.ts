import type { Tiles } from "../game/board.ts";
import { CELLS, SIDE } from "../game/rules.ts";
import type { Output } from "../text/output.ts";

const WIDTH = 5;
const RULE = "+-------+-------+-------+-------+\n";

/** The original's picture of the board. A wide value pushes its row out. */
export function writeGrid(out: Output, board: Tiles): void {
  let text = RULE;
  for (let cell = 0; cell < CELLS; cell++) {
    text += `| ${String(board.valueAt(cell) || "").padStart(WIDTH)} `;
    if (cell % SIDE === SIDE - 1) text += "| \n" + RULE;
  }
  out.text(text);
}
