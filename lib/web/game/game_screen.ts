/** The screen for 2048. */
import { NOTHING_TO_UNDO } from "../../puzzle/language/errors.ts";
import { GAME_GRAMMAR } from "../../puzzle/language/grammar.ts";
import { goalSentence } from "../../puzzle/views/sentences.ts";
import { type Context, offerBack, type Screen } from "../screen.ts";
import { button, type Child, h } from "../ui/dom.ts";
import { BoardPanel } from "./board_panel.ts";
import { keyHint } from "./move_controls.ts";
import { askForSettings } from "./settings_dialog.ts";
import {
  GAME_ADDRESS,
  GAME_RECORD,
  type Settings,
  StoredGame,
} from "./stored_game.ts";

const EXAMPLES = [
  "ASSIGN 8 TO 1,2.",
  "MULTIPLY LEFT.",
  "VAR big IS 1,2.",
  "VALUE IN 1,2.",
  "ASSIGN VALUE IN 1,2 TO 4,4.",
];
const GAME_OVER = "Game over. Undo, or start a new game.";

export function gameScreen(context: Context): Screen {
  const { store, trash, signal } = context;
  let stored = new StoredGame(store);

  const panel: BoardPanel = new BoardPanel({
    grammar: GAME_GRAMMAR,
    signal,
    examples: EXAMPLES,
    words: { undo, new: () => renew(), help: () => panel.answer(keyHint()) },
    state: () => stored.game,
    figures: () => ({
      Goal: `${stored.record.goal}${stored.game.hasWon ? " ✓" : ""}`,
      Moves: stored.game.moves,
      "Best tile": Math.max(...stored.game.board.values),
    }),
    run(line): void {
      const outcome = stored.run(line);
      const isOver = stored.game.isOver;
      panel.report(line, outcome, isOver && h("span", GAME_OVER));
    },
  });

  function advice(): Child {
    return stored.game.isOver ? GAME_OVER : keyHint();
  }

  function showChange(remark: string): void {
    panel.reset(stored.latest);
    panel.answer(remark, panel.spokenBoard());
  }

  function undo(): void {
    showChange(stored.undo() ? "Undone." : NOTHING_TO_UNDO);
  }

  function renew(settings: Settings = stored.record): void {
    const item = stored.discard(trash);
    stored = new StoredGame(store, settings);
    showChange("A new game.");
    if (item) offerBack(context, item, "Your last game is in the trash.");
  }

  function apply(settings: Settings): void {
    if (settings.subtract !== stored.record.subtract) return renew(settings);
    stored = stored.withGoal(settings.goal);
    const { game } = stored;
    showChange(goalSentence(game, game.board.values.includes(settings.goal)));
  }

  store.watch(signal, (name) => {
    // A tab that replaces the game removes the record first, and then writes it.
    if (name !== GAME_RECORD || !store.has(name)) return;
    stored = new StoredGame(store);
    panel.reset(stored.latest);
    panel.say(advice());
  });
  panel.say(advice(), panel.spokenBoard());
  return {
    title: "2048",
    tab: GAME_ADDRESS,
    actions: [
      button("Settings", () => askForSettings(stored.record, apply)),
      button("Undo", undo),
      button("New game", () => renew()),
    ],
    body: panel.element,
  };
}
