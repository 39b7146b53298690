#!/usr/bin/env -S deno run --allow-read
/** The tools of a world's author. */
import { problemsOf } from "../lib/adventure/check/check.ts";
import { Chart } from "../lib/adventure/map/chart.ts";
import { svgMap } from "../lib/adventure/map/svg_map.ts";
import { textMap } from "../lib/adventure/map/text_map.ts";
import {
  draftWorld,
  flawless,
  type WorldSource,
} from "../lib/adventure/world/loader.ts";
import type { World } from "../lib/adventure/world/world.ts";
import { usageFailure } from "../lib/cli/failure.ts";
import { listProblems } from "../lib/cli/problem_list.ts";
import { runProgram } from "../lib/cli/program.ts";
import { loadFileOrStdin } from "../lib/cli/rooms_file.ts";
import { shippedWorld } from "../lib/cli/world_file.ts";
import { count } from "../lib/text/english.ts";
import type { Output } from "../lib/text/output.ts";
import { showPath } from "../lib/text/quote.ts";

const HELP = `Usage: world check FILE
       world map [--svg] FILE

For authors of worlds. check lists every error and warning, with its line,
and exits with 1 if there is an error. map draws the world, north up.
FILE may be - for standard input, or the name of one of Parlor's own worlds.

Options:
  --svg       print the map as a picture, not as text
  -h, --help  show this help
  --version   show the version

Examples:
  deno run -R bin/world.ts check my-world.txt
  deno run -R bin/world.ts map --svg my-world.txt > my-world.svg`;

function read<T>(
  path: string,
  load: (source: WorldSource) => Promise<T>,
): Promise<T> {
  const text = shippedWorld(path);
  return text ? load(text) : loadFileOrStdin(path, load);
}

function readWorld(path: string): Promise<World> {
  return read(path, (source) => draftWorld(source).then(flawless));
}

async function check(path: string, out: Output): Promise<void> {
  const draft = await read(path, draftWorld);
  const file = showPath(path);
  const { error, warning } = listProblems(
    out,
    file,
    problemsOf(draft),
    Deno.stdout.isTerminal(),
  );
  if (error > 0) Deno.exitCode = 1;
  const summary = error + warning === 0
    ? "sound"
    : `${count(error, "error")}, ${count(warning, "warning")}`;
  out.line(`${file}: ${count(draft.world.size, "room")}, ${summary}`);
}

await runProgram({
  name: "world",
  help: HELP,
  switches: ["svg"],
  async main(flags, { out }): Promise<void> {
    flags.allowOperands(2);
    const [action, path] = flags.operands;
    if (!["check", "map"].includes(action) || path === undefined) {
      throw usageFailure("expected check FILE, or map FILE");
    }
    if (action !== "map" && flags.has("svg")) {
      throw usageFailure("--svg goes with map");
    }
    if (action === "check") return check(path, out);
    const chart = new Chart(await readWorld(path));
    for (const line of (flags.has("svg") ? svgMap : textMap)(chart)) {
      out.line(line);
    }
  },
});
