import { goalText } from "../goal.ts";
import { cellLabel } from "../rules.ts";
import type { Line } from "../../text/lines.ts";
import type { Output } from "../../text/output.ts";
import { shorten } from "../../text/quote.ts";
import { drawBoard } from "./pretty_board.ts";
import { explainError } from "./pretty_error.ts";
import { goalSentence, newsSentence, solutionText } from "./sentences.ts";
import type { Event, OpenView, Table, View } from "./view.ts";

/** Options for {@linkcode prettyView}. */
export interface PrettyOptions {
  colour: boolean;
  /** Shows each line after its prompt, as a terminal would have. */
  echo: boolean;
}

/** The view for people: one stream, a boxed board, and errors explained. */
export function prettyView(options: PrettyOptions): OpenView {
  return ({ out }, table, puzzle) =>
    new PrettyView(out, table, puzzle, options);
}

class PrettyView implements View {
  readonly #out: Output;
  readonly #table: Table;
  readonly #puzzle: boolean;
  readonly #options: PrettyOptions;
  /** A puzzle's set-up is not worth watching: only where it ends is. */
  #quiet = false;

  constructor(
    out: Output,
    table: Table,
    puzzle: boolean,
    options: PrettyOptions,
  ) {
    this.#out = out;
    this.#table = table;
    this.#puzzle = puzzle;
    this.#options = options;
  }

  beginScript(): void {
    this.#quiet = true;
  }

  handOver(): void {
    this.#quiet = false;
    this.#drawTable();
    this.prompt();
  }

  prompt(): void {
    if (!this.#quiet) this.#out.text("> ");
  }

  show(event: Event, line: Line): void {
    if (this.#options.echo && !this.#quiet && event.kind !== "started") {
      this.#out.line(shorten(line ?? "", 78));
    }
    const answer = this.#answer(event, line);
    if (answer !== undefined) this.#out.line(answer);
    else if (!this.#quiet) this.#drawTable();
    if (event.kind === "goal-set" && event.alreadyMet) {
      this.#out.line(goalSentence(this.#table, true));
    }
    for (const news of this.#table.news) {
      this.#out.line(newsSentence(news, this.#table));
    }
    this.prompt();
  }

  /** What to say in place of drawing the board. */
  #answer(event: Event, line: Line): string | undefined {
    switch (event.kind) {
      case "error":
        return explainError(event, line, this.#puzzle);
      case "value":
        return `${cellLabel(event.cell)} holds ${event.value}.`;
      case "solution":
        return solutionText(event.solution);
      case "moved":
        return event.changed ? undefined : "Nothing moved.";
    }
  }

  #drawTable(): void {
    const { board, goal, moves } = this.#table;
    this.#out.text(drawBoard(board, this.#options.colour));
    const aim = goal ? `Goal: ${goalText(goal)}   ` : "";
    this.#out.line(`  ${aim}Moves: ${moves}`);
  }
}
