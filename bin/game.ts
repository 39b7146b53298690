#!/usr/bin/env -S deno run
import { Failure } from "../lib/cli/failure.ts";
import { runProgram } from "../lib/cli/program.ts";
import { MAX_SEED } from "../lib/game/random.ts";
import { READINGS } from "../lib/game/rules.ts";
import { playGame } from "../lib/shell/shell.ts";

const HELP = `Usage: game [--seed N] [--subtract A|B]

Plays 2048 by typed commands. Each line gives one line of trace on stderr.

Options:
  --seed N        replay the same random tiles (0 to ${MAX_SEED})
  --subtract A|B  skip the menu: SUBTRACT leaves a gap (A) or closes it (B)
  -h, --help      show this help
  --version       show the version

Commands:
  ADD LEFT.       ADD, SUBTRACT, MULTIPLY or DIVIDE; LEFT, RIGHT, UP or DOWN
  ASSIGN 8 TO 1,2.    VAR big IS 1,2.    VALUE IN 1,2.

Examples:
  deno run bin/game.ts
  deno run bin/game.ts --seed 1 --subtract A < commands.txt 2> trace.txt`;

await runProgram({
  name: "game",
  help: HELP,
  values: ["seed", "subtract"],
  main(flags, terminal): void {
    flags.allowOperands(0);
    const played = playGame(terminal, {
      seed: flags.integer("seed", 0, MAX_SEED),
      subtract: flags.choice("subtract", READINGS),
    });
    if (played) return;
    terminal.out.flush();
    throw new Failure(
      "the input ended at the A/B menu: start it with a line A or B, or pass --subtract",
    );
  },
});
