/** The text of a rooms file, and the lines of places in it. */

/**
 * A file's text, kept in the pieces in which it arrived. Rooms refer to it by
 * offset, so loading makes no string for a field and counts no lines.
 */
export class Source {
  readonly #pieces: string[] = [];
  readonly #starts: number[] = [];
  #length = 0;
  /** The last offset whose line was asked for, and that line. */
  #cursor = 0;
  #cursorLine = 1;

  get length(): number {
    return this.#length;
  }

  append(piece: string): void {
    this.#pieces.push(piece);
    this.#starts.push(this.#length);
    this.#length += piece.length;
  }

  slice(from: number, to: number): string {
    let text = "";
    for (let i = this.#pieceAt(from); this.#starts[i] < to; i++) {
      const start = this.#starts[i];
      text += this.#pieces[i].slice(Math.max(from - start, 0), to - start);
    }
    return text;
  }

  /** The line of an offset, from 1. Cheap when asked in rising order. */
  lineAt(offset: number): number {
    if (offset < this.#cursor) [this.#cursor, this.#cursorLine] = [0, 1];
    for (let i = this.#pieceAt(this.#cursor); this.#starts[i] < offset; i++) {
      const start = this.#starts[i];
      const from = Math.max(this.#cursor - start, 0);
      const text = this.#pieces[i].slice(from, offset - start);
      for (let at = 0; (at = text.indexOf("\n", at) + 1) > 0;) {
        this.#cursorLine++;
      }
    }
    this.#cursor = offset;
    return this.#cursorLine;
  }

  /** The line on which the text between two offsets starts, once trimmed. */
  lineOfText(from: number, to: number): number {
    return this.lineAt(to - this.slice(from, to).trimStart().length);
  }

  #pieceAt(offset: number): number {
    let [low, high] = [0, this.#starts.length];
    while (high - low > 1) {
      const middle = low + high >> 1;
      if (this.#starts[middle] <= offset) low = middle;
      else high = middle;
    }
    return low;
  }
}
