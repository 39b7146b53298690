import { capture, type Output } from "../text/output.ts";
import type { Tiles } from "./board.ts";
import type { Outcome } from "./interpreter.ts";
import { cellLabel, CELLS } from "./rules.ts";

const NEWLINE = 0x0a;
const SPACE = 0x20;
const COMMA = 0x2c;

/** The line that the shell writes to stderr for an outcome, with its LF. */
export function traceLine(outcome: Outcome, board: Tiles): string {
  return capture((out) => writeTrace(out, outcome, board));
}

/** The line that graders read for an outcome. */
export function writeTrace(out: Output, outcome: Outcome, board: Tiles): void {
  if (outcome.kind === "error") return out.text("-1\n");
  if (outcome.kind !== "value") return writeState(out, board);
  out.number(outcome.value);
  out.byte(NEWLINE);
}

/** The 16 values, then each named tile's cell and names. */
export function writeState(out: Output, board: Tiles): void {
  for (let cell = 0; cell < CELLS; cell++) {
    out.number(board.valueAt(cell));
    out.byte(SPACE);
  }
  for (let cell = 0; cell < CELLS; cell++) {
    const names = board.namesAt(cell);
    if (names.length === 0) continue;
    out.text(cellLabel(cell));
    for (let i = 0; i < names.length; i++) {
      out.text(names[i]);
      out.byte(i + 1 < names.length ? COMMA : SPACE);
    }
  }
  out.byte(NEWLINE);
}
