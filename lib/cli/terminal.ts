/** The standard streams, as a program sees them. */
import { TextLineStream } from "@std/streams/text-line-stream";
import { LineCapStream } from "../text/lines.ts";
import { encode } from "../text/utf8.ts";
import { Failure, reasonOf } from "./failure.ts";
import { Output } from "./output.ts";

export type Lines = AsyncIterableIterator<string>;

export interface Terminal {
  /** Starts to read stdin. It may be called only once. */
  lines(): Lines;
  readonly out: Output;
  readonly err: Output;
  /** Whether stdin is a terminal. */
  readonly isTyped: boolean;
  /** Whether stdout is a terminal. */
  readonly isShown: boolean;
}

interface Writer {
  writeSync(bytes: Uint8Array): number;
}

export function openTerminal(): Terminal {
  const { stdin, stdout, stderr } = Deno;
  const [isTyped, isShown] = [stdin.isTerminal(), stdout.isTerminal()];
  // A person must see the two streams in the order in which they were written.
  const capacity = isTyped || isShown ? 0 : undefined;
  return {
    lines: () => readLines(ReadableStream.from(input())),
    out: new Output((text) => print(stdout, text), capacity),
    err: new Output((text) => print(stderr, text), capacity),
    isTyped,
    isShown,
  };
}

async function* input(): AsyncGenerator<BufferSource> {
  try {
    yield* Deno.stdin.readable;
  } catch (error) {
    throw new Failure(`cannot read the input: ${reasonOf(error)}`);
  }
}

export function readLines(bytes: ReadableStream<BufferSource>): Lines {
  return bytes
    .pipeThrough(new TextDecoderStream())
    .pipeThrough(new LineCapStream())
    .pipeThrough(new TextLineStream())
    .values();
}

/** Writes every byte, however few the system takes at a time. */
export function writeAll(writer: Writer, bytes: Uint8Array): void {
  for (let done = 0; done < bytes.length;) {
    done += writer.writeSync(bytes.subarray(done));
  }
}

/** A failed write ends the program: Deno doesn't say how much of it went out. */
function print(writer: Writer, text: string): void {
  try {
    writeAll(writer, encode(text));
  } catch (error) {
    // The reader has all that it wants, as with `| head`.
    if (error instanceof Deno.errors.BrokenPipe) Deno.exit();
    console.error(`cannot write the output: ${reasonOf(error)}`);
    Deno.exit(1);
  }
}
