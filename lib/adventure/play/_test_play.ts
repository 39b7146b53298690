import { playersMap } from "../map/text_map.ts";
import { runShell } from "../../text/_test_helpers.ts";
import { encode } from "../../text/output.ts";
import { playAdventure } from "./adventure.ts";
import { fingerprint, SaveError } from "./save.ts";
import { loadWorld } from "../world/loader.ts";

/** Plays commands separated by `|`. Reply 0 is the opening. */
export async function play(
  text: string,
  commands: string,
  saves = new Map<string, string>(),
): Promise<string[]> {
  const world = await loadWorld(encode(text));
  const surroundings = {
    fingerprint: await fingerprint(world),
    defaultSave: "default",
    drawMap: playersMap,
    store: {
      read(name: string): string {
        if (!saves.has(name)) throw new SaveError("no such save");
        return saves.get(name)!;
      },
      write: (name: string, text: string): unknown => saves.set(name, text),
    },
  };
  const input = commands.replaceAll("|", "\n");
  const { stdout } = runShell(
    input,
    (t) => playAdventure(world, t, surroundings),
  );
  return stdout.split("\n> ").map((reply) => reply.trim()).filter(Boolean);
}

/** The reply to the last command. */
export async function last(...args: Parameters<typeof play>): Promise<string> {
  return (await play(...args)).at(-1)!;
}
