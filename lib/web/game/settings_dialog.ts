/** Asks for the goal of 2048, and for the reading of SUBTRACT. */
import type { Reading } from "../../game/rules.ts";
import { closeDialog, showDialog } from "../ui/dialog.ts";
import { field, form, h } from "../ui/dom.ts";
import { TILE_VALUE } from "./board_view.ts";
import type { Settings } from "./stored_game.ts";

export function askForSettings(
  current: Settings,
  apply: (settings: Settings) => void,
): void {
  const goal = h("input", { ...TILE_VALUE, name: "goal", value: current.goal });
  const reading = h(
    "select",
    { name: "reading" },
    h("option", { value: "A" }, "A: leaves a gap"),
    h("option", { value: "B" }, "B: closes the gap"),
  );
  reading.value = current.subtract;

  function submit(): void {
    closeDialog();
    apply({ goal: goal.valueAsNumber, subtract: reading.value as Reading });
  }

  const note =
    "A new goal keeps your game. A new way to subtract starts another.";
  const fields = [field("Goal", goal), field("Subtract", reading)];
  const ending = [h("p.aside", note), h("button.primary", "Apply")];
  showDialog("Settings", form("stack", submit, fields, ending));
}
