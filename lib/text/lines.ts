/** The limit on a typed line, which keeps a shell's memory bounded. */
import { encode } from "./utf8.ts";

const MAX_LINE_BYTES = 64 * 1024;
/** What a shell says of a longer line. */
export const LINE_TOO_LONG = "A line cannot be longer than 64 KiB.";

/** The line is given without its ending. */
export function isTooLong(line: string): boolean {
  // A character of a string is at most three bytes.
  return line.length * 3 > MAX_LINE_BYTES &&
    encode(line).length > MAX_LINE_BYTES;
}

export function withoutEnding(line: string): string {
  return line.endsWith("\n") ? line.replace(/\r?\n$/, "") : line;
}

/**
 * Drops the end of a line that is too long, though what is left is still too long.
 * It also ends the last line, so that a CR there counts as a part of its ending.
 */
export class LineCapStream extends TransformStream<string, string> {
  constructor() {
    /** How much of the current line has been passed on. */
    let length = 0;
    super({
      transform(text, output): void {
        if (length > 2 * MAX_LINE_BYTES) text = text.replace(/^[^\n]*/, "");
        const end = text.lastIndexOf("\n");
        length = end < 0 ? length + text.length : text.length - end - 1;
        output.enqueue(text);
      },
      flush(output): void {
        if (length > 0) output.enqueue("\n");
      },
    });
  }
}

/** The lines of a whole text, whichever system's line ends it has. */
export function linesOf(text: string): string[] {
  const lines = text.split(/\r\n?|\n/);
  return lines.at(-1) === "" ? lines.slice(0, -1) : lines;
}
