/** The trace: for each line of input, one line on stderr for graders to read. */
import type { Tiles } from "../board.ts";
import type { Outcome } from "../outcome.ts";
import { cellLabel } from "../rules.ts";

/** The number that answers a line, or undefined if the board's state does. */
export function traceNumber(outcome: Outcome): number | undefined {
  if (outcome.kind === "error") return -1;
  if (outcome.kind === "value") return outcome.value;
}

/** The 16 values, then each named tile. A space follows every item. */
export function stateLine({ values, names }: Tiles): string {
  return [...values, ...nameItems(names), "\n"].join(" ");
}

/** An item like `1,2a,b` for each named tile, in row-major order. */
export function nameItems(names: Tiles["names"]): string[] {
  return names.flatMap((list, cell) =>
    list.length > 0 ? cellLabel(cell) + list.join(",") : []
  );
}
