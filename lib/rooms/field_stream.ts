/** The loader's second stage: text becomes fields, which tildes end. */
import { RoomsError } from "./errors.ts";

export interface Field {
  /** Trimmed, and with LF line ends. */
  readonly text: string;
  /** The line on which that text starts, from 1. */
  readonly line: number;
  /** False for what follows the file's last tilde. */
  readonly isClosed: boolean;
}

const MAX_FIELD_LENGTH = 2_000_000;
/** A tilde ends a field if white space follows it and no tilde precedes it. */
const FIELD_END = /(?<!~)~(?=\s)/;

export class FieldStream extends TransformStream<string, Field> {
  constructor() {
    /** The text since the last field ended, and the line on which it starts. */
    let buffer = "";
    let line = 1;

    function read(
      chunk: string,
      output: TransformStreamDefaultController<Field>,
    ): void {
      const pieces = (buffer + chunk).split(FIELD_END);
      buffer = pieces.pop()!;
      for (const piece of pieces) {
        check(piece, line);
        output.enqueue(fieldOf(piece, line, true));
        line += countLineEnds(piece);
      }
      check(buffer, line);
    }

    super({
      transform: read,
      flush(output): void {
        // The end of the file counts as white space after a tilde.
        read(" ", output);
        output.enqueue(fieldOf(buffer.trimEnd(), line, false));
      },
    });
  }
}

function fieldOf(piece: string, line: number, isClosed: boolean): Field {
  const spaceBefore = piece.slice(0, piece.length - piece.trimStart().length);
  const text = piece.trim().replace(/\r\n?/g, "\n");
  return { text, line: line + countLineEnds(spaceBefore), isClosed };
}

function check(piece: string, line: number): void {
  if (line === 1 && piece.startsWith("{\\rtf")) {
    throw new RoomsError(1, "this is rich text: save it as plain text");
  }
  if (piece.length > MAX_FIELD_LENGTH) {
    const limit = `the limit of ${MAX_FIELD_LENGTH} characters`;
    throw new RoomsError(line, `this field is over ${limit}: is a ~ missing?`);
  }
}

export function countLineEnds(text: string): number {
  return text.split(/\r\n?|\n/).length - 1;
}
