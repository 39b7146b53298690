/** The standard streams, read and written synchronously. */
import { Output, type Sink } from "../text/output.ts";
import type { Terminal } from "./terminal.ts";
import { Failure, reasonOf } from "./failure.ts";

export const CHUNK_BYTES = 256 * 1024;

interface Reader {
  readSync(buffer: Uint8Array): number | null;
}

interface Writer {
  writeSync(bytes: Uint8Array): number;
}

/** The rest of `reader`. Each chunk reuses the memory of the one before. */
export function* chunksOf(reader: Reader, name: string): Generator<Uint8Array> {
  const buffer = new Uint8Array(CHUNK_BYTES);
  while (true) {
    let size: number | null;
    try {
      size = reader.readSync(buffer);
    } catch (error) {
      throw new Failure(`cannot read ${name}: ${reasonOf(error)}`);
    }
    if (size === null) return;
    yield buffer.subarray(0, size);
  }
}

/**
 * Writes every byte, however few the system takes at a time. A failed write is
 * never retried, not even on a non-blocking pipe: Deno doesn't say how much of
 * it went out, so a retry would repeat some.
 */
export function writeAll(writer: Writer, bytes: Uint8Array): void {
  for (let done = 0; done < bytes.length;) {
    done += writer.writeSync(bytes.subarray(done));
  }
}

function sinkTo(writer: Writer): Sink {
  return (bytes) => {
    try {
      writeAll(writer, bytes);
    } catch (error) {
      // The reader has all that it wants, as with `| head`.
      if (error instanceof Deno.errors.BrokenPipe) Deno.exit();
      throw new Failure(`cannot write the output: ${reasonOf(error)}`);
    }
  };
}

/** This process's standard streams. */
export function openTerminal(): Terminal {
  const { stdin, stdout, stderr } = Deno;
  return {
    input: chunksOf(stdin, "the input"),
    out: new Output(sinkTo(stdout)),
    err: new Output(sinkTo(stderr)),
    watched: stdin.isTerminal() || (stdout.isTerminal() && stderr.isTerminal()),
  };
}
