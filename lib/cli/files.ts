import { fileTooLarge, MAX_FILE_BYTES, RoomsError } from "../rooms/errors.ts";
import type { RoomsFile } from "../rooms/records.ts";
import { showPath } from "../text/quote.ts";
import { Failure, reasonOf } from "./failure.ts";
import { CHUNK_BYTES, chunksOf } from "./stdio.ts";

const MAX_PIPED_BYTES = 256 * 1024 * 1024;

function open(path: string): Deno.FsFile {
  try {
    return Deno.openSync(path);
  } catch (error) {
    throw new Failure(`cannot read ${showPath(path)}: ${reasonOf(error)}`);
  }
}

/** A file's bytes, in chunks that each reuse the memory of the one before. */
function* readChunks(path: string): Generator<Uint8Array> {
  using file = open(path);
  yield* chunksOf(file, showPath(path));
}

/** A file of commands. What can't be one is refused before any line is run. */
export function openScript(
  path: string,
  source: Iterable<Uint8Array> = readChunks(path),
): Iterable<Uint8Array> {
  const chunks = Iterator.from(source);
  const { value: first = new Uint8Array() } = chunks.next();
  const cause = whyNoScript(first);
  if (cause) {
    chunks.return?.();
    throw new Failure(`${showPath(path)} ${cause}`);
  }
  return (function* (): Generator<Uint8Array> {
    try {
      yield first;
      yield* chunks;
    } finally {
      chunks.return?.();
    }
  })();
}

function whyNoScript(start: Uint8Array): string | undefined {
  if (start.includes(0)) {
    return "is not UTF-8 text: it is a binary file, or UTF-16";
  }
  const onlyReturns = start.subarray(0, -1).includes(0x0d) &&
    !start.includes(0x0a);
  if (onlyReturns) {
    return "ends its lines with CR alone: save it with LF or CR LF";
  }
}

/** Opens a file as often as needed. A pipe can't be, so its bytes are kept. */
export function rereadable(path: string): () => Iterable<Uint8Array> {
  using file = open(path);
  if (file.statSync().isFile) return () => readChunks(path);
  const kept: Uint8Array[] = [];
  let size = 0;
  for (const chunk of chunksOf(file, showPath(path))) {
    kept.push(chunk.slice());
    if ((size += chunk.length) <= MAX_PIPED_BYTES) continue;
    const cause = "a pipe or device is over the limit of 256 MiB";
    throw new Failure(`cannot read ${showPath(path)}: ${cause}`);
  }
  return () => kept;
}

/** Hands a rooms file to `load`, closes it, and locates any mistake in it. */
export async function loadFile<T>(
  path: string,
  load: (file: RoomsFile) => Promise<T>,
): Promise<T> {
  using file = open(path);
  const chunks = chunksOf(file, showPath(path));
  try {
    const { size, isFile } = file.statSync();
    if (size > MAX_FILE_BYTES) throw fileTooLarge(1);
    const isSmall = isFile && size > 0 && size <= CHUNK_BYTES;
    return await load(isSmall ? Deno.readFileSync(path) : streamOf(chunks));
  } catch (error) {
    if (!(error instanceof RoomsError)) throw error;
    throw new Failure(`${showPath(path)}:${error.line}: ${error.message}`);
  }
}

function streamOf(chunks: Iterator<Uint8Array>): ReadableStream<Uint8Array> {
  return new ReadableStream({
    pull(controller): void {
      const { done, value } = chunks.next();
      if (done) controller.close();
      else controller.enqueue(value.slice());
    },
  }, { highWaterMark: 0 });
}
