/** The original's two streams: sentences on stdout, the trace on stderr. */
import { encode, type Outputs } from "../../text/output.ts";
import { type GameState, newsSentence } from "../goal.ts";
import { errorMessage } from "../language/errors.ts";
import type { News, Outcome } from "../outcome.ts";
import { ALL_CELLS, cellLabel, DIRECTIONS } from "../rules.ts";
import { Grid } from "./grid.ts";
import { StateWriter } from "./state_writer.ts";
import { traceNumber } from "./trace.ts";

export const GREETING = "2048> Hi, I am the 2048-game Engine.";
export const MENU =
  "2048> Two interpretation of SUBTRACT operation in the game are possible:\n" +
  '\t"SUBTRACT LEFT" ON [4,2,2,4] generates:\n' +
  "\t A.[4,0,4,0]\t\tB.[4,4,0,0]\n" +
  "Please choose the implementation you want to follow (A/B):";
export const MENU_AGAIN =
  "Invalid Entry. Valid Options are A or B. Please enter again:";
export const FAREWELL = "\n2048> Thanks for playing!";

// What is printed at nearly every line is encoded only once.
const PROMPT = encode("----> ");
const INVITATION = encode("2048> Please type a command.\n----> ");
const ASSIGNED = beforeGrid("Thanks, value assigned.");
const NAMED = encode("2048> Thanks, naming done.\n");
const EMPTY = encode("2048> The tile is empty, i.e., value is 0.\n");
const VALUE_AT = ALL_CELLS.map(cellLabel)
  .map((label) => encode(`The value at position ${label} is: `));
const NEWLINE = 0x0a;
const MOST_REMEMBERED = 100;

export function beforeGrid(sentence: string): Uint8Array {
  return encode(`2048> ${sentence}\n2048> The current state is:\n`);
}

/** For each direction, the sentence that confirms a move and ends in `remark`. */
export function moveSentences(remark: string): Uint8Array[] {
  return DIRECTIONS.map((way) =>
    beforeGrid(`Thanks, ${way.toLowerCase()} move done.${remark}`)
  );
}

export class PlainView {
  protected readonly moved = moveSentences(" Random tile added.");
  protected readonly unmoved = moveSentences(
    " No change in board state. Hence, no random tile added.",
  );
  readonly #grid = new Grid();
  readonly #said = new Map<string, Uint8Array>();
  readonly #stateWriter: StateWriter;

  constructor(
    protected readonly outputs: Outputs,
    protected readonly state: GameState,
  ) {
    this.#stateWriter = new StateWriter(outputs.err, state.board);
  }

  /** Shows the start state, then the prompt. */
  start(hasWon = false): void {
    this.draw(encode("2048> The start state is:\n"));
    if (hasWon) this.#announce(["goal-reached"]);
    this.finish(undefined, true);
  }

  /** Shows an outcome, then the prompt. */
  show(outcome: Outcome): void {
    this.#describe(outcome);
    if (this.state.goal) this.#announce(outcome.news);
    this.finish(traceNumber(outcome), outcome.kind !== "error");
  }

  prompt(): void {
    this.outputs.out.bytes(PROMPT);
  }

  #describe(outcome: Outcome): void {
    const { out } = this.outputs;
    switch (outcome.kind) {
      case "moved": {
        const sentences = outcome.changed ? this.moved : this.unmoved;
        return this.draw(sentences[DIRECTIONS.indexOf(outcome.direction)]);
      }
      case "assigned":
        return this.draw(ASSIGNED);
      case "named":
        return out.bytes(NAMED);
      case "value":
        if (outcome.value === 0) return out.bytes(EMPTY);
        out.bytes(VALUE_AT[outcome.cell]);
        out.ascii(String(outcome.value));
        return out.byte(NEWLINE);
      case "error":
        return this.say(errorMessage(outcome));
    }
  }

  #announce(news: readonly News[] = []): void {
    for (const item of news) this.say(newsSentence(item, this.state));
  }

  protected say(text: string): void {
    // The same few errors come again and again, so each is encoded only once.
    if (this.#said.size > MOST_REMEMBERED) this.#said.clear();
    let bytes = this.#said.get(text);
    if (!bytes) this.#said.set(text, bytes = encode(`2048> ${text}\n`));
    this.outputs.out.bytes(bytes);
  }

  protected draw(sentence: Uint8Array): void {
    this.outputs.out.bytes(sentence);
    this.outputs.out.bytes(this.#grid.draw(this.state.board.values));
  }

  /** Writes the line of trace, which is a number or the state, and a prompt. */
  protected finish(number: number | undefined, succeeded: boolean): void {
    const { out, err, watched } = this.outputs;
    if (watched) out.flush();
    if (number === undefined) this.#stateWriter.write();
    else {
      err.ascii(String(number));
      err.byte(NEWLINE);
    }
    if (watched) err.flush();
    out.bytes(succeeded ? INVITATION : PROMPT);
  }
}
