/** The parts of the 2048 shell beside its read loop: the menu, and advice. */
import { RESERVED } from "../../game/language/lexer.ts";
import { parse } from "../../game/language/parser.ts";
import { menuAnswer, type Reading } from "../../game/rules.ts";
import * as view from "../../game/view.ts";
import { Failure } from "../failure.ts";
import type { Lines, Terminal } from "../terminal.ts";

/** The original takes these for syntax errors, and never says how to leave. */
const ASKS_THE_WAY_OUT = /^\s*(help|quit|exit|q)\s*\.?\s*$/i;
const END_KEY = Deno.build.os === "windows" ? "Ctrl-Z and Enter" : "Ctrl-D";
const WAY_OUT =
  `Type a command such as ADD LEFT. or press ${END_KEY} to leave.`;

/** One more line for a person, where the original's message is no help. */
export function adviceFor(
  { isTyped, isShown }: Terminal,
  line: string,
): string {
  if (!isTyped || !isShown) return "";
  if (ASKS_THE_WAY_OUT.test(line)) return view.say(WAY_OUT);
  const result = parse(line);
  if (result.kind !== "error" || result.reason !== "syntax") return "";
  const word = result.found.text.toUpperCase();
  const kind = RESERVED.get(word);
  if (!kind || !result.expected.includes(kind)) return "";
  return view.say(`Keywords are written in capitals, as in ${word}.`);
}

export async function askReading(
  { out }: Terminal,
  lines: Lines,
): Promise<Reading> {
  out.text(view.MENU);
  for (let line = await lines.next(); !line.done; line = await lines.next()) {
    const reading = menuAnswer(line.value);
    if (reading) return reading;
    out.text(view.MENU_AGAIN);
  }
  out.line();
  throw new Failure(
    "the input ended at the A/B menu: start it with a line A or B, or pass --subtract",
  );
}
