#!/usr/bin/env -S deno run --allow-read
/** The lab's one-player MUD. */
import { explore } from "../lib/cli/explorer_loop.ts";
import { Failure } from "../lib/cli/failure.ts";
import { runProgram } from "../lib/cli/program.ts";
import { loadChunks, loadFile } from "../lib/cli/rooms_file.ts";
import { shippedRooms } from "../lib/cli/shipped_rooms.ts";
import { RoomsError } from "../lib/rooms/errors.ts";
import { loadRooms, type Rooms } from "../lib/rooms/loader.ts";
import { encode } from "../lib/text/output.ts";

const USAGE = "Usage: lab2a [--exit-order nesw|nsew] FILE";
const HELP = `${USAGE}

Walks the rooms in FILE. Type n, e, s or w to move, l to look, q to quit.
Any file but Parlor's own rooms.txt needs Deno's -R.

Options:
  --exit-order nesw|nsew  the order in which l lists exits (default: nesw)
  -h, --help              show this help
  --version               show the version

Examples:
  deno run bin/lab2a.ts rooms.txt
  echo "l n l q" | deno run -R bin/lab2a.ts --exit-order nsew my-rooms.txt`;

/** A word in place of an exit may be text that a tilde has shifted, or a world's line. */
function addLikelyCauses(error: unknown): never {
  if (!(error instanceof RoomsError)) throw error;
  const { word = "", line, message } = error;
  if (/^[nesw]?[-+.,\d]*$/i.test(word)) throw error;
  const hint = "a ~ may be missing or extra; " +
    "a world with items, foes or exits by title needs bin/adventure.ts";
  throw new RoomsError(line, `${message} (${hint})`);
}

function load(stream: ReadableStream<Uint8Array>): Promise<Rooms> {
  return loadRooms(stream).catch(addLikelyCauses);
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
    const shipped = await shippedRooms(path);
    const rooms = shipped === undefined
      ? await loadFile(path, load)
      : await loadChunks(path, [encode(shipped)].values(), load);
    explore(rooms, terminal, {
      exitOrder,
      escapeText: Deno.stdout.isTerminal(),
    });
  },
});
