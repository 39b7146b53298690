import { DIRECTIONS, OPERATIONS } from "../rules.ts";

/** The class of a word or mark. The names appear in error messages. */
export type TokenKind =
  | "OPERATION"
  | "DIRECTION"
  | "ASSIGN"
  | "TO"
  | "VAR"
  | "IS"
  | "VALUE"
  | "IN"
  | "GOAL"
  | "SOLVE"
  | "UNDO"
  | "NUMBER"
  | "VARIABLE"
  | "OTHER"
  | "COMMA"
  | "END"
  | "NEWLINE";

/** A word or mark of a line. */
export interface Token {
  /** Its class. */
  readonly kind: TokenKind;
  /** As it was written; empty for NEWLINE. */
  readonly text: string;
  /** Where it starts, from 1, in UTF-16 code units. */
  readonly column: number;
}

interface Keyword {
  readonly kind: TokenKind;
  readonly text: string;
}

const KEYWORDS: readonly Keyword[] = [
  ...OPERATIONS.map((text): Keyword => ({ kind: "OPERATION", text })),
  ...DIRECTIONS.map((text): Keyword => ({ kind: "DIRECTION", text })),
  ...(["ASSIGN", "TO", "VAR", "IS", "VALUE", "IN"] as const)
    .map((text): Keyword => ({ kind: text, text })),
];
const PUZZLE_KEYWORDS: readonly Keyword[] = [
  ...KEYWORDS,
  ...(["GOAL", "SOLVE", "UNDO"] as const).map((text) => ({ kind: text, text })),
];

/** The keywords of a kind. */
export function keywordsOf(kind: TokenKind): string[] {
  return PUZZLE_KEYWORDS.filter((k) => k.kind === kind).map((k) => k.text);
}

const TAB = 0x09;
const SPACE = 0x20;
const COMMA = 0x2c;
const STOP = 0x2e;

function endsWord(code: number): boolean {
  return code === SPACE || code === TAB || code === COMMA || code === STOP;
}

function kindOf(code: number): TokenKind {
  if (code >= 0x30 && code <= 0x39) return "NUMBER";
  const lower = code | 0x20;
  return lower >= 0x61 && lower <= 0x7a ? "VARIABLE" : "OTHER";
}

/**
 * Splits one line into tokens, of which the last is always NEWLINE. A puzzle
 * has three more keywords, and comments.
 */
export function tokenize(written: string, puzzle = false): Token[] {
  const line = puzzle ? written.split("#", 1)[0] : written;
  const keywords = puzzle ? PUZZLE_KEYWORDS : KEYWORDS;
  const tokens: Token[] = [];
  let at = 0;
  while (at < line.length) {
    const code = line.charCodeAt(at);
    const column = at + 1;
    if (!endsWord(code)) {
      const word = wordAt(line, at, keywords);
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
function wordAt(
  line: string,
  start: number,
  keywords: readonly Keyword[],
): Token {
  let kind = kindOf(line.charCodeAt(start));
  let end = start + 1;
  for (; end < line.length && !endsWord(line.charCodeAt(end)); end++) {
    if (kindOf(line.charCodeAt(end)) !== kind) kind = "OTHER";
  }
  const text = line.slice(start, end);
  const column = start + 1;
  const keyword = kind === "VARIABLE"
    ? keywords.find((k) => k.text === text)
    : undefined;
  if (keyword) return { kind: keyword.kind, text: keyword.text, column };
  return { kind, text, column };
}
