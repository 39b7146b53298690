import { errorMessage } from "../game/errors.ts";
import { cellLabel, CELLS, DIRECTIONS } from "../game/rules.ts";
import { TraceWriter } from "../game/trace.ts";
import { encode } from "../text/output.ts";
import type { Terminal } from "../text/terminal.ts";
import { Grid } from "./grid.ts";
import { goalSentence, newsSentence, solutionText } from "./sentences.ts";
import type { Event, OpenView, Table, View } from "./view.ts";

const NEWLINE = 0x0a;

// Whatever can be is encoded once.
const PROMPT = encode("----> ");
const INVITATION = encode("2048> Please type a command.\n----> ");
const ASSIGNED = beforeGrid("Thanks, value assigned.");
const UNDONE = beforeGrid("Thanks, last change undone.");
const GAME_MOVES = moveSentences(
  " No change in board state. Hence, no random tile added.",
  " Random tile added.",
);
const PUZZLE_MOVES = moveSentences(" No change in board state.", "");
const NAMED = encode("2048> Thanks, naming done.\n");
const EMPTY = encode("2048> The tile is empty, i.e., value is 0.\n");
const VALUES = Array.from(
  { length: CELLS },
  (_, cell) => encode(`The value at position ${cellLabel(cell)} is: `),
);

function beforeGrid(sentence: string): Uint8Array {
  return encode(`2048> ${sentence}\n2048> The current state is:\n`);
}

/** For each direction, the sentence with each remark. */
function moveSentences(...remarks: string[]): Uint8Array[][] {
  return DIRECTIONS.map((way) =>
    remarks.map((remark) =>
      beforeGrid(`Thanks, ${way.toLowerCase()} move done.${remark}`)
    )
  );
}

/** The original's two streams: sentences on stdout, the trace on stderr. */
export const openPlainView: OpenView = (terminal, table, puzzle) =>
  new PlainView(terminal, table, puzzle);

class PlainView implements View {
  readonly #terminal: Terminal;
  readonly #table: Table;
  readonly #moveSentences: Uint8Array[][];
  readonly #grid = new Grid();
  readonly #trace: TraceWriter;

  constructor(terminal: Terminal, table: Table, puzzle: boolean) {
    this.#terminal = terminal;
    this.#table = table;
    this.#moveSentences = puzzle ? PUZZLE_MOVES : GAME_MOVES;
    this.#trace = new TraceWriter(terminal.err, table.board);
  }

  prompt(): void {
    this.#terminal.out.bytes(PROMPT);
  }

  show(event: Event): void {
    const { out, err, watched } = this.#terminal;
    const { board, news } = this.#table;
    const changes = board.takeChanges();
    this.#grid.update(board.values, changes);
    if (this.#describe(event)) this.#grid.write(out, board.values);
    if (news.length > 0) this.#announce();
    if (watched) out.flush();
    this.#writeTrace(event, changes);
    if (watched) err.flush();
    out.bytes(event.kind === "error" ? PROMPT : INVITATION);
  }

  /** Returns whether the grid follows. */
  #describe(event: Event): boolean {
    const { out } = this.#terminal;
    switch (event.kind) {
      case "moved": {
        const way = DIRECTIONS.findIndex((way) => way === event.direction);
        out.bytes(this.#moveSentences[way][event.changed ? 1 : 0]);
        return true;
      }
      case "assigned":
        out.bytes(ASSIGNED);
        return true;
      case "value":
        out.bytes(event.value === 0 ? EMPTY : VALUES[event.cell]);
        if (event.value !== 0) out.ascii(String(event.value), NEWLINE);
        return false;
      case "named":
        out.bytes(NAMED);
        return false;
      case "error":
        out.line(`2048> ${errorMessage(event)}`);
        return false;
      case "started":
        out.line("2048> The start state is:");
        return true;
      case "undone":
        out.bytes(UNDONE);
        return true;
      case "goal-set":
        out.line(`2048> ${goalSentence(this.#table, event.alreadyMet)}`);
        return false;
      case "solution":
        out.line(`2048> ${solutionText(event.solution)}`);
        return false;
    }
  }

  #announce(): void {
    for (const news of this.#table.news) {
      this.#terminal.out.line(`2048> ${newsSentence(news, this.#table)}`);
    }
  }

  #writeTrace(event: Event, changes: number): void {
    const trace = this.#trace;
    if (event.kind === "error") trace.number(-1);
    else if (event.kind === "value") trace.number(event.value);
    else if (event.kind !== "solution") trace.state(changes);
    else if (event.solution.kind !== "solved") trace.number(-1);
    else trace.number(event.solution.moves.length);
  }
}
