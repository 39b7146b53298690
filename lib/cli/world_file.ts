/** A world on the command line: a file, or the name of one that is shipped. */
import { SHIPPED_WORLDS } from "../adventure/shipped.ts";
import { infoOf } from "./files.ts";

export const SHIPPED_NAMES = Object.keys(SHIPPED_WORLDS);

/** The text of the shipped world that `name` means. A file of that name comes first. */
export function shippedWorld(name: string): string | undefined {
  if (!SHIPPED_NAMES.includes(name)) return undefined;
  const { state } = Deno.permissions.querySync({ name: "read", path: name });
  const info = state === "granted" ? infoOf(name) : undefined;
  return info && !info.isDirectory ? undefined : SHIPPED_WORLDS[name];
}
