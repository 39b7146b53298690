import { encode } from "../text/output.ts";
import { MAX_FIELD_BYTES, RoomsError } from "./errors.ts";

/** A field's trimmed text, and the line on which that starts. */
export interface Field {
  readonly text: string;
  readonly line: number;
}

const TILDE = 0x7e;

/** Whether a UTF-16 code unit is white space, as `trim` sees it. */
export function isSpace(code: number): boolean {
  if (code < 0x80) return code === 0x20 || (code >= 0x09 && code <= 0x0d);
  return /\s/.test(String.fromCharCode(code));
}

/** The line breaks before `end`. */
function countLines(text: string, end: number): number {
  let count = 0;
  let at = text.indexOf("\n");
  for (; at >= 0 && at < end; at = text.indexOf("\n", at + 1)) count++;
  return count;
}

/** Cuts text into tilde-ended fields, however it arrives in pieces. */
export class FieldScanner {
  readonly #onField: (field: Field) => void;
  /** A last tilde or CR, whose meaning depends on the next character. */
  #held = "";
  #afterTilde = false;
  #sawNul = false;
  #text = "";
  #textLine = 1;
  #line = 1;

  constructor(onField: (field: Field) => void) {
    this.#onField = onField;
  }

  /** The line reached so far. */
  get line(): number {
    return this.#line;
  }

  push(piece: string): void {
    const whole = this.#held + piece;
    const text = whole.includes("\r") ? whole.replace(/\r\n?/g, "\n") : whole;
    const last = whole.slice(-1);
    this.#held = last === "~" || last === "\r" ? last : "";
    const end = text.length - this.#held.length;
    this.#sawNul ||= text.includes("\0");

    let start = 0;
    for (let at = text.indexOf("~"); at >= 0; at = text.indexOf("~", at + 1)) {
      const doubled = at ? text.charCodeAt(at - 1) === TILDE : this.#afterTilde;
      if (at === end || doubled || !isSpace(text.charCodeAt(at + 1))) continue;
      this.#append(text.slice(start, at));
      this.#onField(this.#take());
      start = at + 1;
    }
    this.#append(text.slice(start, end));
    if (end > 0) this.#afterTilde = text.charCodeAt(end - 1) === TILDE;
  }

  /** Returns what follows the last tilde, which should be empty. */
  end(): Field {
    this.push(" ");
    return this.#take();
  }

  #append(written: string): void {
    const isFirst = this.#text === "";
    const piece = isFirst ? written.trimStart() : written;
    const blank = written.length - piece.length;
    if (isFirst) this.#textLine = this.#line + countLines(written, blank);
    this.#line += countLines(written, written.length);
    const room = MAX_FIELD_BYTES - this.#text.length;
    if (piece.length <= room) this.#text += piece;
    // White space past the limit is dropped: it may be the field's end.
    else if (piece.slice(room).trim() !== "") throw this.#tooLong();
    else this.#text += piece.slice(0, room);
  }

  #take(): Field {
    const text = this.#text.trimEnd();
    const line = this.#textLine;
    this.#text = "";
    const mayBeTooLong = text.length * 3 > MAX_FIELD_BYTES;
    if (mayBeTooLong && encode(text).length > MAX_FIELD_BYTES) {
      throw this.#tooLong();
    }
    if (this.#sawNul && text.includes("\0")) {
      const before = countLines(text, text.indexOf("\0"));
      const cause = "this is not UTF-8 text: it is a binary file, or UTF-16";
      throw new RoomsError(line + before, cause);
    }
    return { text, line };
  }

  #tooLong(): RoomsError {
    const cause = "this field is longer than the limit of 1 MiB";
    return new RoomsError(this.#textLine, `${cause}: is a ~ missing?`);
  }
}
