/** Draws the board in boxes, for people. */
import type { Tiles } from "../../game/board.ts";
import { inRows, SIDE } from "../../game/rules.ts";
import { range } from "../../text/collections.ts";
import { centre } from "../../text/width.ts";

const NARROWEST = 5;
const LONGEST_NAMES = 16;
/** 256-colour backgrounds, light enough for black text, by powers of two. */
const COLOURS = [
  252,
  230,
  223,
  216,
  209,
  210,
  203,
  228,
  227,
  220,
  149,
  115,
  117,
  147,
  183,
];

/** The board in boxes, with row and column numbers. Each line ends in LF. */
export function drawBoard({ values, names }: Tiles, colour: boolean): string {
  const numbers = values.map((value) => value === 0 ? "" : String(value));
  const labels = names.map(label);
  const texts = [...inRows(numbers), ...inRows(labels)];
  const widths = range(SIDE).map((column) =>
    2 + Math.max(NARROWEST, ...texts.map((row) => row[column].length))
  );
  const dashes = widths.map((width) => "─".repeat(width));
  const rule = ([left, middle, right]: string): string =>
    `  ${left}${dashes.join(middle)}${right}\n`;
  const linesOf = (texts: string[]): string[] => {
    const cells = texts.map((text, cell) => {
      const shown = centre(text, widths[cell % SIDE]);
      return colour && values[cell] > 0 ? paint(shown, values[cell]) : shown;
    });
    return inRows(cells).map((row) => `│${row.join("│")}│\n`);
  };
  const heading = widths.map((width, i) => centre(`${i + 1}`, width)).join(" ");
  const named = labels.some(Boolean) && linesOf(labels);
  const rows = linesOf(numbers)
    .map((line, row) => `${row + 1} ${line}${named ? `  ${named[row]}` : ""}`);
  const grid = rule("┌┬┐") + rows.join(rule("├┼┤")) + rule("└┴┘");
  return `   ${heading.trimEnd()}\n${grid}`;
}

function label(names: readonly string[]): string {
  const text = names.slice(0, LONGEST_NAMES).join(",");
  if (text.length <= LONGEST_NAMES) return text;
  return text.slice(0, LONGEST_NAMES - 1) + "…";
}

function paint(text: string, value: number): string {
  const background = COLOURS[Math.floor(Math.log2(value)) % COLOURS.length];
  return `\x1b[38;5;16;48;5;${background}m${text}\x1b[0m`;
}
