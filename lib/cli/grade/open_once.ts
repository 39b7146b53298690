/** A file that many readers go through at once, on one descriptor. */
import { showPath } from "../../text/quote.ts";
import { open, rereadable, STDIN } from "../files.ts";
import { chunksOf } from "../stdio.ts";

/** Each call of `read` starts at the top, and keeps its own place. */
export interface SharedFile extends Disposable {
  read(): Iterable<Uint8Array>;
}

export function openOnce(path: string): SharedFile {
  if (path === STDIN || !isPlainFile(path)) {
    return { read: rereadable(path), [Symbol.dispose](): void {} };
  }
  const file = open(path);
  return {
    read(): Iterable<Uint8Array> {
      let place = 0;
      const readSync = (buffer: Uint8Array): number | null => {
        file.seekSync(place, Deno.SeekMode.Start);
        const size = file.readSync(buffer);
        place += size ?? 0;
        return size;
      };
      return chunksOf({ readSync }, showPath(path));
    },
    [Symbol.dispose]: () => file.close(),
  };
}

function isPlainFile(path: string): boolean {
  try {
    return Deno.statSync(path).isFile;
  } catch {
    // Opening it will give the reason.
    return false;
  }
}
