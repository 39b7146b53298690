#!/usr/bin/env -S deno run --allow-read
/** The lab's one-player MUD. */
import { Failure } from "../lib/cli/failure.ts";
import { readFile, refuseStdin } from "../lib/cli/files.ts";
import { runProgram } from "../lib/cli/program.ts";
import { openRooms } from "../lib/cli/shipped_rooms.ts";
import type { Terminal } from "../lib/cli/terminal.ts";
import { Explorer } from "../lib/rooms/explorer.ts";
import { loadRooms } from "../lib/rooms/loader.ts";
import type { Room } from "../lib/rooms/room_stream.ts";
import { PROMPT, reply } from "../lib/rooms/view.ts";
import { isTooLong, LINE_TOO_LONG } from "../lib/text/lines.ts";
import { escapeProse } from "../lib/text/quote.ts";

/** Plays until `q` or the end of the input. */
export async function explore(
  terminal: Terminal,
  rooms: readonly Room[],
  exitOrder = "nesw",
): Promise<void> {
  const { out, err, isShown } = terminal;
  const explorer = new Explorer(rooms);
  out.text(PROMPT);
  for await (const line of terminal.lines()) {
    if (isTooLong(line)) {
      err.line(LINE_TOO_LONG);
      out.text(PROMPT);
      continue;
    }
    for (const outcome of explorer.run(line)) {
      if (outcome.kind === "quit") return;
      const text = reply(outcome, exitOrder);
      const stream = outcome.kind === "unknown" ? err : out;
      // A control character in a room's text could command a terminal.
      stream.text(isShown ? escapeProse(text) : text);
      out.text(PROMPT);
    }
  }
}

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

if (import.meta.main) {
  await runProgram({
    name: "lab2a",
    help: HELP,
    values: ["exit-order"],
    async main(flags, terminal): Promise<void> {
      const exitOrder = flags.choice("exit-order", ["nesw", "nsew"]);
      flags.allowOperands(1);
      const [path] = flags.operands;
      if (path === undefined) throw new Failure(USAGE, 2);
      refuseStdin(path);
      const rooms = await readFile(path, loadRooms, openRooms);
      await explore(terminal, rooms, exitOrder);
    },
  });
}
