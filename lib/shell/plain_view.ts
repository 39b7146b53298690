import type { Board } from "../game/board.ts";
import { type CommandError, errorMessage } from "../game/errors.ts";
import type { Outcome } from "../game/interpreter.ts";
import { cellLabel, CELLS, DIRECTIONS } from "../game/rules.ts";
import { TraceWriter } from "../game/trace.ts";
import { encode } from "../text/output.ts";
import type { Terminal } from "../text/terminal.ts";
import { Grid } from "./grid.ts";

const NEWLINE = 0x0a;

// Whatever can be is encoded once.
const PROMPT = encode("----> ");
const INVITATION = encode("2048> Please type a command.\n----> ");
const ASSIGNED = beforeGrid("Thanks, value assigned.");
const CHANGED = moveSentences(" Random tile added.");
const UNCHANGED = moveSentences(
  " No change in board state. Hence, no random tile added.",
);
const NAMED = encode("2048> Thanks, naming done.\n");
const EMPTY = encode("2048> The tile is empty, i.e., value is 0.\n");
const VALUES = Array.from(
  { length: CELLS },
  (_, cell) => encode(`The value at position ${cellLabel(cell)} is: `),
);
const errorLines = new Map<string, Uint8Array>();

function beforeGrid(sentence: string): Uint8Array {
  return encode(`2048> ${sentence}\n2048> The current state is:\n`);
}

function moveSentences(remark: string): Uint8Array[] {
  return DIRECTIONS.map((way) =>
    beforeGrid(`Thanks, ${way.toLowerCase()} move done.${remark}`)
  );
}

function errorLine(error: CommandError): Uint8Array {
  const message = errorMessage(error);
  let line = errorLines.get(message);
  if (!line) errorLines.set(message, line = encode(`2048> ${message}\n`));
  return line;
}

/** The original's two streams: sentences on stdout, the trace on stderr. */
export class PlainView {
  readonly #terminal: Terminal;
  readonly #board: Board;
  readonly #grid = new Grid();
  readonly #trace: TraceWriter;

  constructor(terminal: Terminal, board: Board) {
    this.#terminal = terminal;
    this.#board = board;
    this.#trace = new TraceWriter(terminal.err, board);
  }

  show(outcome: Outcome): void {
    const { out, err, watched } = this.#terminal;
    const changes = this.#board.takeChanges();
    this.#grid.update(this.#board.values, changes);
    this.#describe(outcome);
    if (watched) out.flush();
    this.#trace.write(outcome, changes);
    if (watched) err.flush();
    out.bytes(outcome.kind === "error" ? PROMPT : INVITATION);
  }

  #describe(outcome: Outcome): void {
    const { out } = this.#terminal;
    switch (outcome.kind) {
      case "moved": {
        const way = DIRECTIONS.findIndex((way) => way === outcome.direction);
        out.bytes((outcome.changed ? CHANGED : UNCHANGED)[way]);
        break;
      }
      case "assigned":
        out.bytes(ASSIGNED);
        break;
      case "named":
        return out.bytes(NAMED);
      case "value":
        if (outcome.value === 0) return out.bytes(EMPTY);
        out.bytes(VALUES[outcome.cell]);
        return out.ascii(String(outcome.value), NEWLINE);
      case "error":
        return out.bytes(errorLine(outcome));
      case "started":
        out.line("2048> The start state is:");
    }
    this.#grid.write(out, this.#board.values);
  }
}
