/** The original's two streams: sentences on stdout, the trace on stderr. */
import { encode, type Outputs } from "../../text/output.ts";
import { errorMessage } from "../language/errors.ts";
import type { News, PuzzleOutcome } from "../outcome.ts";
import { cellLabel, CELLS, DIRECTIONS } from "../rules.ts";
import { Grid } from "./grid.ts";
import { answerText, goalSentence, newsSentence } from "./sentences.ts";
import { TraceWriter } from "./trace.ts";
import type { GameState } from "./view.ts";

export const GREETING = "2048> Hi, I am the 2048-game Engine.";
export const MENU =
  "2048> Two interpretation of SUBTRACT operation in the game are possible:\n" +
  '\t"SUBTRACT LEFT" ON [4,2,2,4] generates:\n' +
  "\t A.[4,0,4,0]\t\tB.[4,4,0,0]\n" +
  "Please choose the implementation you want to follow (A/B):";
export const MENU_AGAIN =
  "Invalid Entry. Valid Options are A or B. Please enter again:";
export const FAREWELL = "\n2048> Thanks for playing!";

const NEWLINE = 0x0a;

// Whatever can be is encoded once.
const PROMPT = encode("----> ");
const INVITATION = encode("2048> Please type a command.\n----> ");
const STARTED = encode("2048> The start state is:\n");
const ASSIGNED = beforeGrid("Thanks, value assigned.");
const UNDONE = beforeGrid("Thanks, last change undone.");
const RESTARTED = beforeGrid("Thanks, puzzle restarted.");
export const GAME_MOVES = moveSentences(
  " No change in board state. Hence, no random tile added.",
  " Random tile added.",
);
export const PUZZLE_MOVES = moveSentences(" No change in board state.", "");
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

export class PlainView {
  readonly #outputs: Outputs;
  readonly #state: GameState;
  readonly #moveSentences: Uint8Array[][];
  readonly #grid = new Grid();
  readonly #trace: TraceWriter;

  /** `moves` is `GAME_MOVES` or `PUZZLE_MOVES`. */
  constructor(outputs: Outputs, state: GameState, moves: Uint8Array[][]) {
    this.#outputs = outputs;
    this.#state = state;
    this.#moveSentences = moves;
    this.#trace = new TraceWriter(outputs.err, state.board);
  }

  /** Shows the start state, then the prompt. */
  start(news?: readonly News[]): void {
    this.#draw(STARTED);
    this.#announce(news);
    this.#finish({ kind: "restarted" });
  }

  /** Shows an outcome, then the prompt. */
  show(outcome: PuzzleOutcome): void {
    this.#describe(outcome);
    if (this.#state.goal) this.#announce(outcome.news);
    this.#finish(outcome);
  }

  prompt(): void {
    this.#outputs.out.bytes(PROMPT);
  }

  #announce(news: readonly News[] = []): void {
    for (const item of news) this.#say(newsSentence(item, this.#state));
  }

  #finish(outcome: PuzzleOutcome): void {
    const { out, err, watched } = this.#outputs;
    if (watched) out.flush();
    this.#trace.write(outcome);
    if (watched) err.flush();
    out.bytes(outcome.kind === "error" ? PROMPT : INVITATION);
  }

  #describe(outcome: PuzzleOutcome): void {
    const { out } = this.#outputs;
    switch (outcome.kind) {
      case "moved": {
        const way = DIRECTIONS.indexOf(outcome.direction);
        return this.#draw(
          this.#moveSentences[way][outcome.changed ? 1 : 0],
          outcome.changed,
        );
      }
      case "assigned":
        return this.#draw(ASSIGNED, outcome.changed);
      case "value":
        if (outcome.value === 0) return out.bytes(EMPTY);
        out.bytes(VALUES[outcome.cell]);
        return out.ascii(String(outcome.value), NEWLINE);
      case "named":
        return out.bytes(NAMED);
      case "error":
        return out.bytes(errorLine(errorMessage(outcome)));
      case "undone":
        return this.#draw(UNDONE);
      case "restarted":
        return this.#draw(RESTARTED);
      case "goal-set":
        return this.#say(goalSentence(this.#state, outcome.alreadyMet));
      case "unknown":
        this.#say(`The fewest moves for each value of ${outcome.place}:`);
        return out.line(answerText(outcome));
      default:
        return this.#say(answerText(outcome));
    }
  }

  #say(text: string): void {
    this.#outputs.out.line(`2048> ${text}`);
  }

  #draw(sentence: Uint8Array, changed = true): void {
    const { out } = this.#outputs;
    out.bytes(sentence);
    if (changed) this.#grid.update(this.#state.board.values);
    this.#grid.write(out);
  }
}
