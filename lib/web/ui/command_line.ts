/** A line to type in, with history and completion. */
import { completed, type Completion } from "../../text/completion.ts";
import { button, fill, form, h, VERBATIM } from "./dom.ts";

export interface CommandLineOptions {
  readonly placeholder: string;
  /** Earlier lines, oldest first. */
  readonly history?: readonly string[];
  complete(line: string): Completion;
  /** False leaves the line there, to be mended. */
  run(line: string): boolean;
  onEdit?(line: string): void;
  onEscape?(): void;
}

const MOST_CHOICES = 12;

export class CommandLine {
  readonly element: HTMLElement;
  readonly input: HTMLInputElement;
  readonly #choices = h("div.choices");
  readonly #options: CommandLineOptions;
  readonly #history: string[];
  /** How many lines back in the history the one shown is. */
  #back = 0;
  #unsent = "";

  constructor(options: CommandLineOptions) {
    this.#options = options;
    this.#history = [...options.history ?? []];
    this.input = h("input", {
      ...VERBATIM,
      name: "command",
      "aria-label": "Command",
      enterkeyhint: "send",
      placeholder: options.placeholder,
      input: () => this.#edited(),
      keydown: (event: KeyboardEvent) => this.#key(event),
    });
    const prompt = h("div.prompt", this.input, h("button.primary", "Enter"));
    this.element = form("command", () => this.#submit(), prompt, this.#choices);
  }

  /** Puts a line there, as if it had been typed. */
  offer(line: string): void {
    this.input.value = line;
    this.input.focus();
    this.#edited();
  }

  #submit(): void {
    const line = this.input.value;
    if (line.trim() === "") return;
    if (line !== this.#history.at(-1)) this.#history.push(line);
    this.#back = 0;
    fill(this.#choices);
    if (!this.#options.run(line)) return;
    this.input.value = "";
    this.#edited();
  }

  #key(event: KeyboardEvent): void {
    const { key, shiftKey, isComposing } = event;
    if (shiftKey || isComposing) return;
    if (key === "Escape") return this.#options.onEscape?.();
    if (key === "ArrowUp") this.#recall(this.#back + 1);
    else if (key === "ArrowDown") this.#recall(this.#back - 1);
    else if (key !== "Tab" || !this.#complete()) return;
    event.preventDefault();
  }

  #recall(back: number): void {
    if (back < 0 || back > this.#history.length) return;
    if (this.#back === 0) this.#unsent = this.input.value;
    this.#back = back;
    this.offer(back === 0 ? this.#unsent : this.#history.at(-back)!);
  }

  /** With nothing to add, Tab must move on, or the keyboard would be trapped. */
  #complete(): boolean {
    const line = this.input.value;
    if (line.trim() === "") return false;
    const longer = completed(line, this.#options.complete(line));
    if (longer === line || longer.length < line.length) return false;
    this.offer(longer);
    return true;
  }

  #edited(): void {
    const line = this.input.value;
    const { start, choices } = this.#options.complete(line);
    const choose = (choice: string): void =>
      this.offer(completed(line, { start, choices: [choice] }));
    const chips = choices.slice(0, MOST_CHOICES).map((choice) =>
      button(choice, () => choose(choice), { class: "chip", tabindex: -1 })
    );
    fill(this.#choices, line !== "" && chips);
    this.#options.onEdit?.(line);
  }
}
