/** Runs a line's commands in order, and remembers questions and the last command. */
import { type Intent, refuse } from "./intent.ts";
import type { AdventureOutcome } from "./outcome.ts";
import { firstCommand } from "./sentences.ts";
import { splitVerb } from "./verbs.ts";

/** What the queue needs of a game. */
export interface Commands {
  /** The names that may have a full stop or a "then" in them. */
  names(): readonly string[];
  intentOf(command: string): Intent;
  carryOut(intent: Intent): AdventureOutcome[];
}

export class CommandQueue {
  readonly #game: Commands;
  /** The commands of a line that wait for an answer or a restore. */
  #rest = "";
  #answer: Intent["answer"];
  /** For `again`: the last command, followed by the answers to its questions. */
  #last: string[] = [];

  constructor(game: Commands) {
    this.#game = game;
  }

  /** The command and the answers that led to a question, while it is open. */
  get asked(): readonly string[] | undefined {
    return this.#answer && [...this.#last];
  }

  run(line: string): AdventureOutcome[] {
    const [first, rest] = firstCommand(line, this.#game.names);
    const answered = this.#answer?.(first);
    if (answered) this.#last.push(first);
    this.#rest = answered ? `${this.#rest}. ${rest}` : line;
    return this.resume(answered);
  }

  /** Drops a question that has not been answered, and the commands that wait for it. */
  forgetQuestion(): void {
    if (this.#answer) this.clear();
  }

  /** Drops the commands that wait. */
  clear(): void {
    [this.#answer, this.#rest] = [undefined, ""];
  }

  /** Carries out an answer, if there is one, and then the waiting commands. */
  resume(answered?: Intent): AdventureOutcome[] {
    const all: AdventureOutcome[] = [];
    while (answered || this.#rest !== "") {
      const intent = answered ?? this.#nextIntent();
      answered = undefined;
      this.#answer = intent.answer;
      const outcomes = this.#game.carryOut(intent);
      all.push(...outcomes);
      if (this.#answer || outcomes.at(-1)?.kind === "restore") break;
      if (outcomes.some(endsLine)) this.#rest = "";
    }
    return all;
  }

  #nextIntent(): Intent {
    const [command, rest] = firstCommand(this.#rest, this.#game.names);
    this.#rest = rest;
    if (command === "") return {};
    if (splitVerb(command)?.join("") === "again") return this.#again();
    const intent = this.#game.intentOf(command);
    const [first] = intent.outcomes ?? [];
    if (first?.kind !== "refused" || first.reason !== "not-understood") {
      this.#last = [command];
    }
    return intent;
  }

  #again(): Intent {
    const [command, ...answers] = this.#last;
    if (command === undefined) return refuse("nothing-to-repeat");
    return answers.reduce(
      (intent, text) => intent.answer?.(text) ?? intent,
      this.#game.intentOf(command),
    );
  }
}

function endsLine(outcome: AdventureOutcome): boolean {
  return ["refused", "died", "lost", "won", "quit"].includes(outcome.kind) ||
    (outcome.kind === "took" && outcome.isFull);
}
