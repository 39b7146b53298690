/**
 * Puts a test's files in a submission's copy, and fetches what was written there.
 * A program may have left links in the way, and none is followed.
 */
import { existsSync } from "node:fs";
import { dirname } from "node:path";
import type { Batch } from "../../../grading/checks/program.ts";
import { infoOf } from "../../files.ts";
import { remove } from "./scratch.ts";

export function placeFiles(copy: string, { files, collect }: Batch): void {
  if (collect !== undefined) makeRoomFor(copy, collect);
  for (const [path, text] of Object.entries(files)) {
    makeRoomFor(copy, path);
    Deno.writeTextFileSync(`${copy}/${path}`, text);
    Deno.chmodSync(`${copy}/${path}`, 0o666);
  }
}

export function collectFile(
  copy: string,
  { collect }: Batch,
): string | undefined {
  const path = `${copy}/${collect}`;
  const isThere = collect !== undefined && existsSync(path) &&
    Deno.realPathSync(path) === path && Deno.statSync(path).isFile;
  return isThere ? Deno.readTextFileSync(path) : undefined;
}

/** Afterwards nothing has this path, and each folder above it is a real one. */
function makeRoomFor(copy: string, path: string): void {
  let folder = copy;
  for (const name of dirname(path).split("/")) {
    folder += `/${name}`;
    if (infoOf(folder)?.isDirectory === false) remove(folder);
    Deno.mkdirSync(folder, { recursive: true });
    // The program may be run as another user.
    Deno.chmodSync(folder, 0o777);
  }
  if (infoOf(`${copy}/${path}`)) remove(`${copy}/${path}`);
}
