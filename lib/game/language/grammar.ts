/** All that sets the language of puzzles apart from the game's, as data. */
import { DIRECTIONS, OPERATIONS } from "../rules.ts";
import type { TokenKind } from "./token.ts";

/** One of the two languages: {@linkcode GAME_GRAMMAR} or {@linkcode PUZZLE_GRAMMAR}. */
export interface Grammar {
  /** The words that can never be a name. */
  readonly keywords: readonly {
    readonly kind: TokenKind;
    readonly text: string;
  }[];
  /** Names that are keywords only where no name could stand. */
  readonly softKeywords: readonly string[];
  /** Whether `#` starts a comment. */
  readonly hasComments: boolean;
  /** The tokens with which each rule that has a choice can start. */
  readonly starts: Readonly<
    Record<"command" | "value" | "place", readonly TokenKind[]>
  >;
}

function ownKinds(...kinds: TokenKind[]): Grammar["keywords"] {
  return kinds.map((kind) => ({ kind, text: kind }));
}

/** The assignment's language. */
export const GAME_GRAMMAR: Grammar = {
  keywords: [
    ...OPERATIONS.map((text) => ({ kind: "OPERATION" as const, text })),
    ...DIRECTIONS.map((text) => ({ kind: "DIRECTION" as const, text })),
    ...ownKinds("ASSIGN", "TO", "VAR", "IS", "VALUE", "IN"),
  ],
  softKeywords: [],
  hasComments: false,
  starts: {
    command: ["OPERATION", "ASSIGN", "VAR", "VALUE"],
    value: ["NUMBER", "VALUE"],
    place: ["NUMBER"],
  },
};

/** The same with goals, searches, comments, and names that stand for tiles. */
export const PUZZLE_GRAMMAR: Grammar = {
  keywords: [...GAME_GRAMMAR.keywords, ...ownKinds("GOAL", "SOLVE", "UNDO")],
  softKeywords: ["HINT", "RESTART", "FOR"],
  hasComments: true,
  starts: {
    command: [...GAME_GRAMMAR.starts.command, "GOAL", "SOLVE", "UNDO"],
    value: [...GAME_GRAMMAR.starts.value, "VARIABLE"],
    place: [...GAME_GRAMMAR.starts.place, "VARIABLE"],
  },
};

/** The keywords of a kind. */
export function keywordsOf(kind: TokenKind): string[] {
  return PUZZLE_GRAMMAR.keywords.filter((keyword) => keyword.kind === kind)
    .map(({ text }) => text);
}
