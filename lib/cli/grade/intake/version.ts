/** Tells one version of a student's work from another. */
import { hashOf } from "../../signed_file.ts";
import { pathsIn } from "./folder.ts";
import { workIn } from "./own_output.ts";
import type { Upload } from "./students.ts";

/** Decisions are stored with this hash, so the way it is made must never change. */
export function versionOf(uploads: readonly Upload[]): string {
  const hashes = uploads.map(({ name, path }) => {
    try {
      return name + treeHash(path);
    } catch {
      // Marking it will say why it can't be read.
      return name;
    }
  });
  return hashOf(hashes.join());
}

export function treeHash(path: string): string {
  if (Deno.statSync(path).isFile) return hashOf(Deno.readFileSync(path));
  const files = workIn(path)
    .map((name) => name + treeHash(`${path}/${name}`));
  const links = pathsIn(path, "isSymlink")
    .map((name) => name + Deno.readLinkSync(`${path}/${name}`));
  return hashOf([...files, ...links].sort().join());
}
