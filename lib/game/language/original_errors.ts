/**
 * The original program has a message of its own for four kinds of syntax error.
 * Its odd choices of when to use them are all here, apart from the grammar.
 */
import { type CommandError, commandError } from "./errors.ts";
import type { Token } from "./token.ts";
import type { UnexpectedToken } from "./token_reader.ts";

/** Whether the original takes this token for a name, even if for a bad one. */
export function isWord({ kind }: Token): boolean {
  return !["NUMBER", "COMMA", "END", "NEWLINE"].includes(kind);
}

/** For a VAR whose name is a keyword, or is not all letters. */
export function nameError([first, name]: Token[]): CommandError | undefined {
  if (first.kind !== "VAR" || name.kind === "VARIABLE" || !isWord(name)) return;
  const reason = name.kind === "OTHER" ? "malformed-name" : "keyword-as-name";
  return commandError(reason, name.column);
}

/** For a line at one of whose tokens the parser stopped. */
export function syntaxError(
  tokens: Token[],
  { found, expected }: UnexpectedToken,
): CommandError {
  const [first, second] = tokens;
  if (first.kind === "NEWLINE") return commandError("empty-line", 1);
  // A missing full stop is not named after a bad name or an ASSIGN VALUE IN.
  const isCopy = first.kind === "ASSIGN" && second.kind === "VALUE";
  const lacksFullStop = found.kind === "NEWLINE" && expected.includes("END");
  if (lacksFullStop && !nameError(tokens) && !isCopy) {
    return commandError("no-full-stop", found.column);
  }
  return { kind: "error", at: found.column, reason: "syntax", found, expected };
}
