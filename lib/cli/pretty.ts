/** Chooses how `--pretty` is played, by what the streams are. */
import type { GameOptions } from "../game/game.ts";
import { playGame } from "./game_loop.ts";
import { beginPrettyGame, playPretty } from "./pretty_loop.ts";
import {
  GameSession,
  type PrettySession,
  PuzzleSession,
} from "./pretty_session.ts";
import type { PuzzleLoopOptions } from "./puzzle_loop.ts";
import { type Screen, screenOf } from "./screen.ts";
import { flush, type Terminal } from "./terminal.ts";

/** False if a script ended at the menu. A person is not asked. */
export async function prettyGame(
  terminal: Terminal,
  options: GameOptions,
): Promise<boolean> {
  const screen = await screenOf();
  if (!screen.isLive) {
    return playGame(terminal, options, beginPrettyGame(screen));
  }
  await play(terminal, screen, () => new GameSession(options));
  return true;
}

export async function prettyPuzzle(
  terminal: Terminal,
  options: PuzzleLoopOptions,
): Promise<void> {
  await play(terminal, await screenOf(), () => new PuzzleSession(options));
}

async function play(
  terminal: Terminal,
  screen: Screen,
  open: () => PrettySession,
): Promise<void> {
  if (!screen.hasKeys) return playPretty(terminal, open, screen);
  const { playByKeys } = await import("./pretty_keys.ts");
  const session = open();
  flush(terminal);
  await playByKeys(session, screen.colour);
}
