import { Output, type Sink } from "../text/output.ts";
import type { Terminal } from "../text/terminal.ts";
import { Failure, reasonOf } from "./failure.ts";

export const CHUNK_BYTES = 256 * 1024;

interface Reader {
  readSync(buffer: Uint8Array): number | null;
}

interface Writer {
  writeSync(bytes: Uint8Array): number;
}

/** Repeats a read or write on a pipe that its other user made non-blocking. */
function patiently<T>(attempt: () => T): T {
  while (true) {
    try {
      return attempt();
    } catch (error) {
      if ((error as { code?: string }).code !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
    }
  }
}

/** The rest of `reader`. Each chunk reuses the memory of the one before. */
export function* chunksOf(reader: Reader, name: string): Generator<Uint8Array> {
  const buffer = new Uint8Array(CHUNK_BYTES);
  while (true) {
    let size: number | null;
    try {
      size = patiently(() => reader.readSync(buffer));
    } catch (error) {
      throw new Failure(`cannot read ${name}: ${reasonOf(error)}`);
    }
    if (size === null) return;
    yield buffer.subarray(0, size);
  }
}

/** Writes every byte, however few the system takes at a time. */
export function writeAll(writer: Writer, bytes: Uint8Array): void {
  for (let done = 0; done < bytes.length;) {
    done += patiently(() => writer.writeSync(bytes.subarray(done)));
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
