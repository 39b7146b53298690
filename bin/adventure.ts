#!/usr/bin/env -S deno run --allow-read --allow-write
import { playAdventure } from "../lib/adventure/play/adventure.ts";
import shipped from "../lib/adventure/gannet-rock.txt" with { type: "text" };
import { fingerprint } from "../lib/adventure/play/save.ts";
import { loadWorld } from "../lib/adventure/world/loader.ts";
import { playersMap } from "../lib/adventure/map/text_map.ts";
import { loadFile } from "../lib/cli/files.ts";
import { runProgram } from "../lib/cli/program.ts";
import { SAVE_FILES } from "../lib/cli/save_files.ts";
import { encode } from "../lib/text/output.ts";

const HELP = `Usage: adventure [WORLD]

Plays the world in the file WORLD or, without one, Gannet Rock.
Type help in the game for its verbs. Saving needs Deno's -R and -W.

Options:
  -h, --help  show this help
  --version   show the version

Examples:
  deno run -RW bin/adventure.ts
  deno run -RW bin/adventure.ts my-world.txt`;

await runProgram({
  name: "adventure",
  help: HELP,
  async main(flags, terminal): Promise<void> {
    flags.allowOperands(1);
    const [path] = flags.operands;
    const world = path === undefined
      ? await loadWorld(encode(shipped))
      : await loadFile(path, loadWorld);
    const stem = path?.replace(/^.*[/\\]|\.txt$/g, "") ?? "gannet-rock";
    playAdventure(world, terminal, {
      store: SAVE_FILES,
      fingerprint: await fingerprint(world),
      defaultSave: `${stem}.save.json`,
      drawMap: playersMap,
    });
  },
});
