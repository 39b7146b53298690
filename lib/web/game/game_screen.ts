/** The screen for 2048. */
import { NOTHING_TO_UNDO } from "../../puzzle/language/errors.ts";
import { GAME_GRAMMAR } from "../../puzzle/language/grammar.ts";
import { goalSentence } from "../../puzzle/views/sentences.ts";
import {
  type Context,
  sayIfReplaced,
  sayTrashed,
  type Screen,
} from "../screen.ts";
import { button, type Child, h, ONCE } from "../ui/dom.ts";
import { BoardPanel } from "./board_panel.ts";
import { keyHint } from "./move_controls.ts";
import { askForSettings } from "./settings_dialog.ts";
import { GAME_ADDRESS, type Settings, StoredGame } from "./stored_game.ts";

const EXAMPLES = [
  "ASSIGN 8 TO 1,2.",
  "MULTIPLY LEFT.",
  "VAR big IS 1,2.",
  "VALUE IN 1,2.",
  "ASSIGN VALUE IN 1,2 TO 4,4.",
];
const GAME_OVER = "Game over. Undo, or start a new game.";
const ONLY_POWERS =
  "Moves alone make only powers of two, so you will need ASSIGN.";

export function gameScreen(context: Context): Screen {
  const { store, signal } = context;
  const stored = new StoredGame(store);

  const panel: BoardPanel = new BoardPanel({
    grammar: GAME_GRAMMAR,
    store,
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
    if (stored.undo()) return showChange("Undone.");
    showChange(NOTHING_TO_UNDO);
    offerLastGame();
  }

  function renew(settings: Settings = stored.record): void {
    const wasPlayed = stored.games.hasGame;
    stored.renew(settings);
    showChange("A new game.");
    if (wasPlayed) offerLastGame();
  }

  function offerLastGame(): void {
    const [last] = stored.games.trashed();
    if (!last) return;
    sayTrashed(context, "Your last game", () => {
      stored.games.play(last.key);
      context.go(GAME_ADDRESS);
    });
  }

  function apply(settings: Settings): void {
    if (settings.subtract !== stored.record.subtract) return renew(settings);
    stored.setGoal(settings.goal);
    const { game } = stored;
    const sentence = goalSentence(
      game,
      game.board.values.includes(settings.goal),
    );
    const isPower = Number.isInteger(Math.log2(settings.goal));
    showChange(isPower ? sentence : `${sentence} ${ONLY_POWERS}`);
  }

  stored.games.watch(signal, (hasMadeWay) => {
    sayIfReplaced(context, hasMadeWay);
    stored.load();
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
      button("New game", () => renew(), ONCE),
    ],
    body: panel.element,
  };
}
