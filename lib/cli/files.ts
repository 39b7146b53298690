/** Opens the files that programs read. A failure names the file and the cause. */
import { LimitedBytesTransformStream } from "@std/streams/limited-bytes-transform-stream";
import { RoomsError } from "../rooms/errors.ts";
import { showPath } from "../text/quote.ts";
import { Failure, reasonOf } from "./failure.ts";

/** Stands for standard input, where a program has no other use for it. */
export const STDIN = "-";

const MAX_FILE_BYTES = 256 * 1024 * 1024;

type Load<T> = (bytes: ReadableStream<Uint8Array>) => Promise<T>;

export async function openFile(
  path: string,
): Promise<ReadableStream<Uint8Array>> {
  return (path === STDIN ? Deno.stdin : await Deno.open(path)).readable;
}

/** Streams a file to `load`. The file is closed once it has all been read. */
export async function readFile<T>(
  path: string,
  load: Load<T>,
  open = openFile,
): Promise<T> {
  const limit = new LimitedBytesTransformStream(MAX_FILE_BYTES, {
    error: true,
  });
  try {
    return await load((await open(path)).pipeThrough(limit));
  } catch (error) {
    throw failureOf(path, error);
  }
}

/** A byte that is not UTF-8 becomes U+FFFD. */
export function readText(path: string): Promise<string> {
  return readFile(path, (bytes) => new Response(bytes).text());
}

/** What to say of an error that reading a file has thrown. */
export function failureOf(path: string, error: unknown): Failure {
  const name = showPath(path);
  if (error instanceof RoomsError) {
    const place = error.line > 0 ? `${name}:${error.line}` : name;
    return new Failure(`${place}: ${error.message}`);
  }
  const reason = error instanceof RangeError
    ? "it is larger than the limit of 256 MiB"
    : reasonOf(error);
  return new Failure(`cannot read ${name}: ${reason}`);
}

/** For a program that reads the player's commands from stdin. */
export function refuseStdin(path: string | undefined): void {
  if (path !== STDIN) return;
  const reason = "standard input is for the player's commands";
  throw new Failure(`cannot read ${STDIN}: ${reason}`);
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
