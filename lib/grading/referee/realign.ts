import { type Entry, runsTogether } from "./entries.ts";
import type { Lookahead } from "./lookahead.ts";
import type { Step } from "./script.ts";
import type { State } from "./state.ts";
import type { Umpire } from "./umpire.ts";

/** How to go on after a fault: what it covers, and the board after it. */
export interface Resumption {
  readonly steps: number;
  readonly entries: number;
  readonly state: State | undefined;
}

/** The most lines in a row that are recognised as extra, or as missing. */
const MOST_SLIP = 16;
const MOST_REPLACED = 1000;
const WINDOW = 64;
/** This many right lines, `-1` aside, show that commands and lines are in step. */
const PROOF = 3;
/** After this many fruitless searches in a row, only every such fault gets one. */
const PATIENCE = 32;

/**
 * Decides whether a faulty line is a wrong answer, an extra line, or the answer
 * to a later command. Otherwise one stray line would make all the rest faults.
 */
export class Realigner {
  readonly #umpire: Umpire;
  readonly #steps: Lookahead<Step>;
  readonly #entries: Lookahead<Entry>;
  #fruitless = 0;

  constructor(
    umpire: Umpire,
    steps: Lookahead<Step>,
    entries: Lookahead<Entry>,
  ) {
    this.#umpire = umpire;
    this.#steps = steps;
    this.#entries = entries;
  }

  /** Undefined if the rest of the trace can't be matched to the commands. */
  resume(before: State | undefined, entry: Entry): Resumption | undefined {
    if (entry.kind === "text") return this.#afterText(before, entry);
    const state = entry.kind === "state" ? entry.state : before;
    const wrongAnswer = { steps: 1, entries: 1, state };
    const patient = this.#fruitless < PATIENCE ||
      this.#fruitless % PATIENCE === 0;
    const found = this.#score(wrongAnswer) >= PROOF
      ? wrongAnswer
      : patient && this.#findSlip(before);
    this.#fruitless = found ? 0 : this.#fruitless + 1;
    return found || wrongAnswer;
  }

  #findSlip(before: State | undefined): Resumption | undefined {
    for (let count = 1; count <= MOST_SLIP; count++) {
      const extra = { steps: 0, entries: count, state: before };
      const found = [extra, this.#unanswered(before, count, 0)]
        .find((slip) => this.#isPossible(slip) && this.#score(slip) >= PROOF);
      if (found) return found;
    }
  }

  /** Other text stands beside the answers, or in place of some. */
  #afterText(
    before: State | undefined,
    { text, lines }: Entry & { kind: "text" },
  ): Resumption | undefined {
    const joined = runsTogether(text);
    const { choice, score } = [
      0,
      Math.min(lines, MOST_REPLACED),
      joined ? 2 : 1,
    ]
      .map((count) => this.#unanswered(before, count, 1))
      .map((choice) => ({ choice, score: this.#score(choice, 0.01) }))
      .reduce((best, other) => other.score > best.score ? other : best);
    const hopeless = (joined || text?.includes("\0")) && score < PROOF;
    return hopeless ? undefined : choice;
  }

  /** The board stays known only if the skipped commands can't have changed it. */
  #unanswered(
    before: State | undefined,
    steps: number,
    entries: number,
  ): Resumption {
    for (let i = 0; i < steps; i++) {
      const kind = this.#steps.peek(i)?.command?.kind;
      if (kind !== "error" && kind !== "query") {
        return { steps, entries, state: undefined };
      }
    }
    return { steps, entries, state: before };
  }

  #isPossible({ steps, entries }: Resumption): boolean {
    const last = steps
      ? this.#steps.peek(steps - 1)
      : this.#entries.peek(entries - 1);
    return last !== undefined;
  }

  /** The right lines that follow. A `-1` fits too many places to count much. */
  #score({ steps, entries, state }: Resumption, errorWeight = 0): number {
    let score = 0;
    for (let i = 0; i < WINDOW && score < PROOF; i++) {
      const step = this.#steps.peek(steps + i);
      const entry = this.#entries.peek(entries + i);
      if (!step || !entry) return !step && !entry ? PROOF : score;
      const wanted = this.#umpire.expect(state, step);
      if (this.#umpire.fault(state, step, wanted, entry)) break;
      if (wanted?.kind === "error") score += errorWeight;
      else if (state || !wanted) score++;
      if (entry.kind === "state") state = entry.state;
    }
    return Math.min(score, PROOF);
  }
}
