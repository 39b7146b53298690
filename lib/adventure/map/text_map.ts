/** Draws a map in text. */
import type { World } from "../world/world.ts";
import type { Explored } from "./explored.ts";
import type { Compass } from "../../rooms/compass.ts";
import { centre, pad } from "../../text/width.ts";
import { type Box, Chart, type Passage } from "./chart.ts";
import { wrap } from "../../text/wrap.ts";

// Five rooms side by side fit 80 columns.
const INNER = 12;
const OUTER = INNER + 2;
const GAP = "  ";
const TITLE_LINES = 2;
const LEGEND =
  "North is up.  # lock   > < ^ v one-way   n>7 exit north to room 7";

type Cell = Box | undefined;

/** The rooms that a player has seen. */
export function playersMap(world: World, explored: Explored): string {
  const lines = [...textMap(new Chart(world, explored))];
  return `${lines.join("\n")}   ? unseen`;
}

/** The lines of a map in text. */
export function* textMap(chart: Chart): Generator<string> {
  for (const sheet of chart.sheets) {
    let above: Cell[] | undefined;
    for (const rooms of sheet.rows()) {
      const row = rooms.map((room) =>
        room === undefined ? undefined : chart.box(room)
      );
      if (above) yield between(above, row);
      yield* drawRow(row);
      above = row;
    }
    yield "";
  }
  yield LEGEND;
}

function passage(
  box: Cell,
  way: Compass,
  drawn: Passage["drawn"],
): Passage | undefined {
  return box?.passages.find((p) => p.way === way && p.drawn === drawn);
}

function contents({ room, marks, title, passages }: Box): string[] {
  const references = passages.filter(({ drawn }) => drawn === "reference")
    .map(({ way, to, key }) => `${way}${key ? "#" : ""}>${to}`);
  return [
    ...wrap([room, ...marks].join(" "), INNER),
    ...wrap(title, INNER, TITLE_LINES),
    ...wrap(references.join(" "), INNER),
  ];
}

function drawRow(row: Cell[]): string[] {
  const texts = row.map((box) => box ? contents(box) : []);
  const height = Math.max(...texts.map(({ length }) => length));
  const boxes = row.map((box, x) => box && drawBox(box, texts[x], height));
  return Array.from(
    { length: height + 2 },
    (_, y) =>
      row.map((box, x) =>
        (boxes[x]?.[y] ?? " ".repeat(OUTER)) +
        (y === 1 ? beside(box, row[x + 1]) : GAP)
      ).join("").trimEnd(),
  );
}

function drawBox(box: Box, text: string[], height: number): string[] {
  const door = (way: Compass, wall: string): string => {
    const unknown = passage(box, way, "unknown");
    return unknown ? unknown.key ? "#" : "?" : wall;
  };
  const rule = (way: Compass): string =>
    `+${centre(door(way, "-"), INNER).replaceAll(" ", "-")}+`;
  const middle = Array.from({ length: height }, (_, y) => {
    const inside = pad(text[y] ?? "", INNER);
    return y === 0 ? door("w", "|") + inside + door("e", "|") : `|${inside}|`;
  });
  return [rule("n"), ...middle, rule("s")];
}

/** The gap between two rooms of a row. A lock stands by its own room. */
function beside(west: Cell, east: Cell): string {
  const [there, back] = [
    passage(west, "e", "line"),
    passage(east, "w", "line"),
  ];
  if (!there && !back) return GAP;
  const end = (exit: Passage | undefined, arrow: string): string =>
    exit ? exit.key ? "#" : "-" : arrow;
  return end(there, "<") + end(back, ">");
}

/** The gap between two rows. */
function between(above: Cell[], below: Cell[]): string {
  return above.map((box, x) => {
    const [down, up] = [
      passage(box, "s", "line"),
      passage(below[x], "n", "line"),
    ];
    const line = down ? up ? "|" : "v" : up ? "^" : "";
    return centre(line + (down?.key || up?.key ? "#" : " "), OUTER);
  }).join(GAP).trimEnd();
}
