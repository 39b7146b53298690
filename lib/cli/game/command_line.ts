/** The flags of `game.ts`, which choose between the course's program and the other modes. */
import type { GameOptions } from "../../game/game.ts";
import { MAX_SEED } from "../../game/random.ts";
import { READINGS } from "../../game/rules.ts";
import { runProgram } from "../program.ts";
import type { Terminal } from "../terminal.ts";

/** Any of these flags asks for something other than the course's program. */
const MODES = [
  "goal",
  "explain",
  "pretty",
  "puzzle",
  "generate",
  "max-positions",
];

const HELP = `Usage: game [OPTIONS]
       game --puzzle [OPTIONS] [FILE]
       game --puzzle --generate PAR [--seed N]

Plays 2048 by typed commands. Each line gives one line of trace on stderr.

Options:
  --seed N           replay the same random tiles (0 to ${MAX_SEED})
  --subtract A|B     skip the menu: SUBTRACT leaves a gap (A) or closes it (B)
  --goal N           say when a tile first holds N, and when no move is left
  --explain          show each line's tokens and syntax tree before its result
  --pretty           a view for people: arrow keys, colours, names, no trace
  --puzzle           an empty board and no random tiles; FILE is run first
  --generate PAR     print a new puzzle with one shortest solution (2 to 10)
  --max-positions N  where SOLVE gives up (default: 20000000, under 1 GB)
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

export function runWithFlags(
  playGame: (terminal: Terminal, options: GameOptions) => Promise<void>,
): Promise<void> {
  return runProgram({
    name: "game",
    help: HELP,
    values: ["seed", "subtract", "goal", "max-positions", "generate"],
    switches: ["explain", "pretty", "puzzle"],
    async main(flags, terminal): Promise<void> {
      const options = {
        seed: flags.integer("seed", 0, MAX_SEED),
        subtract: flags.choice("subtract", READINGS),
      };
      if (MODES.some((name) => flags.has(name))) {
        // It is loaded only now, since every module slows the start.
        const { playMode } = await import("./modes.ts");
        return playMode(flags, terminal, options);
      }
      flags.allowOperands(0);
      await playGame(terminal, options);
    },
  });
}
