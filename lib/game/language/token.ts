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
  | "NUMBER"
  | "VARIABLE"
  | "OTHER"
  | "COMMA"
  | "END"
  | "NEWLINE";

/** A word or mark of a line. */
export interface Token<Kind = TokenKind> {
  /** The class that the lexer put it in. */
  readonly kind: Kind;
  /** The characters as they were written. It is empty for NEWLINE. */
  readonly text: string;
  /** The column at which it starts, from 1, in UTF-16 code units. */
  readonly column: number;
}
