/** The loader's first stage: bytes become text. */
import { NOT_UTF8 } from "../text/utf8.ts";
import { RoomsError } from "./errors.ts";

export class TextStream extends TransformStream<Uint8Array, string> {
  constructor() {
    const decoder = new TextDecoder("utf-8", { fatal: true });
    super({
      transform: (bytes, output) => output.enqueue(decode(decoder, bytes)),
      flush: (output) => output.enqueue(decode(decoder)),
    });
  }
}

/** With no bytes, it makes sure that the file does not end inside a character. */
function decode(decoder: TextDecoder, bytes?: Uint8Array): string {
  // UTF-16 has a zero byte in every English letter, and text in UTF-8 has none.
  if (bytes?.includes(0)) throw new RoomsError(0, NOT_UTF8);
  try {
    return decoder.decode(bytes, { stream: bytes !== undefined });
  } catch {
    throw new RoomsError(0, NOT_UTF8);
  }
}
