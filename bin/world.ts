#!/usr/bin/env -S deno run --allow-read
/** The tools of a world's author. */
import { problemsOf, THE_PROOF } from "../lib/adventure/check/check.ts";
import { stoppedEarly } from "../lib/adventure/check/problem.ts";
import { solveWorld } from "../lib/adventure/check/walkthrough.ts";
import { Chart } from "../lib/adventure/map/chart.ts";
import { svgMap } from "../lib/adventure/map/svg_map.ts";
import { textMap } from "../lib/adventure/map/text_map.ts";
import { DEFAULT_EFFORT, Effort } from "../lib/adventure/prover/effort.ts";
import { draftWorld, worldOrThrow } from "../lib/adventure/world/loader.ts";
import type { WorldSource } from "../lib/adventure/world/fields.ts";
import type { World } from "../lib/adventure/world/world.ts";
import { Failure, usageFailure } from "../lib/cli/failure.ts";
import { readFile } from "../lib/cli/files.ts";
import type { Output } from "../lib/cli/output.ts";
import { listProblems } from "../lib/cli/problem_list.ts";
import { runProgram } from "../lib/cli/program.ts";
import type { Terminal } from "../lib/cli/terminal.ts";
import { shippedWorld } from "../lib/cli/world_file.ts";
import { count } from "../lib/text/english.ts";
import { showPath } from "../lib/text/quote.ts";

const GAVE_UP = 3;
const HELP = `Usage: world check [--max-effort N] FILE
       world solve [--max-effort N] FILE
       world map [--svg] FILE

For authors of worlds. FILE may be - for standard input, or the name of one of
Parlor's own worlds.

  check  lists every error and warning, with its line, and proves that the
         world can be won. Exit code 1 if there is an error; ${GAVE_UP} if it
         can't tell whether the world can be won.
  solve  prints a walkthrough. Exit code 1, and the reason, if there is none;
         ${GAVE_UP} if the search gave up.
  map    draws the world, north up.

Options:
  --max-effort N  where a proof gives up (default: ${DEFAULT_EFFORT}, some seconds)
  --svg           print the map as a picture, not as text
  -h, --help      show this help
  --version       show the version

Examples:
  deno run -R bin/world.ts check my-world.txt
  deno run bin/world.ts solve gannet-rock | deno run bin/adventure.ts
  deno run -R bin/world.ts map --svg my-world.txt > my-world.svg`;

function read<T>(
  path: string,
  load: (source: WorldSource) => Promise<T>,
): Promise<T> {
  const text = shippedWorld(path);
  return text ? load(text) : readFile(path, load);
}

function readWorld(path: string): Promise<World> {
  return read(path, (source) => draftWorld(source).then(worldOrThrow));
}

async function check(
  path: string,
  out: Output,
  maxEffort: number,
): Promise<void> {
  const draft = await read(path, draftWorld);
  const file = showPath(path);
  const problems = problemsOf(draft, new Effort(maxEffort));
  const isShort = Deno.stdout.isTerminal();
  const { error, warning } = listProblems(out, file, problems, isShort);
  if (problems.some(({ part }) => part === THE_PROOF)) Deno.exitCode = GAVE_UP;
  if (error > 0) Deno.exitCode = 1;
  const summary = error + warning === 0
    ? "sound"
    : `${count(error, "error")}, ${count(warning, "warning")}`;
  const stopped = stoppedEarly(problems);
  out.line(`${file}: ${count(draft.world.size, "room")}, ${summary}${stopped}`);
}

/** Stdout gets nothing but the walkthrough, so that it can be piped. */
async function solve(
  path: string,
  { out, err }: Terminal,
  maxEffort: number,
): Promise<void> {
  const solution = solveWorld(await readWorld(path), { maxEffort });
  const file = showPath(path);
  if (solution.kind === "gave-up") {
    const cause = `the search gave up at its limit (--max-effort ${maxEffort})`;
    throw new Failure(
      `${file}: ${cause}, so the world may or may not be winnable`,
      GAVE_UP,
    );
  }
  if (solution.kind === "solved") {
    return solution.commands.forEach((line) => out.line(line));
  }
  listProblems(err, file, solution.problems, false);
  Deno.exitCode = 1;
}

await runProgram({
  name: "world",
  help: HELP,
  values: ["max-effort"],
  switches: ["svg"],
  async main(flags, terminal): Promise<void> {
    flags.allowOperands(2);
    const [action, path] = flags.operands;
    if (!["check", "solve", "map"].includes(action) || path === undefined) {
      throw usageFailure("expected check FILE, solve FILE or map FILE");
    }
    if (action !== "map" && flags.has("svg")) {
      throw usageFailure("--svg goes with map");
    }
    const limit = flags.integer("max-effort", 1, Number.MAX_SAFE_INTEGER);
    if (action === "check") {
      return check(path, terminal.out, limit ?? DEFAULT_EFFORT);
    }
    if (action === "solve") {
      return solve(path, terminal, limit ?? DEFAULT_EFFORT);
    }
    if (limit) throw usageFailure("--max-effort goes with check or solve");
    const chart = new Chart(await readWorld(path));
    for (const line of (flags.has("svg") ? svgMap : textMap)(chart)) {
      terminal.out.line(line);
    }
  },
});
