import { type Field, isSpace } from "./fields.ts";

const LF = 0x0a;

/** Reads a room's third field a word at a time, and knows the line. */
export class Words {
  readonly #text: string;
  #at = 0;
  #line: number;

  constructor({ text, line }: Field) {
    this.#text = text;
    this.#line = line;
  }

  /** The line of the word last read. */
  get line(): number {
    return this.#line;
  }

  /** The next word, on this line or a later one; empty at the end. */
  next(): string {
    const text = this.#text;
    let at = this.#at;
    for (; at < text.length && isSpace(text.charCodeAt(at)); at++) {
      if (text.charCodeAt(at) === LF) this.#line++;
    }
    const start = at;
    while (at < text.length && !isSpace(text.charCodeAt(at))) at++;
    this.#at = at;
    return text.slice(start, at);
  }
}
