/** Prints what was expected and what was found in columns. */
import { inRows, SIDE } from "../../game/rules.ts";
import { range } from "../../text/collections.ts";
import { columns } from "../../text/width.ts";
import type { PrintableBoard } from "../trace/board.ts";

const TITLES = ["before", "expected", "found"] as const;

/** Boards, or texts whose lines are safe to print. */
type Panels = { [title in typeof TITLES[number]]?: PrintableBoard | string };

export function sideBySide(shown: Panels): string[] {
  const panels = TITLES.flatMap((title) =>
    shown[title] === undefined ? [] : [[title, ...panel(shown[title])]]
  );
  const height = Math.max(0, ...panels.map((lines) => lines.length));
  const rows = range(height).map((row) => panels.map((all) => all[row] ?? ""));
  return columns(rows, "  |  ");
}

function panel(shown: PrintableBoard | string): string[] {
  if (typeof shown === "string") return shown.split("\n");
  const cells = shown.values.map((value, cell, values) => {
    const column = values.filter((_, other) => other % SIDE === cell % SIDE);
    const width = Math.max(2, ...column.map(({ length }) => length));
    return (value === "0" ? "." : value).padStart(width);
  });
  return [...inRows(cells).map((row) => row.join(" ")), ...shown.names];
}
