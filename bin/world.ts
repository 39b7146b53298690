#!/usr/bin/env -S deno run --allow-read
import { draftWorld, loadWorld } from "../lib/adventure/world/loader.ts";
import { Chart } from "../lib/adventure/map/chart.ts";
import { checkWorld } from "../lib/adventure/check/check.ts";
import { svgMap } from "../lib/adventure/map/svg_map.ts";
import { textMap } from "../lib/adventure/map/text_map.ts";
import { usageFailure } from "../lib/cli/failure.ts";
import { loadFile } from "../lib/cli/files.ts";
import { runProgram } from "../lib/cli/program.ts";
import { count } from "../lib/text/english.ts";
import type { Output } from "../lib/text/output.ts";
import { showPath } from "../lib/text/quote.ts";

const HELP = `Usage: world check FILE
       world map [--svg] FILE

For authors of worlds. check lists every error and warning, with its line,
and exits with 1 if there is an error. map draws the world, north up.

Options:
  --svg       print the map as a picture, not as text
  -h, --help  show this help
  --version   show the version

Examples:
  deno run -R bin/world.ts check my-world.txt
  deno run -R bin/world.ts map --svg my-world.txt > my-world.svg`;

async function check(path: string, out: Output): Promise<void> {
  const draft = await loadFile(path, draftWorld);
  const problems = checkWorld(draft);
  const errors = problems.filter(({ severity }) => severity === "error").length;
  if (errors > 0) Deno.exitCode = 1;
  const file = showPath(path);
  for (const { line, severity, cause } of problems) {
    out.line(`${file}:${line}: ${severity}: ${cause}`);
  }
  const summary = problems.length === 0
    ? "sound"
    : `${count(errors, "error")}, ${
      count(problems.length - errors, "warning")
    }`;
  out.line(`${file}: ${count(draft.world.rooms.length, "room")}, ${summary}`);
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
    if (action === "check") {
      if (flags.has("svg")) throw usageFailure("--svg goes with map");
      return check(path, out);
    }
    const chart = new Chart(await loadFile(path, loadWorld));
    for (const line of (flags.has("svg") ? svgMap : textMap)(chart)) {
      out.line(line);
    }
  },
});
