/** The screen for 2048. */
import { GAME_GRAMMAR } from "../../game/language/grammar.ts";
import { errorMessage } from "../../game/language/errors.ts";
import { MAX_TILE, type Reading } from "../../game/rules.ts";
import { goalSentence } from "../../game/views/sentences.ts";
import type { Context, Screen } from "../screen.ts";
import { button, type Child, field, h, heading } from "../ui/dom.ts";
import { spoken } from "./board_view.ts";
import { KeptGame } from "./kept_game.ts";
import { keyHint } from "./move_controls.ts";
import { Table } from "./table.ts";

const EXAMPLES = [
  "ASSIGN 8 TO 1,2.",
  "MULTIPLY LEFT.",
  "VAR big IS 1,2.",
  "VALUE IN 1,2.",
  "ASSIGN VALUE IN 1,2 TO 4,4.",
];
const GAME_OVER = "Game over. Undo, or start a new game.";

export function gameScreen({ store, signal }: Context): Screen {
  const kept = new KeptGame(store);

  const goal = h("input", {
    name: "goal",
    type: "number",
    min: 1,
    max: MAX_TILE,
    required: true,
    change(): void {
      if (!goal.reportValidity()) return;
      kept.setGoal(goal.valueAsNumber);
      const { game } = kept;
      redraw(goalSentence(game, game.board.values.includes(game.goal!.value)));
    },
  });
  const reading: HTMLSelectElement = h(
    "select",
    {
      name: "reading",
      title: "Starts a new game",
      change: () => renew(reading.value as Reading),
    },
    h("option", { value: "A" }, "A: leaves a gap"),
    h("option", { value: "B" }, "B: closes the gap"),
  );
  const table: Table = new Table({
    grammar: GAME_GRAMMAR,
    signal,
    examples: EXAMPLES,
    words: { undo, new: () => renew(), help: () => table.say(keyHint()) },
    settings: h(
      "div",
      { class: "pair" },
      field("Goal", goal),
      field("Subtract", reading),
    ),
    state: () => kept.game,
    figures: () => ({
      Goal: `${kept.record.goal}${kept.game.hasWon ? " ✓" : ""}`,
      Moves: kept.game.moves,
      "Best tile": Math.max(...kept.game.board.values),
    }),
    run(line): void {
      const outcome = kept.run(line);
      table.report(line, outcome, kept.game.isOver && h("span", {}, GAME_OVER));
    },
  });

  function redraw(remark: Child): void {
    goal.value = String(kept.record.goal);
    reading.value = kept.record.subtract;
    table.draw();
    table.say(remark, h("span", { class: "unseen" }, spoken(kept.game.board)));
  }

  function undo(): void {
    redraw(
      kept.undo()
        ? "Undone."
        : errorMessage({ kind: "error", reason: "nothing-to-undo", at: 1 }),
    );
  }

  function renew(subtract?: Reading): void {
    kept.renew(subtract);
    redraw("A new game. Undo brings back the last one that you played.");
  }

  redraw(kept.game.isOver ? GAME_OVER : keyHint());
  return {
    title: "2048",
    tab: "#/2048",
    element: h(
      "div",
      {},
      heading("2048", button("Undo", undo), button("New game", () => renew())),
      table.element,
    ),
  };
}
