/** Cuts a rooms file's text into fields at its tildes. */
import { encode } from "../text/output.ts";
import { MAX_FIELD_BYTES, RoomsError } from "./errors.ts";
import type { Source } from "./source.ts";

/** Takes the offsets of a field, untrimmed, and the piece that ends it. */
export type FieldVisitor = (from: number, to: number, piece: string) => void;

const TILDE = 0x7e;

/** Whether a UTF-16 code unit is white space, as `trim` sees it. */
export function isSpace(code: number): boolean {
  if (code < 0x80) return code === 0x20 || (code >= 0x09 && code <= 0x0d);
  return /\s/.test(String.fromCharCode(code));
}

/** Finds the tilde-ended fields, however the text arrives in pieces. */
export class FieldScanner {
  readonly #source: Source;
  readonly #visit: FieldVisitor;
  /** A last tilde or CR, whose meaning depends on the next character. */
  #held = "";
  #afterTilde = false;
  #firstNul = Infinity;
  #fieldStart = 0;
  /** Where the open field's text starts, once it has any. */
  #textStart = Infinity;

  /** The scanner fills `source`, with LF for every line end. */
  constructor(source: Source, visit: FieldVisitor) {
    this.#source = source;
    this.#visit = visit;
  }

  push(arrival: string): void {
    const whole = this.#held + arrival;
    const last = whole.slice(-1);
    this.#held = last === "~" || last === "\r" ? last : "";
    const text = whole.includes("\r") ? whole.replace(/\r\n?/g, "\n") : whole;
    const piece = text.slice(0, text.length - this.#held.length);

    const base = this.#source.length;
    this.#source.append(piece);
    const nul = piece.indexOf("\0");
    if (nul >= 0) this.#firstNul = Math.min(this.#firstNul, base + nul);

    for (let at = -1; (at = piece.indexOf("~", at + 1)) >= 0;) {
      const doubled = at ? text.charCodeAt(at - 1) === TILDE : this.#afterTilde;
      if (doubled || !isSpace(text.charCodeAt(at + 1))) continue;
      this.#check(base + at);
      this.#visit(this.#fieldStart, base + at, piece);
      this.#fieldStart = base + at + 1;
      this.#textStart = Infinity;
    }
    if (piece !== "") this.#afterTilde = piece.endsWith("~");
    this.#measureOpenField(piece.slice(Math.max(this.#fieldStart - base, 0)));
  }

  /** Returns the offset of any text after the last field. */
  end(): number | undefined {
    this.push(" ");
    this.#check(this.#source.length);
    return this.#textStart < Infinity ? this.#textStart : undefined;
  }

  /** Refuses an endless field without waiting for its end. */
  #measureOpenField(latest: string): void {
    const end = this.#source.length;
    const trimmed = latest.trimStart();
    if (trimmed === "") return;
    const start = end - trimmed.length;
    this.#textStart = Math.min(this.#textStart, start);
    const length = start + trimmed.trimEnd().length - this.#textStart;
    if (length > MAX_FIELD_BYTES) throw this.#tooLong(end);
  }

  #check(end: number): void {
    // A UTF-16 code unit is at most three bytes.
    if ((end - this.#fieldStart) * 3 > MAX_FIELD_BYTES) {
      const text = this.#source.slice(this.#fieldStart, end).trim();
      if (encode(text).length > MAX_FIELD_BYTES) throw this.#tooLong(end);
    }
    if (this.#firstNul < end) {
      const cause = "this is not UTF-8 text: it is a binary file, or UTF-16";
      throw new RoomsError(this.#source.lineAt(this.#firstNul), cause);
    }
  }

  #tooLong(end: number): RoomsError {
    return new RoomsError(
      this.#source.lineOfText(this.#fieldStart, end),
      "this field is longer than the limit of 1 MiB: is a ~ missing?",
    );
  }
}
