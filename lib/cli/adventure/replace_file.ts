/** Replaces a file so that a failure at any moment keeps the old one. */
import { basename, dirname, join } from "node:path";
import { infoOf } from "../files.ts";
import { writeAll } from "../stdio.ts";

const MOST_LINKS = 40;

/** Where a path leads through any links, even to a file that isn't there yet. */
export function followLinks(path: string): string {
  for (let links = 0; links < MOST_LINKS; links++) {
    const folder = Deno.realPathSync(dirname(path));
    path = join(folder, basename(path));
    if (!infoOf(path)?.isSymlink) return path;
    const target = Deno.readLinkSync(path);
    // Joined as text, since `..` after a link is for the system to resolve.
    path = target.startsWith("/") ? target : `${folder}/${target}`;
  }
  throw new Error("Too many levels of symbolic links");
}

/**
 * Writes a temporary file with this mode, and renames it. `beforeRename` runs
 * once the new bytes are safe on the disk.
 */
export function replaceFile(
  path: string,
  bytes: Uint8Array,
  mode: number | undefined,
  beforeRename: () => void,
): void {
  const temporary = `${path}.${crypto.randomUUID().slice(0, 8)}.tmp`;
  using file = Deno.openSync(temporary, { write: true, createNew: true, mode });
  try {
    // The lock tells another process that this file is not a leftover.
    file.lockSync(true);
    if (mode !== undefined) Deno.chmodSync(temporary, mode);
    writeAll(file, bytes);
    file.syncSync();
    beforeRename();
    Deno.renameSync(temporary, path);
  } catch (error) {
    Deno.removeSync(temporary);
    throw error;
  }
}

/** Removes the temporary files of `path` that a killed process left behind. */
export function removeLeftovers(
  path: string,
  isOurs: (file: Deno.FsFile) => boolean,
): void {
  const [folder, prefix] = [dirname(path), `${basename(path)}.`];
  try {
    for (const { name, isFile } of Deno.readDirSync(folder)) {
      const suffix = name.startsWith(prefix) ? name.slice(prefix.length) : "";
      if (!isFile || !/^[\da-f]{8}\.tmp$/.test(suffix)) continue;
      using file = Deno.openSync(join(folder, name));
      if (file.tryLockSync(true) && isOurs(file)) {
        Deno.removeSync(join(folder, name));
      }
    }
  } catch {
    // The save itself is safe, and the next one sweeps again.
  }
}
