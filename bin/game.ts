#!/usr/bin/env -S deno run
import { Failure, usageFailure } from "../lib/cli/failure.ts";
import type { Flags } from "../lib/cli/flags.ts";
import { runProgram } from "../lib/cli/program.ts";
import { MAX_SEED } from "../lib/game/random.ts";
import { MAX_TILE, READINGS } from "../lib/game/rules.ts";
import { playGame, type ShellOptions } from "../lib/cli/game_loop.ts";
import {
  DEFAULT_POSITIONS,
  MOST_POSITIONS,
} from "../lib/game/solver/limits.ts";
import type { OpenView } from "../lib/game/views/view.ts";
import { showPath } from "../lib/text/quote.ts";
import type { Terminal } from "../lib/cli/terminal.ts";

const HELP = `Usage: game [OPTIONS]
       game --puzzle [OPTIONS] [FILE]

Plays 2048 by typed commands. Each line gives one line of trace on stderr.

Options:
  --seed N           replay the same random tiles (0 to ${MAX_SEED})
  --subtract A|B     skip the menu: SUBTRACT leaves a gap (A) or closes it (B)
  --goal N           say when a tile first holds N, and when no move is left
  --pretty           a view for people: colours, names, no trace
  --puzzle           an empty board and no random tiles; FILE is run first
  --max-positions N  where SOLVE gives up (default: ${DEFAULT_POSITIONS}, under 1 GB)
  -h, --help         show this help
  --version          show the version

Commands:
  ADD LEFT.          ADD, SUBTRACT, MULTIPLY or DIVIDE; LEFT, RIGHT, UP or DOWN
  ASSIGN 8 TO 1,2.   VAR big IS 1,2.   VALUE IN 1,2.
  In a puzzle:       GOAL 64.   GOAL 64 IN big.   SOLVE.   UNDO.   # comment

Examples:
  deno run bin/game.ts --pretty --goal 2048
  deno run bin/game.ts --seed 1 --subtract A < commands.txt 2> trace.txt
  deno run -R bin/game.ts --pretty --puzzle docs/puzzles/01-warm-up.txt`;

// Modules that only a flag needs are loaded by it: each adds to the start.

async function pretty(): Promise<OpenView> {
  const { prettyView } = await import("../lib/game/views/pretty_view.ts");
  return prettyView({
    colour: !Deno.noColor && Deno.stdout.isTerminal(),
    echo: !Deno.stdin.isTerminal(),
  });
}

async function shellOptions(flags: Flags): Promise<ShellOptions> {
  const value = flags.integer("goal", 1, MAX_TILE);
  return {
    seed: flags.integer("seed", 0, MAX_SEED),
    subtract: flags.choice("subtract", READINGS),
    goal: value === undefined ? undefined : { value },
    openView: flags.has("pretty") ? await pretty() : undefined,
  };
}

async function game(flags: Flags, terminal: Terminal): Promise<void> {
  flags.allowOperands(0);
  if (flags.has("max-positions")) {
    throw usageFailure("--max-positions needs --puzzle");
  }
  if (playGame(terminal, await shellOptions(flags))) return;
  terminal.out.flush();
  throw new Failure(
    "the input ended at the A/B menu: start it with a line A or B, or pass --subtract",
  );
}

async function puzzle(flags: Flags, terminal: Terminal): Promise<void> {
  const { openScript } = await import("../lib/cli/files.ts");
  const { playPuzzle } = await import("../lib/cli/puzzle_loop.ts");
  flags.allowOperands(1);
  const [path] = flags.operands;
  playPuzzle(terminal, {
    ...await shellOptions(flags),
    maxPositions: flags.integer("max-positions", 1, MOST_POSITIONS),
    script: path === undefined
      ? undefined
      : { name: showPath(path), chunks: openScript(path) },
    showProgress: Deno.stdout.isTerminal(),
    typed: Deno.stdin.isTerminal(),
  });
}

await runProgram({
  name: "game",
  help: HELP,
  values: ["seed", "subtract", "goal", "max-positions"],
  switches: ["pretty", "puzzle"],
  main: (flags, terminal) =>
    (flags.has("puzzle") ? puzzle : game)(flags, terminal),
});
