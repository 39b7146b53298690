/** Opens the files that programs read. A failure names the file and the cause. */
import { showPath } from "../text/quote.ts";
import { Failure, reasonOf } from "./failure.ts";
import { chunksOf } from "./stdio.ts";

/** Stands for standard input, where a program has no other use for it. */
export const STDIN = "-";

const MAX_PIPED_BYTES = 256 * 1024 * 1024;

export function open(path: string): Deno.FsFile {
  try {
    return Deno.openSync(path);
  } catch (error) {
    const reason = path === STDIN
      ? "standard input is for the player's commands"
      : reasonOf(error);
    throw new Failure(`cannot read ${showPath(path)}: ${reason}`);
  }
}

/** Undefined if there is nothing of that name. */
export function infoOf(path: string): Deno.FileInfo | undefined {
  try {
    return Deno.lstatSync(path);
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return undefined;
    throw error;
  }
}

/** A file's bytes, in chunks that each reuse the memory of the one before. */
export function* readChunks(path: string): Generator<Uint8Array> {
  using file = open(path);
  yield* chunksOf(file, showPath(path));
}

export function stdinChunks(): Generator<Uint8Array> {
  return chunksOf(Deno.stdin, "the input");
}

/** Opens a file of commands. A binary file is refused before any line is run. */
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

/** Each call of `read` starts at the top, and keeps its own place. */
export interface SharedFile extends Disposable {
  read(): Iterable<Uint8Array>;
}

/** Opens a file, or `-`, for any number of readers on one descriptor. */
export function openShared(path: string): SharedFile {
  const file = path === STDIN ? undefined : open(path);
  const name = showPath(path);
  if (!file?.statSync().isFile) {
    using _closed = file;
    const kept = keep(file ? chunksOf(file, name) : stdinChunks(), name);
    return { read: () => kept, [Symbol.dispose](): void {} };
  }
  return {
    read(): Iterable<Uint8Array> {
      let place = 0;
      const readSync = (buffer: Uint8Array): number | null => {
        file.seekSync(place, Deno.SeekMode.Start);
        const size = file.readSync(buffer);
        place += size ?? 0;
        return size;
      };
      return chunksOf({ readSync }, name);
    },
    [Symbol.dispose]: () => file.close(),
  };
}

/** Holds a pipe's bytes in memory, since it can't be read twice. */
function keep(chunks: Iterable<Uint8Array>, name: string): Uint8Array[] {
  let size = 0;
  return Array.from(chunks, (chunk) => {
    if ((size += chunk.length) <= MAX_PIPED_BYTES) return chunk.slice();
    const cause = "a pipe or device is over the limit of 256 MiB";
    throw new Failure(`cannot read ${name}: ${cause}`);
  });
}
