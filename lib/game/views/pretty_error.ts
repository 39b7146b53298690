import { type CommandError, errorMessage } from "../language/errors.ts";
import { keywordsOf, type TokenKind } from "../language/lexer.ts";
import { list } from "../../text/english.ts";
import type { Line } from "../../text/lines.ts";
import { escape, quote, shorten } from "../../text/quote.ts";
import { widthOf } from "../../text/width.ts";
import { wrap } from "../../text/wrap.ts";
import { suggest } from "../language/suggest.ts";

/** How much of a long line is shown on each side of the mistake. */
const CONTEXT = 32;
const COLUMNS = 78;
const DESCRIPTIONS: Partial<Record<TokenKind, string>> = {
  NUMBER: "a number",
  VARIABLE: "a name",
  COMMA: "a comma",
  END: "a full stop",
  NEWLINE: "the end of the line",
};

/** The line with a caret under the mistake, its cause, and a suggestion. */
export function explainError(
  error: CommandError,
  line: Line,
  puzzle: boolean,
): string {
  if (line === null || error.reason === "empty-line") {
    return errorMessage(error);
  }
  const spaced = line.replaceAll("\t", " ");
  const at = error.at - 1;
  const start = Math.max(at - CONTEXT, 0);
  const before = (start > 0 ? "..." : "") + escape(spaced.slice(start, at));
  const suggestion = suggest(line, puzzle);
  return [
    `  ${before}${shorten(spaced.slice(at), CONTEXT)}`,
    `  ${" ".repeat(widthOf(before))}^`,
    ...wrap(cause(error), COLUMNS),
    ...(suggestion ? [`Did you mean: ${suggestion}`] : []),
  ].join("\n");
}

function cause(error: CommandError): string {
  if (error.reason === "no-full-stop") return "Expected a full stop.";
  if (error.reason !== "syntax") return errorMessage(error);
  const { expected, found } = error;
  const wanted = expected.flatMap((k) => DESCRIPTIONS[k] ?? keywordsOf(k));
  const seen = found.text ? quote(found.text) : DESCRIPTIONS.NEWLINE;
  return `Expected ${list(wanted, "or")}, but found ${seen}.`;
}
