/** The words of a room's third field. */
import { isSpace } from "./fields.ts";

/** Stands for a word that isn't all digits. */
export const NO_NUMBER = -1;

const TWO_WORDS = /[^\S\n]*(\S*)[^\S\n]*(\S*)/y;
const ZERO = 0x30;
/** Above any room's number: a longer one need not be exact, only too high. */
const TOO_HIGH = 1e8;

/** A cursor over the words of a room's third field. It makes few strings. */
export class Words {
  readonly #text: string;
  readonly #base: number;
  readonly #end: number;
  #start: number;
  #at: number;
  /** The current word as a room number, or `NO_NUMBER`. */
  number = NO_NUMBER;

  /** The field runs from `from` to `to` in `text`, which starts at `base`. */
  constructor(text: string, base: number, from: number, to: number) {
    this.#text = text;
    this.#base = base;
    this.#start = this.#at = from - base;
    this.#end = to - base;
  }

  /** The current word; empty after the last. */
  get word(): string {
    return this.#text.slice(this.#start, this.#at);
  }

  /** What follows the current word on its line, trimmed and singly spaced. */
  restOfLine(): string {
    return this.#text.slice(this.#at, this.#lineEnd()).trim()
      .replace(/\s{2,}|[^\S ]/g, " ");
  }

  /** The two words after the current one on its line; empty where there is none. */
  nextTwoOnLine(): [string, string] {
    TWO_WORDS.lastIndex = this.#at;
    const [, first, second] = TWO_WORDS.exec(this.#text)!;
    return [first, second];
  }

  /** Makes the next word the first of a later line. */
  skipLine(): void {
    this.#start = this.#at = this.#lineEnd();
  }

  /** Makes the current word the next one too. */
  retreat(): void {
    this.#at = this.#start;
  }

  #lineEnd(): number {
    const end = this.#text.indexOf("\n", this.#at);
    return end < 0 ? this.#end : Math.min(end, this.#end);
  }

  /** Where in the file the current word, or else the last one, starts. */
  get offset(): number {
    return this.#base + this.#start;
  }

  /** Moves to the next word, on this line or a later one, if there is one. */
  advance(): boolean {
    const text = this.#text;
    const end = this.#end;
    let at = this.#at;
    while (at < end && isSpace(text.charCodeAt(at))) at++;
    if (at === end) {
      this.#start = this.#at;
      this.number = NO_NUMBER;
      return false;
    }
    this.#start = at;
    let number = 0;
    for (; at < end; at++) {
      const digit = text.charCodeAt(at) - ZERO;
      if (digit < 0 || digit > 9) break;
      if (number < TOO_HIGH) number = number * 10 + digit;
    }
    const digitsEnd = at;
    while (at < end && !isSpace(text.charCodeAt(at))) at++;
    this.#at = at;
    this.number = at === digitsEnd ? number : NO_NUMBER;
    return true;
  }
}
