/** `--pretty` as a running transcript: for a pipe, or a terminal with no cursor. */
import type { Move, Operation } from "../../game/rules.ts";
import { FAREWELL, GREETING } from "../../game/view.ts";
import { parseMove } from "../../puzzle/language/suggest.ts";
import { moveText } from "../../puzzle/moves.ts";
import { drawBoard } from "../../puzzle/views/pretty_board.ts";
import { type Reply, scoresOf } from "../../puzzle/views/pretty_view.ts";
import { shorten } from "../../text/quote.ts";
import type { Terminal } from "../terminal.ts";
import type { PrettySession } from "./pretty_session.ts";
import { obeyWord } from "./pretty_words.ts";

const PROMPT = "> ";

/** Plays to the end of the input, or until a person quits. */
export async function playPretty(
  terminal: Terminal,
  session: PrettySession,
  colour: boolean,
): Promise<void> {
  const { out, isTyped } = terminal;
  function show({ redraw, lines }: Reply): void {
    if (redraw) {
      out.text(drawBoard(session.state.board, colour));
      out.line(`  ${scoresOf(session.state).join("   ")}`);
    }
    for (const line of lines) out.line(line);
    out.text(PROMPT);
  }

  out.text(GREETING);
  for (const line of [...session.heading, ...session.opening]) out.line(line);
  show({ redraw: true, lines: [] });
  let operation: Operation = "ADD";
  for await (let line of terminal.lines()) {
    const move: Move | undefined = isTyped
      ? parseMove(line, operation)
      : undefined;
    if (move) [line, operation] = [moveText(move), move.operation];
    const reply = (isTyped && obeyWord(session, line)) || session.run(line);
    if (reply === "quit") break;
    // A line that nobody typed is shown as a terminal would have shown it.
    if (reply && !isTyped) out.line(shorten(line, 78));
    if (reply) show(reply);
    else if (isTyped) out.text(PROMPT);
  }
  out.text(FAREWELL);
}
