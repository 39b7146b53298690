/** The first phase: a line becomes tokens. It never fails. */
import { GAME_GRAMMAR, type Grammar } from "./grammar.ts";
import type { Token, TokenKind } from "./token.ts";

const TAB = 0x09;
const SPACE = 0x20;
const COMMA = 0x2c;
const STOP = 0x2e;

/**
 * Splits one line into tokens, of which the last is always NEWLINE.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { tokenize } from "@parlor/parlor";
 *
 * assertEquals(
 *   tokenize("ADD LEFT.").map(({ kind }) => kind),
 *   ["OPERATION", "DIRECTION", "END", "NEWLINE"],
 * );
 * ```
 */
export function tokenize(
  line: string,
  grammar: Grammar = GAME_GRAMMAR,
): Token[] {
  // Several lines given as one must not pass for one comment.
  const takesComment = grammar.hasComments && !line.trimEnd().includes("\n");
  const source = takesComment ? line.split("#", 1)[0] : line;
  const tokens: Token[] = [];
  let at = 0;
  while (at < source.length) {
    const code = source.charCodeAt(at);
    const column = at + 1;
    if (!endsWord(code)) {
      const word = wordAt(source, at, grammar);
      tokens.push(word);
      at += word.text.length;
      continue;
    }
    if (code === COMMA) tokens.push({ kind: "COMMA", text: ",", column });
    if (code === STOP) tokens.push({ kind: "END", text: ".", column });
    at++;
  }
  tokens.push({ kind: "NEWLINE", text: "", column: at + 1 });
  return tokens;
}

/** A word is classed whole: `7TO` is one OTHER, not a NUMBER and a TO. */
function wordAt(source: string, start: number, { keywords }: Grammar): Token {
  let kind = kindOf(source.charCodeAt(start));
  let end = start + 1;
  for (; end < source.length && !endsWord(source.charCodeAt(end)); end++) {
    if (kindOf(source.charCodeAt(end)) !== kind) kind = "OTHER";
  }
  const text = source.slice(start, end);
  const column = start + 1;
  const keyword = kind === "VARIABLE" && keywords.find((k) => k.text === text);
  if (keyword) return { kind: keyword.kind, text: keyword.text, column };
  return { kind, text, column };
}

function endsWord(code: number): boolean {
  return code === SPACE || code === TAB || code === COMMA || code === STOP;
}

function kindOf(code: number): TokenKind {
  if (code >= 0x30 && code <= 0x39) return "NUMBER";
  const lower = code | 0x20;
  return lower >= 0x61 && lower <= 0x7a ? "VARIABLE" : "OTHER";
}
