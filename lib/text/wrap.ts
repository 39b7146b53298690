/** Breaks text into lines of a given width. */
import { cut, widthOf } from "./width.ts";

/** Breaks a text at spaces, or within a long word. The rest becomes "…". */
export function wrap(
  text: string,
  width: number,
  mostLines = Infinity,
): string[] {
  const lines: string[] = [];
  for (let rest = text; rest !== "";) {
    // A character that is wider than the line still has to go somewhere.
    let line = cut(rest, width) || String.fromCodePoint(rest.codePointAt(0)!);
    if (line.length < rest.length) {
      if (lines.length + 1 === mostLines) {
        return [...lines, cut(rest, width - 1) + "…"];
      }
      const space = rest.lastIndexOf(" ", line.length);
      if (space > 0) line = rest.slice(0, space);
    }
    lines.push(line);
    rest = rest.slice(line.length).trimStart();
  }
  return lines;
}

/** Puts as many items on each line as fit, and breaks none. */
export function fill(
  items: readonly string[],
  gap: string,
  width: number,
): string[] {
  const lines: string[] = [];
  for (const item of items) {
    const longer = lines.length > 0 && lines.at(-1) + gap + item;
    if (longer && widthOf(longer) <= width) lines[lines.length - 1] = longer;
    else lines.push(item);
  }
  return lines;
}

export function indent(lines: readonly string[]): string[] {
  return lines.map((line) => `   ${line}`);
}
