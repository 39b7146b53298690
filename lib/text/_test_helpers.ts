import { encode, Output } from "./output.ts";
import type { Terminal } from "../cli/terminal.ts";

/** What a shell wrote: each stream, and both in the order of delivery. */
export interface Transcript {
  stdout: string;
  stderr: string;
  both: string;
}

/** Runs a shell in process. `input` may look at what has been written. */
export function runShell(
  input: string | ((written: Transcript) => Iterable<string | Uint8Array>),
  play: (terminal: Terminal) => unknown,
  watched = false,
): Transcript {
  const written = { stdout: "", stderr: "", both: "" };
  const output = (stream: "stdout" | "stderr"): Output =>
    new Output((bytes) => {
      const text = new TextDecoder().decode(bytes);
      written[stream] += text;
      written.both += text;
    });
  function* chunks(): Generator<Uint8Array> {
    for (const chunk of typeof input === "string" ? [input] : input(written)) {
      yield typeof chunk === "string" ? encode(chunk) : chunk;
    }
  }
  const [out, err] = [output("stdout"), output("stderr")];
  play({ input: chunks(), out, err, watched });
  err.flush();
  out.flush();
  return written;
}

/** `bytes` in chunks of `size`. */
export function cut(bytes: Uint8Array, size: number): Uint8Array[] {
  return Array.from(
    { length: Math.ceil(bytes.length / size) },
    (_, i) => bytes.subarray(i * size, (i + 1) * size),
  );
}

/** A text as a stream. */
export function streamOf(text: string): ReadableStream<Uint8Array> {
  return ReadableStream.from(cut(encode(text), 64 * 1024));
}
