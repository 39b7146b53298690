/** Prints the boards that were expected and found side by side. */
import { parse } from "../../game/language/parser.ts";
import { ALL_CELLS, inRows, SIDE } from "../../game/rules.ts";
import { sideBySide } from "../../text/width.ts";
import type { PrintableBoard } from "./board.ts";
import { isNewTile } from "./compare.ts";

const LEGEND = '* is taken for the random tile, which "expected" leaves out.';
const TITLES = ["before", "expected", "found"] as const;

/** Boards, or texts whose lines are safe to print. */
export type Panels = {
  [title in typeof TITLES[number]]?: PrintableBoard | string;
};

/** `command` is the one that led from the board before to the board found. */
export function boardPanels(shown: Panels, command = ""): string[] {
  const marked = parse(command).kind === "move" ? maybeNewTiles(shown) : [];
  const panels = TITLES.flatMap((title) =>
    shown[title] === undefined
      ? []
      : [[title, ...panel(shown[title], title === "found" ? marked : [])]]
  );
  return [...sideBySide(panels), ...marked.length > 0 ? [LEGEND] : []];
}

/** The cells in which a 2 or a 4 was found, where no tile was expected. */
function maybeNewTiles({ expected, found }: Panels): number[] {
  if (typeof expected !== "object" || typeof found !== "object") return [];
  return ALL_CELLS.filter((cell) =>
    expected.values[cell] === "0" && isNewTile(Number(found.values[cell]))
  );
}

function panel(shown: PrintableBoard | string, marked: number[]): string[] {
  if (typeof shown === "string") return shown.split("\n");
  const texts = shown.values.map((value, cell) =>
    marked.includes(cell) ? `*${value}` : value === "0" ? "." : value
  );
  const cells = texts.map((text, cell) => {
    const column = texts.filter((_, other) => other % SIDE === cell % SIDE);
    return text.padStart(Math.max(2, ...column.map(({ length }) => length)));
  });
  return [...inRows(cells).map((row) => row.join(" ")), ...shown.names];
}
