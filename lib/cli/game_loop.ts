/** The read loop of the 2048 shell: the menu, then a command a line. */
import { Game, type GameOptions } from "../game/game.ts";
import { type Parsed, parseLine } from "../game/language/parser.ts";
import { menuAnswer, type Reading } from "../game/rules.ts";
import {
  FAREWELL,
  GAME_MOVES,
  GREETING,
  MENU,
  MENU_AGAIN,
  PlainView,
} from "../game/views/plain_view.ts";
import { LineCache } from "../text/line_cache.ts";
import { promptedInput, type Terminal } from "./terminal.ts";

/** Starts and shows a game, and returns what plays each line of it. */
export type BeginGame = (
  terminal: Terminal,
  options: GameOptions,
) => (line: Parsed) => void;

const beginPlainGame: BeginGame = (terminal, options) => {
  const game = new Game(options);
  const view = new PlainView(terminal, game, GAME_MOVES);
  view.start(game.hasWon ? ["goal-reached"] : undefined);
  return ({ command }) => view.show(game.perform(command));
};

/**
 * Plays to the end of the input. Without `subtract` a menu asks for it, and
 * the result is false if the input ends first.
 */
export function playGame(
  terminal: Terminal,
  options: GameOptions,
  beginGame = beginPlainGame,
): boolean {
  const { out } = terminal;
  const begin = (subtract: Reading): (line: Parsed) => void =>
    beginGame(terminal, { ...options, subtract });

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
