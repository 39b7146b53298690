/** A puzzle as a file: the commands that set it up, under a comment. */
import type { Tiles } from "./board.ts";
import type { Goal } from "./goal.ts";
import { cellLabel } from "./rules.ts";

/** The file for a board and a goal. */
export function puzzleFile(
  { values, names }: Tiles,
  { value, cell, name }: Goal,
  comment: readonly string[],
): string {
  const place = cell === undefined ? name : cellLabel(cell);
  return [
    ...comment.flatMap((text) => text.split(/\r\n?|\n/)).map((l) => `# ${l}`),
    ...values.flatMap((held, at) =>
      held > 0 ? `ASSIGN ${held} TO ${cellLabel(at)}.` : []
    ),
    ...names.flatMap((list, at) =>
      list.map((name) => `VAR ${name} IS ${cellLabel(at)}.`)
    ),
    `GOAL ${value}${place === undefined ? "" : ` IN ${place}`}.`,
    "",
  ].join("\n");
}

/** The comment before the first command, less any par: the solver gives that. */
export function leadingComment(lines: Iterable<string>): string[] {
  const comment: string[] = [];
  for (const line of lines) {
    const text = line.trim();
    if (text !== "" && !text.startsWith("#")) break;
    if (text !== "" && !/^#\s*par\b\W*\d+( moves?)?\.?$/i.test(text)) {
      comment.push(text.replace(/^#+\s?/, ""));
    }
  }
  return comment;
}
