import type { GameOptions } from "../game/game.ts";
import type { Goal } from "../game/goal.ts";
import { type Parsed, parseLine } from "../game/language/parser.ts";
import { Session } from "../game/session.ts";
import { LineCache } from "../text/line_cache.ts";
import { menuAnswer, type Reading } from "../game/rules.ts";
import { promptedInput, type Terminal } from "./terminal.ts";
import { openPlainView } from "../game/views/plain_view.ts";
import type { OpenView } from "../game/views/view.ts";

export const GREETING = "2048> Hi, I am the 2048-game Engine.";
const MENU =
  "2048> Two interpretation of SUBTRACT operation in the game are possible:\n" +
  '\t"SUBTRACT LEFT" ON [4,2,2,4] generates:\n' +
  "\t A.[4,0,4,0]\t\tB.[4,4,0,0]\n" +
  "Please choose the implementation you want to follow (A/B):";
const MENU_AGAIN =
  "Invalid Entry. Valid Options are A or B. Please enter again:";
export const FAREWELL = "\n2048> Thanks for playing!";

/** Options for {@linkcode playGame}. Without `subtract`, a menu asks for it. */
export interface ShellOptions extends GameOptions {
  /** A goal to announce. */
  goal?: Goal;
  /** Default: the original's view. */
  openView?: OpenView;
}

/** Plays to the end of the input. False if that came before the menu's answer. */
export function playGame(terminal: Terminal, options: ShellOptions): boolean {
  const { out } = terminal;
  const { openView = openPlainView } = options;
  const begin = (subtract: Reading): (line: Parsed) => void => {
    const game = new Session(subtract, options.seed, options.goal);
    const view = openView(terminal, game, false);
    view.show({ kind: "started" }, "");
    return (line) => view.show(game.perform(line.command), line.text);
  };

  function take(line: Parsed): void {
    if (play) return play(line);
    const answer = menuAnswer(line.text);
    if (answer) play = begin(answer);
    else out.text(MENU_AGAIN);
  }

  out.line(GREETING);
  let play = options.subtract && begin(options.subtract);
  if (!play) out.text(MENU);
  for (const lines of new LineCache(parseLine).read(promptedInput(terminal))) {
    for (const line of lines) take(line);
  }
  out.line(play ? FAREWELL : "");
  return play !== undefined;
}
