/** Describes the two languages as data, for completion and suggestions. */
import { KEYWORDS } from "../../game/language/lexer.ts";
import { FIRST } from "../../game/language/parser.ts";
import type {
  Token as GameToken,
  TokenKind as GameTokenKind,
} from "../../game/language/token.ts";

/** The class of a word or mark, in either language. */
export type TokenKind = GameTokenKind | "GOAL" | "SOLVE" | "UNDO";

/** A word or mark of a line. */
export type Token = GameToken<TokenKind>;

/** One of the two languages: {@linkcode GAME_GRAMMAR} or {@linkcode PUZZLE_GRAMMAR}. */
export interface Grammar {
  /** The words that can never be a name. */
  readonly keywords: readonly Omit<Token, "column">[];
  /** Names that are keywords only where no name could stand. */
  readonly softKeywords: readonly string[];
  /** Whether `#` starts a comment. */
  readonly hasComments: boolean;
  /** The tokens with which each rule that has a choice can start. */
  readonly starts: Readonly<
    Record<"command" | "value" | "place", readonly TokenKind[]>
  >;
}

/** The assignment's language. */
export const GAME_GRAMMAR: Grammar = {
  keywords: [...KEYWORDS].map(([text, kind]) => ({ kind, text })),
  softKeywords: [],
  hasComments: false,
  starts: { ...FIRST, place: ["NUMBER"] },
};

const ADDED = ["GOAL", "SOLVE", "UNDO"] as const;

/** The same with goals, searches, comments, and names that stand for tiles. */
export const PUZZLE_GRAMMAR: Grammar = {
  keywords: [
    ...GAME_GRAMMAR.keywords,
    ...ADDED.map((kind) => ({ kind, text: kind })),
  ],
  softKeywords: ["HINT", "RESTART", "FOR"],
  hasComments: true,
  starts: {
    command: [...FIRST.command, ...ADDED],
    value: [...FIRST.value, "VARIABLE"],
    place: ["NUMBER", "VARIABLE"],
  },
};

/** The keywords of a kind. */
export function keywordsOf(kind: TokenKind): string[] {
  return PUZZLE_GRAMMAR.keywords.filter((keyword) => keyword.kind === kind)
    .map(({ text }) => text);
}
