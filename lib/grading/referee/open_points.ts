/** The answers that only a lenient referee accepts. */
import type { Command } from "../../game/language/ast.ts";
import { cellAt } from "../../game/rules.ts";
import { excuseLines, namesFault, valuesFault } from "./compare.ts";
import { type Entry, isRefusal } from "./entries.ts";
import type { Expectation } from "./expectation.ts";
import type { Step } from "./script.ts";
import type { Tile, TraceBoard } from "./trace_board.ts";

const OPEN_NAMES = ["malformed-name", "name-in-use", "empty-tile"];
const NAMING = /^\s*VAR\s+(?!\d+\s)\w+\s+IS\s+[1-4]\s*,\s*[1-4]\s*\.\s*$/;

/** Whether a line takes another choice than Parlor's on an open point. */
export function takesOpenPoint(
  before: TraceBoard | undefined,
  { command, text }: Step,
  wanted: Expectation,
  entry: Entry,
): boolean {
  const found = entry.kind === "state" ? entry.state : undefined;
  if (wanted.kind === "error") {
    return OPEN_NAMES.includes(wanted.reason) && NAMING.test(text ?? "") &&
      found !== undefined &&
      !(before && valuesFault(before.values, found.values, undefined));
  }
  if (wanted.kind === "value") return false;
  const { state, moved } = wanted;

  const cell = assignedCell(command as Command);
  if (cell !== undefined) {
    const value = state.values[cell];
    if (value !== 0 && fits(value)) return false;
    if (!found) return isRefusal(entry);
    const due = state.values.with(cell, value && found.values[cell]);
    return !valuesFault(due, found.values, undefined);
  }

  if (!before || moved === undefined) return false;
  const isWide = (cell: number): boolean =>
    !fits(before.values[cell]) || !fits(state.values[cell]);
  const anyWide = state.values.some((_, cell) => isWide(cell));
  if (!found) return isRefusal(entry) && (anyWide || !moved);
  if (!anyWide || command?.kind !== "move") return false;
  const due = excuseLines(state, found, command.direction, isWide);
  // The new tile may have fallen in an excused line.
  return [0, 1].some((tiles) =>
    !valuesFault(due.values, found.values, tiles)
  ) &&
    !namesFault(before, due, found);
}

function assignedCell(command: Command): number | undefined {
  if (command.kind !== "assign" || command.place.kind !== "cell") return;
  return cellAt(command.place.row, command.place.column);
}

/** Whether every 32-bit program holds this value, and holds it as a tile. */
function fits(tile: Tile): boolean {
  return tile >= 0 && tile < 2 ** 31;
}
