/** Draws a map as an SVG picture. */
import { type Compass, isCompass } from "../../rooms/compass.ts";
import { shorten } from "../../text/quote.ts";
import type { Box, Chart, Passage } from "./chart.ts";
import { wrap } from "../../text/wrap.ts";

const WIDTH = 136;
const HEIGHT = 84;
const GAP = 40;
const LINE = 14;
const CHARACTERS = 17;
const LEGEND_WIDTH = 640;
const INK = "#333";
const FILLS = { start: "#d5f0d5", goal: "#ffe9a8", plain: "#f6f4ef" };

/** From the middle of a room's side, the way out. */
const SIDES: Record<Compass, { x: number; y: number; dx: number; dy: number }> =
  {
    n: { x: WIDTH / 2, y: 0, dx: 0, dy: -1 },
    e: { x: WIDTH, y: HEIGHT / 2, dx: 1, dy: 0 },
    s: { x: WIDTH / 2, y: HEIGHT, dx: 0, dy: 1 },
    w: { x: 0, y: HEIGHT / 2, dx: -1, dy: 0 },
  };

const DEFINITIONS = `<defs>
<marker id="arrow" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="6" markerHeight="6" orient="auto"><path d="M0 0L8 4L0 8z" fill="${INK}"/></marker>
</defs>`;

function xml(text: string): string {
  return text.replace(
    /[&<>"']/g,
    (c) =>
      ({ "&": "&amp;", "<": "&lt;", ">": "&gt;" })[c] ??
        `&#${c.charCodeAt(0)};`,
  );
}

function label(x: number, y: number, text: string, style = ""): string {
  return `<text x="${x}" y="${y}"${style}>${xml(text)}</text>`;
}

function stroke(
  x: number,
  y: number,
  dx: number,
  dy: number,
  oneWay: boolean,
): string {
  const arrow = oneWay ? ' marker-end="url(#arrow)"' : "";
  return `<path d="M${x} ${y}l${dx} ${dy}" stroke="${INK}" stroke-width="2"${arrow}/>`;
}

function padlock(x: number, y: number, hint: string): string {
  return `<g transform="translate(${x} ${y})"><title>${xml(hint)}</title>` +
    `<path d="M-4 -2v-3a4 4 0 0 1 8 0v3" fill="none" stroke="#8a5a00" stroke-width="2"/>` +
    `<rect x="-7" y="-2" width="14" height="10" rx="2" fill="#e0a020" stroke="#8a5a00"/></g>`;
}

function foeMark(x: number, y: number): string {
  return `<path d="M${x} ${y - 6}l6 6l-6 6l-6 -6z" fill="#c22"/>`;
}

/** The lines of a map as an SVG picture. */
export function* svgMap(chart: Chart): Generator<string> {
  const columns = chart.sheets.reduce(
    (most, { width }) => Math.max(most, width),
    0,
  );
  const rows = chart.sheets.reduce((sum, { height }) => sum + height, 0);
  const width = Math.max(GAP + columns * (WIDTH + GAP), LEGEND_WIDTH + GAP);
  const height = GAP * (chart.sheets.length + 1) + rows * (HEIGHT + GAP);
  yield `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" ` +
    `viewBox="0 0 ${width} ${height}" font-family="monospace" font-size="12" fill="${INK}">`;
  yield DEFINITIONS;
  yield `<rect width="${width}" height="${height}" fill="white"/>`;
  let y = GAP;
  for (const sheet of chart.sheets) {
    for (const row of sheet.rows()) {
      for (const [column, room] of row.entries()) {
        if (room !== undefined) {
          yield* drawBox(chart.box(room), GAP + column * (WIDTH + GAP), y);
        }
      }
      y += HEIGHT + GAP;
    }
    y += GAP;
  }
  yield* legend(height - GAP);
  yield "</svg>";
}

function* drawBox(
  { room, title, marks, passages }: Box,
  x: number,
  y: number,
): Generator<string> {
  const fill = FILLS[
    marks.includes("goal")
      ? "goal"
      : marks.includes("start")
      ? "start"
      : "plain"
  ];
  const references = passages.filter(({ drawn }) => drawn === "reference")
    .map(({ way, to }) => `${way}→${to}`);
  const referenceLines = wrap(references.join(" "), CHARACTERS);
  yield `<g transform="translate(${x} ${y})"><title>${xml(title)}</title>`;
  yield `<rect width="${WIDTH}" height="${HEIGHT}" rx="6" fill="${fill}" stroke="${INK}"/>`;
  yield label(7, LINE + 2, [room, ...marks].join(" "), ' fill="#666"');
  if (marks.includes("foe")) yield foeMark(WIDTH - 12, 12);
  const titleLines = wrap(
    title,
    CHARACTERS,
    Math.max(4 - referenceLines.length, 1),
  );
  for (const [i, line] of [...titleLines, ...referenceLines].entries()) {
    const style = i < titleLines.length
      ? ' font-weight="bold"'
      : ' fill="#1550a8"';
    yield label(7, LINE * (i + 2) + 4, line, style);
  }
  yield* passages.flatMap(drawPassage);
  yield "</g>";
}

/** Each room draws its half of a two-way line, so neither covers a lock. */
function drawPassage({ way, drawn, oneWay, key }: Passage): string[] {
  if (!isCompass(way)) return [];
  const { x, y, dx, dy } = SIDES[way];
  const length = drawn === "reference" ? GAP / 3 : oneWay ? GAP : GAP / 2;
  const [endX, endY] = [Math.round(dx * length), Math.round(dy * length)];
  // A reference's stub is set to one side, clear of any line that arrives there.
  const aside = drawn === "reference" ? 24 : 0;
  const [fromX, fromY] = [x + aside * dy, y - aside * dx];
  return [
    stroke(fromX, fromY, endX, endY, oneWay),
    ...key
      ? [padlock(fromX + dx * 9, fromY + dy * 9, `lock: ${shorten(key, 200)}`)]
      : [],
  ];
}

function legend(y: number): string[] {
  const swatch = (x: number, fill: string): string =>
    `<rect x="${x}" y="${
      y - 6
    }" width="12" height="12" fill="${fill}" stroke="${INK}"/>`;
  const entries = [
    [swatch(40, FILLS.start), 58, "start"],
    [swatch(110, FILLS.goal), 128, "goal"],
    [foeMark(180, y), 192, "foe"],
    [padlock(240, y, "lock"), 253, "lock"],
    [stroke(300, y, 26, 0, true), 332, "one-way"],
    ["", 405, "n→7 exit north to room 7"],
    [stroke(610, y + 10, 0, -22, true), 620, "north"],
  ] as const;
  return entries.map(([symbol, x, text]) => symbol + label(x, y + 4, text));
}
