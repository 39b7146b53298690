#!/usr/bin/env -S deno run
/** The 2048 shell, and its puzzles. */
import { Failure, usageFailure } from "../lib/cli/failure.ts";
import type { Flags } from "../lib/cli/flags.ts";
import { playGame } from "../lib/cli/game_loop.ts";
import { runProgram } from "../lib/cli/program.ts";
import type { Terminal } from "../lib/cli/terminal.ts";
import type { GameOptions } from "../lib/game/game.ts";
import { MAX_SEED } from "../lib/game/random.ts";
import { MAX_TILE, READINGS } from "../lib/game/rules.ts";
import {
  DEFAULT_POSITIONS,
  MOST_POSITIONS,
} from "../lib/game/solver/solution.ts";
import { showPath } from "../lib/text/quote.ts";

const HELP = `Usage: game [OPTIONS]
       game --puzzle [OPTIONS] [FILE]
       game --puzzle --generate PAR [--seed N]

Plays 2048 by typed commands. Each line gives one line of trace on stderr.

Options:
  --seed N           replay the same random tiles (0 to ${MAX_SEED})
  --subtract A|B     skip the menu: SUBTRACT leaves a gap (A) or closes it (B)
  --goal N           say when a tile first holds N, and when no move is left
  --pretty           a view for people: arrow keys, colours, names, no trace
  --puzzle           an empty board and no random tiles; FILE is run first
  --generate PAR     print a new puzzle with one shortest solution (2 to 10)
  --max-positions N  where SOLVE gives up (default: ${DEFAULT_POSITIONS}, under 1 GB)
  -h, --help         show this help
  --version          show the version

Commands:
  ADD LEFT.          ADD, SUBTRACT, MULTIPLY or DIVIDE; LEFT, RIGHT, UP or DOWN
  ASSIGN 8 TO 1,2.   VAR big IS 1,2.   VALUE IN 1,2.
  In a puzzle:       GOAL 64.   GOAL 64 IN big.   SOLVE.   SOLVE FOR big.
                     HINT.   UNDO.   RESTART.   # comment

Examples:
  deno run bin/game.ts --pretty --goal 2048
  deno run bin/game.ts --seed 1 --subtract A < commands.txt 2> trace.txt
  deno run -R bin/game.ts --pretty --puzzle docs/puzzles/01-warm-up.txt`;

// Modules that only a flag needs are loaded by it: each adds to the start.

function gameOptions(flags: Flags): GameOptions {
  return {
    goal: flags.integer("goal", 1, MAX_TILE),
    seed: flags.integer("seed", 0, MAX_SEED),
    subtract: flags.choice("subtract", READINGS),
  };
}

async function game(flags: Flags, terminal: Terminal): Promise<void> {
  flags.allowOperands(0);
  const stray = ["max-positions", "generate"].find((name) => flags.has(name));
  if (stray) throw usageFailure(`--${stray} needs --puzzle`);
  const play = flags.has("pretty")
    ? (await import("../lib/cli/pretty.ts")).prettyGame
    : playGame;
  if (await play(terminal, gameOptions(flags))) return;
  terminal.out.flush();
  throw new Failure(
    "the input ended at the A/B menu: start it with a line A or B, or pass --subtract",
  );
}

async function generate(flags: Flags, { out }: Terminal): Promise<void> {
  const { generatePuzzle, LEAST_PAR, MOST_PAR } = await import(
    "../lib/game/solver/generate.ts"
  );
  flags.allowOperands(0);
  const stray = ["goal", "pretty", "max-positions"].find((f) => flags.has(f));
  if (stray) throw usageFailure(`--${stray} does not go with --generate`);
  const par = flags.integer("generate", LEAST_PAR, MOST_PAR)!;
  out.text(generatePuzzle(par, gameOptions(flags)));
}

async function puzzle(flags: Flags, terminal: Terminal): Promise<void> {
  if (flags.has("generate")) return generate(flags, terminal);
  const { openScript } = await import("../lib/cli/files.ts");
  const { ProgressLine } = await import("../lib/cli/progress_line.ts");
  const play = flags.has("pretty")
    ? (await import("../lib/cli/pretty.ts")).prettyPuzzle
    : (await import("../lib/cli/puzzle_loop.ts")).playPuzzle;
  flags.allowOperands(1);
  const [path] = flags.operands;
  await play(terminal, {
    ...gameOptions(flags),
    maxPositions: flags.integer("max-positions", 1, MOST_POSITIONS),
    script: path === undefined
      ? undefined
      : { name: showPath(path), chunks: openScript(path) },
    progress: Deno.stdout.isTerminal()
      ? new ProgressLine(terminal.out)
      : undefined,
    typed: Deno.stdin.isTerminal(),
  });
}

await runProgram({
  name: "game",
  help: HELP,
  values: ["seed", "subtract", "goal", "max-positions", "generate"],
  switches: ["pretty", "puzzle"],
  main: (flags, terminal) =>
    (flags.has("puzzle") ? puzzle : game)(flags, terminal),
});
