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
    throw new Failure(`cannot read ${showPath(path)}: ${reasonOf(error)}`);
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

/** Opens a file, or `-`, as often as needed. A pipe's bytes must be kept. */
export function rereadable(path: string): () => Iterable<Uint8Array> {
  using file = path === STDIN ? undefined : open(path);
  if (file?.statSync().isFile) return () => readChunks(path);
  const kept: Uint8Array[] = [];
  let size = 0;
  for (const chunk of file ? chunksOf(file, showPath(path)) : stdinChunks()) {
    kept.push(chunk.slice());
    if ((size += chunk.length) <= MAX_PIPED_BYTES) continue;
    const cause = "a pipe or device is over the limit of 256 MiB";
    throw new Failure(`cannot read ${showPath(path)}: ${cause}`);
  }
  return () => kept;
}
