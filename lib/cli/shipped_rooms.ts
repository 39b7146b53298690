/** Lets `lab2a` play the project's own `rooms.txt` with no permission. */
import { openFile } from "./files.ts";

export async function openRooms(
  path: string,
): Promise<ReadableStream<Uint8Array>> {
  const text = await shippedRooms(path);
  return text === undefined ? openFile(path) : new Blob([text]).stream();
}

/**
 * The file as a text module, if that is what `path` names and reading it isn't
 * allowed. Deno reads a module afresh at each start, so edits show.
 */
async function shippedRooms(path: string): Promise<string | undefined> {
  const { state } = Deno.permissions.querySync({ name: "read", path });
  if (state !== "prompt" || !await isShipped(path)) return undefined;
  const text = await import("../../rooms.txt", { with: { type: "text" } })
    .then((module) => module.default, () => undefined);
  // A module hides bytes that aren't UTF-8, which the loader must report.
  return text?.includes("\uFFFD") ? undefined : text;
}

async function isShipped(path: string): Promise<boolean> {
  // Node's modules slow the start, so this one is loaded only if it is needed.
  const { resolve } = await import("node:path");
  // A bundle has another address, and holds a copy that may be stale.
  const isSource = import.meta.url.endsWith("/lib/cli/shipped_rooms.ts");
  // After a link, `..` leads somewhere that the path's text doesn't show.
  const isPlain = !/[^./\\][/\\]+\.\.[/\\]/.test(path);
  const shipped = resolve(import.meta.dirname ?? "", "../../rooms.txt");
  return isSource && isPlain && resolve(path) === shipped;
}
