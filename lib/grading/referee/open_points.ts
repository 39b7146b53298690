/** The answers that only a lenient referee accepts. */
import type { Command } from "../../game/language/ast.ts";
import { cellAt } from "../../game/rules.ts";
import { excuseLines, namesFault, valuesFault } from "./compare.ts";
import type { Dialect } from "./dialect.ts";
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
  if (wanted.kind === "value") {
    return entry.kind === "text" && entry.lines === 1;
  }
  const { state, moved } = wanted;

  const cell = changedCell(command as Command);
  if (command?.kind === "var") {
    // The name may be in use within a word, if names are joined with nothing.
    const { name } = command.name;
    return isRefusal(entry) && (state.names[cell!].length > 1 ||
      state.names.flat().some((word) => word !== name && word.includes(name)));
  }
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

/** Whether a command that changes nothing gives `-1` in a silent dialect. */
export function isRefusedIn(
  { refuses }: Dialect,
  before: TraceBoard,
  { command }: Step,
): boolean {
  if (!refuses) return false;
  if (command?.kind === "move") return refuses.includes("idle-move");
  if (command?.kind !== "assign") return false;
  return before.values[changedCell(command)!] === 0 &&
    refuses.includes(command.value.kind === "number" ? "zero" : "copied-zero");
}

/**
 * A line with Parlor's names on each tile where it has joined them with
 * nothing, or where an ASSIGN or a VAR has dropped those that the tile had.
 */
export function withOurNames(
  { command }: Step,
  wanted: Expectation,
  entry: Entry,
): Entry {
  if (wanted.kind !== "state" || entry.kind !== "state") return entry;
  const changed = changedCell(command as Command);
  const left = command?.kind === "var" ? command.name.name : "";
  const names = entry.state.names.map((found, cell) => {
    const due = wanted.state.names[cell];
    const dropped = cell === changed && found.join() === left;
    return dropped || lettersOf(found) === lettersOf(due) ? due : found;
  });
  return { ...entry, state: { values: entry.state.values, names } };
}

/** Names that are joined with nothing, in any order, have only these alike. */
function lettersOf(names: readonly string[]): string {
  return [...names.join("")].sort().join("");
}

/** The cell of an ASSIGN or a VAR. */
function changedCell(command: Command): number | undefined {
  if (command.kind !== "assign" && command.kind !== "var") return;
  if (command.place.kind !== "cell") return;
  return cellAt(command.place.row, command.place.column);
}

/** Whether every 32-bit program holds this value, and holds it as a tile. */
function fits(tile: Tile): boolean {
  return tile >= 0 && tile < 2 ** 31;
}
