/** What the flags of `game.ts` add to the original program. */
import { Game, type GameOptions } from "../../game/game.ts";
import { FAREWELL, GREETING, PlainView } from "../../game/views/plain_view.ts";
import { GAME_GRAMMAR } from "../../puzzle/language/grammar.ts";
import {
  generatePuzzle,
  LEAST_PAR,
  MOST_PAR,
} from "../../puzzle/solver/generate.ts";
import { MOST_POSITIONS } from "../../puzzle/solver/solution.ts";
import { showPath } from "../../text/quote.ts";
import { usageFailure } from "../failure.ts";
import { openScript } from "../files.ts";
import type { Flags } from "../flags.ts";
import { type Screen, screenOf } from "../screen.ts";
import { flush, type Terminal } from "../terminal.ts";
import { CommandReader } from "./commands.ts";
import { nextPuzzle } from "./next_puzzle.ts";
import { playPretty, playPrettyScript } from "./pretty_loop.ts";
import {
  GameSession,
  type PrettySession,
  PuzzleSession,
} from "./pretty_session.ts";
import { ProgressLine } from "./progress_line.ts";
import { playPuzzle, showExplanation } from "./puzzle_loop.ts";

export async function playMode(
  flags: Flags,
  terminal: Terminal,
  options: GameOptions,
): Promise<void> {
  if (flags.has("pretty")) {
    refuse(flags, ["explain"], "does not go with --pretty");
  }
  if (flags.has("puzzle")) {
    return await playPuzzleMode(flags, terminal, options);
  }
  flags.allowOperands(0);
  refuse(flags, ["max-positions", "generate"], "needs --puzzle");
  if (flags.has("explain")) return playExplained(terminal, options);
  const screen = await screenOf();
  if (!screen.isLive) return playPrettyScript(terminal, options, screen);
  await playSession(terminal, screen, () => new GameSession(options));
}

async function playPuzzleMode(
  flags: Flags,
  terminal: Terminal,
  gameOptions: GameOptions,
): Promise<void> {
  flags.allowOperands(flags.has("generate") ? 0 : 1);
  if (flags.has("generate")) {
    const others = ["goal", "pretty", "explain", "max-positions"];
    refuse(flags, others, "does not go with --generate");
    const par = flags.integer("generate", LEAST_PAR, MOST_PAR)!;
    return terminal.out.text(generatePuzzle(par, gameOptions));
  }
  const [path] = flags.operands;
  const typed = Deno.stdin.isTerminal();
  const next = path && typed && nextPuzzle(path);
  const options = {
    ...gameOptions,
    maxPositions: flags.integer("max-positions", 1, MOST_POSITIONS),
    script: path === undefined
      ? undefined
      : { name: showPath(path), chunks: openScript(path) },
    progress: Deno.stdout.isTerminal()
      ? new ProgressLine(terminal.out)
      : undefined,
    typed,
    explain: flags.has("explain"),
    next: next ? showPath(next) : undefined,
  };
  if (!flags.has("pretty")) return playPuzzle(terminal, options);
  const screen = await screenOf();
  await playSession(terminal, screen, () => new PuzzleSession(options));
}

function refuse(flags: Flags, names: string[], why: string): void {
  const given = names.find((name) => flags.has(name));
  if (given) throw usageFailure(`--${given} ${why}`);
}

function playExplained(terminal: Terminal, options: GameOptions): void {
  const commands = new CommandReader(terminal);
  terminal.out.line(GREETING);
  const game = new Game(commands.withReading(options));
  const view = new PlainView(terminal, game);
  const isTyped = Deno.stdin.isTerminal();
  view.start(game.hasWon);
  for (let line; (line = commands.read());) {
    showExplanation(terminal.out, line.text, GAME_GRAMMAR, isTyped);
    view.show(game.perform(line.command));
  }
  terminal.out.line(FAREWELL);
}

async function playSession(
  terminal: Terminal,
  screen: Screen,
  open: () => PrettySession,
): Promise<void> {
  if (!screen.hasKeys) return playPretty(terminal, open, screen);
  const { playByKeys } = await import("./pretty_keys.ts");
  const session = open();
  using interrupt = session.interrupt;
  await interrupt?.listen();
  flush(terminal);
  await playByKeys(session, screen.colour);
}
