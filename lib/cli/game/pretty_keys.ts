/** `--pretty` in a terminal: arrow keys, and a board that is redrawn in place. */
import type { Key } from "node:readline";
import {
  type Direction,
  DIRECTIONS,
  inRows,
  type Move,
  type Operation,
  OPERATIONS,
} from "../../game/rules.ts";
import { moveText } from "../../puzzle/moves.ts";
import { OPERATION_SIGNS } from "../../puzzle/views/pretty_view.ts";
import { completeCommand } from "../../puzzle/language/complete.ts";
import { parseMove } from "../../puzzle/language/suggest.ts";
import { drawBoard } from "../../puzzle/views/pretty_board.ts";
import {
  ARROWS,
  type Reply,
  scoresOf,
} from "../../puzzle/views/pretty_view.ts";
import { type Completion, completionOf } from "../../text/completion.ts";
import { shorten } from "../../text/quote.ts";
import { fill, wrap } from "../../text/wrap.ts";
import { edit, type Listener } from "../editor.ts";
import type { PrettySession } from "./pretty_session.ts";
import { obeyWord, wordsOf } from "./pretty_words.ts";

const KEYS_HELP = [
  "Tab completes, Page Up recalls earlier lines, Ctrl-Z undoes, and Ctrl-C " +
  "stops a search or quits.",
];

/** Plays until the player quits. */
export function playByKeys(
  session: PrettySession,
  colour: boolean,
): Promise<void> {
  return edit(new Screen(session, colour));
}

/** A board that is too wide for the window is shown as bare numbers. */
function boardLines(
  board: PrettySession["state"]["board"],
  colour: boolean,
  width: number,
): string[] {
  const draw = (inColour: boolean): string[] =>
    drawBoard(board, inColour).trimEnd().split("\n");
  if (draw(false).every((line) => line.length <= width)) return draw(colour);
  const size = `${Math.max(...board.values)}`.length + 1;
  const cells = board.values.map((value) => `${value || "."}`.padStart(size));
  return inRows(cells).map((row) => row.join(""));
}

class Screen implements Listener {
  readonly controls = { z: "undo" };
  readonly #session: PrettySession;
  readonly #colour: boolean;
  #operation: Operation = "ADD";
  /** The last line, typed or keyed, and the answer to it. */
  #told: readonly string[];
  #hadAnswer = false;
  /** What is left of a solution, for as long as the player follows it. */
  #solution: readonly Move[] = [];
  /** What the last answer says after its moves. */
  #afterSolution: readonly string[] = [];

  constructor(session: PrettySession, colour: boolean) {
    this.#session = session;
    this.#colour = colour;
    this.#told = session.opening;
  }

  /** On a short screen the legend is left out first, and then the board's lines. */
  screen(width: number, height: number): string[] {
    const { heading, state } = this.#session;
    const prose = (lines: readonly string[]): string[] =>
      lines.flatMap((line) => wrap(line, width));
    const chosen = OPERATIONS.map((operation) => {
      const label = `${OPERATION_SIGNS[operation]} ${operation}`;
      return operation === this.#operation ? `[${label}]` : label;
    });
    const arrows = DIRECTIONS.map((way) =>
      `${ARROWS[way]} ${this.#moveTo(way)}`
    );
    const legend = [
      ...fill(arrows, "  ", width),
      ...prose([`Or type a command, or: ${wordsOf(this.#session).join(" ")}`]),
    ].map((line) => this.#colour ? `\x1b[2m${line}\x1b[0m` : line);
    const top = prose(heading);
    const board = boardLines(state.board, this.#colour, width);
    const bare = board.filter((line) => !line.includes("─"));
    const best = `Best tile: ${Math.max(...state.board.values)}`;
    const figures = [
      ...fill([...scoresOf(state), best], "   ", width),
      ...fill(chosen, "  ", width),
    ];
    const told = [
      ...this.#told.length > 0 ? prose(this.#told) : [""],
      ...fill(this.#solution.map(moveText), " ", width),
      ...prose(this.#afterSolution),
    ];
    return [
      [...top, ...board, ...figures, ...legend, ...told],
      [...top, ...board, ...figures, ...told],
      [...top, ...bare, ...figures, ...told],
      [...bare, ...figures, ...told],
    ].find(({ length }) => length <= height) ??
      [...bare, ...told].slice(-Math.max(height, 1));
  }

  complete(line: string): Completion {
    const { grammar, state } = this.#session;
    const command = completeCommand(line, grammar, state.board.names.flat());
    if (command.choices.length > 0) return command;
    return completionOf(line, 0, wordsOf(this.#session));
  }

  line(typed: string, followsAnother = false): boolean {
    if (typed.trim() === "") return true;
    const move = parseMove(typed, this.#operation);
    this.#operation = move?.operation ?? this.#operation;
    const text = move ? moveText(move) : typed;
    const reply = obeyWord(this.#session, text, KEYS_HELP) ??
      this.#session.run(text);
    if (reply === "quit") return false;
    this.#show(shorten(text, 70), reply, followsAnother);
    return true;
  }

  key({ name, sequence }: Key): boolean {
    const chosen = OPERATIONS.find((o) => OPERATION_SIGNS[o] === sequence);
    this.#operation = chosen ?? this.#operation;
    const direction = DIRECTIONS.find((way) => way.toLowerCase() === name);
    if (!direction) return chosen !== undefined;
    const command = this.#moveTo(direction);
    this.#show(`${ARROWS[direction]} ${command}`, this.#session.run(command));
    return true;
  }

  #moveTo(direction: Direction): string {
    return moveText({ operation: this.#operation, direction });
  }

  /** If several lines are pasted, each one that has an answer stays in view. */
  #show(echo: string, reply: Reply | undefined, followsAnother = false): void {
    const { lines = [], redraw = false, outcome, isOver } = reply ?? {};
    const solution = outcome?.kind === "solution" && outcome.solution;
    const moves = solution && solution.kind === "solved" ? solution.moves : [];
    // A solution's moves follow its first line, and are shown on a row of their own.
    const answer = moves.length > 0 ? lines.slice(0, 1) : lines;
    this.#afterSolution = moves.length > 0 ? lines.slice(1 + moves.length) : [];
    const earlier = this.#hadAnswer ? this.#told : this.#told.slice(0, -1);
    const kept = followsAnother ? earlier : [];
    const advice = isOver ? ["Type undo, new or quit."] : [];
    this.#told = [...kept, echo, ...answer, ...advice];
    this.#hadAnswer = answer.length > 0;
    if (moves.length > 0) this.#solution = moves;
    else if (redraw) {
      const [next, ...rest] = this.#solution;
      const made = reply?.move;
      const isFollowed = next && made && moveText(made) === moveText(next);
      this.#solution = isFollowed ? rest : [];
    }
  }
}
