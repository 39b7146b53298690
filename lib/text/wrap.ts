import { widthOf } from "./width.ts";

/** Breaks a text at spaces, or within a long word. The rest becomes "…". */
export function wrap(
  text: string,
  width: number,
  mostLines = Infinity,
): string[] {
  const lines: string[] = [];
  let rest = text;
  while (widthOf(rest) > width) {
    if (lines.length + 1 === mostLines) {
      return [...lines, start(rest, width - 1) + "…"];
    }
    const fitting = start(rest, width);
    const space = rest.lastIndexOf(" ", fitting.length);
    const line = space > 0 ? rest.slice(0, space) : fitting;
    lines.push(line);
    rest = rest.slice(line.length).trimStart();
  }
  return rest === "" ? lines : [...lines, rest];
}

/** As much of a text as fits. */
function start(text: string, width: number): string {
  let fitting = "";
  for (const character of text) {
    if ((width -= widthOf(character)) < 0) break;
    fitting += character;
  }
  return fitting;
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
