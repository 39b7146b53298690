/** Takes all of `bytes` before it returns: the memory is then reused. */
export type Sink = (bytes: Uint8Array) => void;

const SHORT_TEXT = 32;
const ZERO = 0x30;
const encoder = new TextEncoder();

/** Text as UTF-8, for what is written often enough to encode once. */
export function encode(text: string): Uint8Array {
  return encoder.encode(text);
}

/**
 * Buffered output. Filling one reused block, rather than joining strings,
 * is most of the programs' speed, and keeps their memory flat.
 */
export class Output {
  readonly #block: Uint8Array;
  readonly #sink: Sink;
  #length = 0;

  constructor(sink: Sink, capacity = 256 * 1024) {
    this.#block = new Uint8Array(capacity);
    this.#sink = sink;
  }

  byte(code: number): void {
    this.#reserve(1);
    this.#block[this.#length++] = code;
  }

  bytes(bytes: Uint8Array): void {
    this.#reserve(bytes.length);
    if (bytes.length > this.#block.length) return this.#sink(bytes);
    this.#block.set(bytes, this.#length);
    this.#length += bytes.length;
  }

  text(text: string): void {
    if (text.length * 3 > this.#block.length) return this.bytes(encode(text));
    this.#reserve(text.length * 3);
    if (text.length <= SHORT_TEXT && this.#copyAscii(text)) return;
    const free = this.#block.subarray(this.#length);
    this.#length += encoder.encodeInto(text, free).written;
  }

  line(text = ""): void {
    this.text(text + "\n");
  }

  /** Writes a whole number that isn't negative. */
  number(value: number): void {
    if (value < 10) return this.byte(ZERO + value);
    if (value >= 1e9) return this.text(String(value));
    let digits = 2;
    for (let bound = 100; value >= bound; bound *= 10) digits++;
    this.#reserve(digits);
    let at = this.#length += digits;
    for (let rest = value | 0; rest > 0; rest = (rest / 10) | 0) {
      this.#block[--at] = ZERO + rest % 10;
    }
  }

  flush(): void {
    if (this.#length === 0) return;
    const filled = this.#block.subarray(0, this.#length);
    this.#length = 0;
    this.#sink(filled);
  }

  #reserve(size: number): void {
    if (this.#length + size > this.#block.length) this.flush();
  }

  /** Cheaper than a call to the encoder, for a few characters. */
  #copyAscii(text: string): boolean {
    for (let i = 0; i < text.length; i++) {
      const code = text.charCodeAt(i);
      if (code > 0x7f) return false;
      this.#block[this.#length + i] = code;
    }
    this.#length += text.length;
    return true;
  }
}

/** What `write` puts on an output, as a string. */
export function capture(write: (out: Output) => void): string {
  const decoder = new TextDecoder();
  let text = "";
  const out = new Output((bytes) => text += decoder.decode(bytes), 64);
  write(out);
  out.flush();
  return text;
}
