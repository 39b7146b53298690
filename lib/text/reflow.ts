/** Fits text that has its own line breaks to a terminal. */
import { cut, widthOf } from "./width.ts";
import { wrap } from "./wrap.ts";

/**
 * Wraps each long line at words. In `prose` the author's breaks were made for
 * another width, so a paragraph that doesn't fit is filled anew.
 */
export function reflow(text: string, width: number, prose: boolean): string {
  const fits = (line: string): boolean => widthOf(line) <= width;
  return text.split(prose ? /\n(?=\s)|(?<=\n\s{0,80})\n/ : "\n").map(
    (paragraph) => {
      const lines = paragraph.split("\n");
      return lines.every(fits) ? paragraph : hanging(lines.join(" "), width);
    },
  ).join("\n");
}

/**
 * Cuts a picture to the columns round the first `mark` in it. What follows its
 * last blank line is a legend, which is wrapped.
 */
export function crop(picture: string, width: number, mark: RegExp): string {
  const lines = picture.split("\n");
  const legendAt = lines.lastIndexOf("") + 1 || lines.length;
  const drawn = lines.slice(0, legendAt);
  const widest = drawn.reduce((most, line) => Math.max(most, widthOf(line)), 0);
  const marked = drawn.find((line) => mark.test(line)) ?? "";
  const middle = widthOf(marked.slice(0, marked.search(mark)));
  const left = Math.max(Math.min(middle - (width >> 1), widest - width), 0);
  return [
    ...drawn.map((line) =>
      /[|+│─]/.test(line) || line.startsWith(" ")
        ? cut(line.slice(cut(line, left).length), width)
        : cut(line, width)
    ),
    ...lines.slice(legendAt).flatMap((line) => wrap(line, width)),
    ...widest > width ? wrap("A wider window shows more.", width) : [],
  ].join("\n");
}

/** A row of two columns, as in a list of verbs, continues indented. */
function hanging(line: string, width: number): string {
  const [, label, rest] = /^(\S.{0,14}? {2,})(\S.*)$/.exec(line) ?? [];
  if (!label || width < 2 * label.length) return wrap(line, width).join("\n");
  return label +
    wrap(rest, width - label.length).join(`\n${" ".repeat(label.length)}`);
}
