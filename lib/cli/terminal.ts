/** The standard streams, as a read loop sees them. */
import type { Outputs } from "../text/output.ts";

export interface Terminal extends Outputs {
  /** Blocks until there is more. A chunk is valid until the next is taken. */
  readonly input: Iterable<Uint8Array>;
}

/** The input, with all output delivered before each wait for more. */
export function* promptedInput(terminal: Terminal): Generator<Uint8Array> {
  flush(terminal);
  for (const chunk of terminal.input) {
    yield chunk;
    flush(terminal);
  }
}

/** Delivers stderr first, so that a prompt comes last. */
export function flush({ out, err }: Terminal): void {
  err.flush();
  out.flush();
}
