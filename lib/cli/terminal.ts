import type { Output } from "../text/output.ts";

/** The standard streams, as a shell sees them. */
export interface Terminal {
  /** Blocks until there is more. A chunk is valid until the next is taken. */
  readonly input: Iterable<Uint8Array>;
  readonly out: Output;
  readonly err: Output;
  /** A person is looking, so the two outputs must appear in their order. */
  readonly watched: boolean;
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
