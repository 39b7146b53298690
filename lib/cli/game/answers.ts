/** The read loop of the modes that add to the course's shell. */
import type { Tiles } from "../../game/board.ts";
import type { Outcome } from "../../game/interpreter.ts";
import { stateLine, traceLine } from "../../game/trace.ts";
import * as view from "../../game/view.ts";
import type { Lines, Terminal } from "../terminal.ts";
import { adviceFor } from "./shell.ts";

/** What is printed for one line, in this order. Only the trace goes to stderr. */
export interface Answer {
  readonly reply: string;
  readonly trace: string;
  readonly prompt: string;
}

/** Answers each line until the input ends. */
export async function readLoop(
  terminal: Terminal,
  lines: Lines,
  answer: (line: string) => Answer,
): Promise<void> {
  for await (const line of lines) {
    const { reply, trace, prompt } = answer(line);
    show(terminal, { reply: reply + adviceFor(terminal, line), trace, prompt });
  }
  terminal.out.text(view.FAREWELL);
}

export function show({ out, err }: Terminal, answer: Answer): void {
  out.text(answer.reply);
  err.text(answer.trace);
  out.text(answer.prompt);
}

export function startAnswer(board: Tiles): Answer {
  const reply = view.opening(board);
  return { reply, trace: stateLine(board), prompt: view.INVITATION };
}

export function answerTo(outcome: Outcome, board: Tiles): Answer {
  return {
    reply: view.reply(outcome, board),
    trace: traceLine(outcome, board),
    prompt: outcome.kind === "error" ? view.PROMPT : view.INVITATION,
  };
}
