import { fileTooLarge, MAX_FILE_BYTES, RoomsError } from "../rooms/errors.ts";
import { showPath } from "../text/quote.ts";
import { Failure, reasonOf } from "./failure.ts";
import { chunksOf } from "./stdio.ts";

function open(path: string): Deno.FsFile {
  try {
    return Deno.openSync(path);
  } catch (error) {
    throw new Failure(`cannot read ${showPath(path)}: ${reasonOf(error)}`);
  }
}

/** Hands a rooms file to `load`, closes it, and locates any mistake in it. */
export async function loadFile<T>(
  path: string,
  load: (stream: ReadableStream<Uint8Array>) => Promise<T>,
): Promise<T> {
  using file = open(path);
  const chunks = chunksOf(file, showPath(path));
  try {
    if (file.statSync().size > MAX_FILE_BYTES) throw fileTooLarge(1);
    return await load(
      new ReadableStream({
        pull(controller): void {
          const { done, value } = chunks.next();
          if (done) controller.close();
          else controller.enqueue(value.slice());
        },
      }, { highWaterMark: 0 }),
    );
  } catch (error) {
    if (!(error instanceof RoomsError)) throw error;
    throw new Failure(`${showPath(path)}:${error.line}: ${error.message}`);
  }
}
