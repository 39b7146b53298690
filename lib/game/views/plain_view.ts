import { errorMessage } from "../language/errors.ts";
import { cellLabel, CELLS, DIRECTIONS } from "../rules.ts";
import { TraceWriter } from "./trace.ts";
import { encode } from "../../text/output.ts";
import type { Terminal } from "../../cli/terminal.ts";
import { Grid } from "./grid.ts";
import { goalSentence, newsSentence, solutionText } from "./sentences.ts";
import type { Event, OpenView, Table, View } from "./view.ts";

const NEWLINE = 0x0a;
/** What the trace says, where that isn't just a number. */
const STATE = -2;
const ERROR = -3;

// Whatever can be is encoded once.
const PROMPT = encode("----> ");
const INVITATION = encode("2048> Please type a command.\n----> ");
const STARTED = encode("2048> The start state is:\n");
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

/** Error messages, encoded. Only unknown names can make many different ones. */
const errorLines = new Map<string, Uint8Array>();

function errorLine(message: string): Uint8Array {
  if (errorLines.size > 100) errorLines.clear();
  let line = errorLines.get(message);
  if (!line) errorLines.set(message, line = encode(`2048> ${message}\n`));
  return line;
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
    const answer = this.#describe(event);
    if (news.length > 0) this.#announce();
    if (watched) out.flush();
    if (answer === STATE) this.#trace.state(changes);
    else this.#trace.number(answer === ERROR ? -1 : answer);
    if (watched) err.flush();
    out.bytes(answer === ERROR ? PROMPT : INVITATION);
  }

  /** Writes what stdout says of an event, and returns what the trace says. */
  #describe(event: Event): number {
    const { out } = this.#terminal;
    switch (event.kind) {
      case "moved": {
        const way = DIRECTIONS.findIndex((way) => way === event.direction);
        return this.#draw(this.#moveSentences[way][event.changed ? 1 : 0]);
      }
      case "assigned":
        return this.#draw(ASSIGNED);
      case "value":
        out.bytes(event.value === 0 ? EMPTY : VALUES[event.cell]);
        if (event.value !== 0) out.ascii(String(event.value), NEWLINE);
        return event.value;
      case "named":
        out.bytes(NAMED);
        return STATE;
      case "error":
        out.bytes(errorLine(errorMessage(event)));
        return ERROR;
      case "started":
        return this.#draw(STARTED);
      case "undone":
        return this.#draw(UNDONE);
      case "goal-set":
        out.line(`2048> ${goalSentence(this.#table, event.alreadyMet)}`);
        return STATE;
      case "solution": {
        const { solution } = event;
        out.line(`2048> ${solutionText(solution)}`);
        return solution.kind === "solved" ? solution.moves.length : -1;
      }
    }
  }

  #draw(sentence: Uint8Array): number {
    const { out } = this.#terminal;
    out.bytes(sentence);
    this.#grid.write(out, this.#table.board.values);
    return STATE;
  }

  #announce(): void {
    for (const news of this.#table.news) {
      this.#terminal.out.line(`2048> ${newsSentence(news, this.#table)}`);
    }
  }
}
