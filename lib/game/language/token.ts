/** What the lexer hands to the parser. */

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
