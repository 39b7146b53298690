#!/usr/bin/env -S deno run
/** The shell of the 2048 language. */
import { runWithFlags } from "../lib/cli/game/command_line.ts";
import { adviceFor, askReading } from "../lib/cli/game/shell.ts";
import type { Terminal } from "../lib/cli/terminal.ts";
import { Game, type GameOptions } from "../lib/game/game.ts";
import { stateLine, traceLine } from "../lib/game/trace.ts";
import * as view from "../lib/game/view.ts";

/** The course's program: greet, ask the menu's question, then run each line. */
export async function playGame(
  terminal: Terminal,
  { seed, subtract }: GameOptions,
): Promise<void> {
  const { out, err } = terminal;
  const lines = terminal.lines();
  out.text(view.GREETING);
  subtract ??= await askReading(terminal, lines);

  const game = new Game({ seed, subtract });
  out.text(view.opening(game.board));
  err.text(stateLine(game.board));
  out.text(view.INVITATION);

  for await (const line of lines) {
    const outcome = game.run(line);
    out.text(view.reply(outcome, game.board));
    out.text(adviceFor(terminal, line));
    err.text(traceLine(outcome, game.board));
    out.text(outcome.kind === "error" ? view.PROMPT : view.INVITATION);
  }
  out.text(view.FAREWELL);
}

if (import.meta.main) await runWithFlags(playGame);
