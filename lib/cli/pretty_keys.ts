/** `--pretty` in a terminal: arrow keys, and a board that is redrawn in place. */
import type { Key } from "node:readline";
import { completeCommand } from "../game/language/complete.ts";
import {
  DIRECTIONS,
  moveText,
  type Operation,
  OPERATION_SIGNS,
  OPERATIONS,
} from "../game/rules.ts";
import { drawBoard } from "../game/views/pretty_board.ts";
import { type Reply, scoresOf } from "../game/views/pretty_view.ts";
import { type Completion, completionOf } from "../text/completion.ts";
import { shorten } from "../text/quote.ts";
import { fill, wrap } from "../text/wrap.ts";
import { edit, type Listener } from "./editor.ts";
import type { PrettySession } from "./pretty_session.ts";
import { obeyWord, wordsOf } from "./pretty_words.ts";

const ARROWS = { LEFT: "←", RIGHT: "→", UP: "↑", DOWN: "↓" };
const KEYS_HELP = [
  "Tab completes, Page Up recalls earlier lines, and Ctrl-Z undoes.",
];

/** Plays until the player quits. */
export function playByKeys(
  session: PrettySession,
  colour: boolean,
): Promise<void> {
  return edit(new Screen(session, colour));
}

class Screen implements Listener {
  readonly #session: PrettySession;
  readonly #colour: boolean;
  #operation: Operation = "ADD";
  /** The last line, typed or keyed, and the answer to it. */
  #echo = "";
  #answer: readonly string[];

  constructor(session: PrettySession, colour: boolean) {
    this.#session = session;
    this.#colour = colour;
    this.#answer = session.opening;
  }

  screen(width: number): string[] {
    const { heading, state } = this.#session;
    const best = `Best tile: ${Math.max(...state.board.values)}`;
    const chosen = OPERATIONS.map((operation) => {
      const label = `${OPERATION_SIGNS[operation]} ${operation}`;
      return operation === this.#operation ? `[${label}]` : label;
    });
    const arrows = DIRECTIONS.map((direction) =>
      `${ARROWS[direction]} ${
        moveText({ operation: this.#operation, direction })
      }`
    );
    const prose = (lines: readonly string[]): string[] =>
      lines.flatMap((line) => wrap(line, width));
    return [
      ...prose(heading),
      ...drawBoard(state.board, this.#colour).trimEnd().split("\n"),
      ...fill([...scoresOf(state), best], "   ", width),
      ...fill(chosen, "  ", width),
      ...[
        ...fill(arrows, "  ", width),
        ...prose([
          `Or type a command, or: ${wordsOf(this.#session).join(" ")}`,
        ]),
      ].map((line) => this.#colour ? `\x1b[2m${line}\x1b[0m` : line),
      ...this.#echo ? prose([this.#echo]) : [""],
      ...prose(this.#answer),
    ];
  }

  complete(line: string): Completion {
    const { grammar, state } = this.#session;
    const command = completeCommand(line, grammar, state.board.names.flat());
    if (command.choices.length > 0) return command;
    return completionOf(line, 0, wordsOf(this.#session));
  }

  line(text: string): boolean {
    if (text.trim() === "") return true;
    const reply = obeyWord(this.#session, text, KEYS_HELP) ??
      this.#session.run(text);
    if (reply === "quit") return false;
    this.#show(shorten(text, 70), reply);
    return true;
  }

  key({ name, ctrl, sequence }: Key): boolean {
    if (ctrl && name === "z") return this.line("undo");
    const chosen = OPERATIONS.find((o) => OPERATION_SIGNS[o] === sequence);
    const operation = this.#operation = chosen ?? this.#operation;
    const direction = DIRECTIONS.find((way) => way.toLowerCase() === name);
    if (!direction) return chosen !== undefined;
    const command = moveText({ operation, direction });
    this.#show(`${ARROWS[direction]} ${command}`, this.#session.run(command));
    return true;
  }

  #show(echo: string, reply: Reply | undefined): void {
    this.#echo = echo;
    this.#answer = reply?.lines ?? [];
  }
}
