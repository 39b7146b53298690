/** Says which step a puzzle with an unknown is in: choosing, or playing. */
import { shorten } from "../../text/quote.ts";
import { TILE_VALUE } from "../game/board_view.ts";
import { button, field, fill, form, h } from "../ui/dom.ts";

export class UnknownSteps {
  readonly element: HTMLElement;
  readonly input = h("input", { ...TILE_VALUE, name: "unknown" });
  readonly #name: string;
  readonly #choosing: HTMLElement;
  readonly #playing: HTMLElement;
  readonly #chosen = h("b");

  /** Choosing and solving are commands, which go to `run`. */
  constructor(name: string, run: (line: string) => void, goBack: () => void) {
    this.#name = shorten(name, 12);
    this.#choosing = form(
      "row joined",
      () => run(`ASSIGN ${this.input.valueAsNumber} TO ${name}.`),
      field(`Step 1 of 2: choose ${this.#name}`, this.input),
      h("button.primary", "Choose"),
    );
    const change = button(`Change ${this.#name}`, goBack);
    this.#playing = h("div.row", this.#chosen, change);
    this.element = h("div.steps", this.#choosing, this.#playing);
  }

  /** With no value, it shows the first step. */
  show(value: number | undefined): void {
    this.#choosing.hidden = value !== undefined;
    this.#playing.hidden = value === undefined;
    const step = `Step 2 of 2: play with ${this.#name} = ${value}`;
    fill(this.#chosen, value !== undefined && step);
  }
}
