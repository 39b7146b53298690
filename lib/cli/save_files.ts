import type { SaveStore } from "../adventure/play/adventure.ts";
import { isSave, SaveError } from "../adventure/play/save.ts";
import { encode } from "../text/output.ts";
import { reasonOf } from "./failure.ts";
import { writeAll } from "./stdio.ts";

const MAX_SAVE_BYTES = 256 * 1024 * 1024;
const TOO_LARGE = "it is larger than the limit of 256 MiB";

function readText(path: string): string {
  const { isFile, isDirectory, size } = Deno.statSync(path);
  if (!isFile) {
    throw new SaveError(isDirectory ? "it is a folder" : "it is not a file");
  }
  if (size > MAX_SAVE_BYTES) throw new SaveError(TOO_LARGE);
  return new TextDecoder().decode(Deno.readFileSync(path));
}

/** The file to replace: through any link, and only if it is a save. */
function destination(path: string): string {
  try {
    if (isSave(readText(path))) return Deno.realPathSync(path);
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return path;
    throw error;
  }
  throw new SaveError("that file is not a save, so it is left alone");
}

/** The old file stays until the new one is wholly on the disk. */
function replace(path: string, bytes: Uint8Array): void {
  if (bytes.length > MAX_SAVE_BYTES) throw new SaveError(TOO_LARGE);
  const temporary = `${path}.${crypto.randomUUID().slice(0, 8)}.tmp`;
  const file = Deno.openSync(temporary, { write: true, createNew: true });
  try {
    {
      using _closed = file;
      writeAll(file, bytes);
      file.syncSync();
    }
    Deno.renameSync(temporary, path);
  } catch (error) {
    Deno.removeSync(temporary);
    throw error;
  }
}

function explained<T>(attempt: () => T): T {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof SaveError) throw error;
    const denied = error instanceof Deno.errors.NotCapable;
    throw new SaveError(
      denied
        ? "saves need Deno's --allow-read and --allow-write"
        : reasonOf(error),
    );
  }
}

/** Saves as files. */
export const SAVE_FILES: SaveStore = {
  read: (path) => explained(() => readText(path)),
  write: (path, text) =>
    explained(() => replace(destination(path), encode(text))),
};
