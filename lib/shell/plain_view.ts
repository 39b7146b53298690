import type { Tiles } from "../game/board.ts";
import { errorMessage } from "../game/errors.ts";
import type { Outcome } from "../game/interpreter.ts";
import { cellLabel } from "../game/rules.ts";
import { writeState, writeTrace } from "../game/trace.ts";
import type { Terminal } from "../text/terminal.ts";
import { writeGrid } from "./grid.ts";

const PROMPT = "----> ";
const INVITATION = "2048> Please type a command.\n" + PROMPT;

/** The original's two streams: sentences on stdout, the trace on stderr. */
export class PlainView {
  readonly #terminal: Terminal;
  readonly #board: Tiles;

  constructor(terminal: Terminal, board: Tiles) {
    this.#terminal = terminal;
    this.#board = board;
  }

  start(): void {
    const { out, err, watched } = this.#terminal;
    out.line("2048> The start state is:");
    writeGrid(out, this.#board);
    if (watched) out.flush();
    writeState(err, this.#board);
    if (watched) err.flush();
    out.text(INVITATION);
  }

  show(outcome: Outcome): void {
    const { out, err, watched } = this.#terminal;
    out.line(sentence(outcome));
    if (outcome.kind === "moved" || outcome.kind === "assigned") {
      out.line("2048> The current state is:");
      writeGrid(out, this.#board);
    }
    if (watched) out.flush();
    writeTrace(err, outcome, this.#board);
    if (watched) err.flush();
    out.text(outcome.kind === "error" ? PROMPT : INVITATION);
  }
}

function sentence(outcome: Outcome): string {
  switch (outcome.kind) {
    case "moved":
      return `2048> Thanks, ${outcome.direction.toLowerCase()} move done. ` +
        (outcome.changed
          ? "Random tile added."
          : "No change in board state. Hence, no random tile added.");
    case "assigned":
      return "2048> Thanks, value assigned.";
    case "named":
      return "2048> Thanks, naming done.";
    case "value":
      return outcome.value === 0
        ? "2048> The tile is empty, i.e., value is 0."
        : `The value at position ${
          cellLabel(outcome.cell)
        } is: ${outcome.value}`;
    case "error":
      return `2048> ${errorMessage(outcome)}`;
  }
}
