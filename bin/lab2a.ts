#!/usr/bin/env -S deno run --allow-read
import { Failure } from "../lib/cli/failure.ts";
import { loadFile } from "../lib/cli/files.ts";
import { runProgram } from "../lib/cli/program.ts";
import { RoomsError } from "../lib/rooms/errors.ts";
import { explore } from "../lib/rooms/explorer.ts";
import { readRooms } from "../lib/rooms/loader.ts";

const USAGE = "Usage: lab2a [--exit-order nesw|nsew] FILE";
const HELP = `${USAGE}

Walks the rooms in FILE. Type n, e, s or w to move, l to look, q to quit.

Options:
  --exit-order nesw|nsew  the order in which l lists exits (default: nesw)
  -h, --help              show this help
  --version               show the version

Examples:
  deno run -R bin/lab2a.ts rooms.txt
  echo "l n l q" | deno run -R bin/lab2a.ts --exit-order nsew rooms.txt`;

/** A word in place of an exit may be a world's item, foe or title. */
function pointToAdventure(error: unknown): never {
  if (!(error instanceof RoomsError)) throw error;
  const { word = "", line, message } = error;
  if (/^([-+.,\d]*|[nesw])$/i.test(word)) throw error;
  const hint =
    "a world with items, foes or exits by title needs bin/adventure.ts";
  throw new RoomsError(line, `${message} (${hint})`);
}

await runProgram({
  name: "lab2a",
  help: HELP,
  values: ["exit-order"],
  async main(flags, terminal): Promise<void> {
    const exitOrder = flags.choice("exit-order", ["nesw", "nsew"]);
    flags.allowOperands(1);
    const [path] = flags.operands;
    if (path === undefined) throw new Failure(USAGE, 2);
    const rooms = await loadFile(
      path,
      (file) => readRooms(file).catch(pointToAdventure),
    );
    explore(rooms, terminal, {
      exitOrder,
      escapeText: Deno.stdout.isTerminal(),
    });
  },
});
