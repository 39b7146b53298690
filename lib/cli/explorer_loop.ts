/** The read loop of `lab2a`. It reads words, so a line may be of any length. */
import { Explorer, MAX_WORD } from "../rooms/explorer.ts";
import { LabView, type LabViewOptions, PROMPT } from "../rooms/lab_view.ts";
import type { Rooms } from "../rooms/loader.ts";
import { promptedInput, type Terminal } from "./terminal.ts";

/** A piece's outcomes are all held at once, so pieces are kept small. */
const PIECE_BYTES = 2048;

/** Plays until `q` or the end of the input. */
export function explore(
  rooms: Rooms,
  terminal: Terminal,
  options: LabViewOptions = {},
): void {
  const explorer = new Explorer(rooms);
  const view = new LabView(terminal, options);
  terminal.out.text(PROMPT);
  for (const words of wholeWords(promptedInput(terminal))) {
    for (const outcome of explorer.run(words)) view.show(outcome);
    if (explorer.hasQuit) return;
  }
}

/** The text, in pieces that end between words. */
function* wholeWords(chunks: Iterable<Uint8Array>): Generator<string> {
  const decoder = new TextDecoder();
  let open = "";
  for (const chunk of chunks) {
    for (let at = 0; at < chunk.length; at += PIECE_BYTES) {
      const piece = chunk.subarray(at, at + PIECE_BYTES);
      const text = decoder.decode(piece, { stream: true });
      let end = text.length;
      while (end > 0 && /\S/.test(text[end - 1])) end--;
      if (end > 0) {
        yield open + text.slice(0, end);
        open = "";
      }
      // Once a word is too long, the rest of it makes no difference.
      if (open.length <= MAX_WORD) open += text.slice(end);
    }
  }
  yield open;
}
