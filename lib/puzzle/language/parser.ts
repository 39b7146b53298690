/** The puzzle language, as an extension of the game's lexer and parser. */
import type { Command, Place, Value } from "../../game/language/ast.ts";
import { tokenize as tokenizeGame } from "../../game/language/lexer.ts";
import { catchError, Parser } from "../../game/language/parser.ts";
import { isTooLong, type Line } from "../../text/lines.ts";
import { type CommandError, commandError } from "./errors.ts";
import { GAME_GRAMMAR, type Grammar, type Token } from "./grammar.ts";
import type * as game from "../../game/language/token.ts";

/** One line of a puzzle. */
export type PuzzleCommand =
  | Command
  | Readonly<
    | { kind: "goal"; value: Value; place?: Place; at: number }
    | { kind: "solve"; at: number }
    | { kind: "solve-for"; place: Place; at: number }
    | { kind: "hint"; at: number }
    | { kind: "undo"; at: number }
    | { kind: "restart"; at: number }
  >;

/**
 * Splits one line into tokens. The last one is always NEWLINE.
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
  { keywords, hasComments }: Grammar = GAME_GRAMMAR,
): Token[] {
  // If several lines are given as one, a comment must not hide the later ones.
  const takesComment = hasComments && !line.trimEnd().includes("\n");
  return tokenizeGame(takesComment ? line.split("#", 1)[0] : line).map(
    (token) => {
      const keyword = token.kind === "VARIABLE" &&
        keywords.find(({ text }) => text === token.text);
      return keyword ? { ...token, kind: keyword.kind } : token;
    },
  );
}

/**
 * Parses one line of the game. A mistake is returned, not thrown.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { parse, PUZZLE_GRAMMAR } from "@parlor/parlor";
 *
 * assertEquals(parse("VALUE IN 1,2."), {
 *   kind: "query",
 *   place: { kind: "cell", row: 1, column: 2, at: 10 },
 *   at: 1,
 * });
 * assertEquals(parse("GOAL 8.").kind, "error");
 * assertEquals(parse("GOAL 8.", PUZZLE_GRAMMAR).kind, "goal");
 * ```
 */
export function parse(line: string | null): Command | CommandError;
/** Parses one line of either language. Null stands for a line over the limit. */
export function parse(
  line: string | null,
  grammar: Grammar,
): PuzzleCommand | CommandError;
export function parse(
  line: Line,
  grammar = GAME_GRAMMAR,
): PuzzleCommand | CommandError {
  if (line === null || isTooLong(line)) return commandError("long-line", 1);
  const parser = new PuzzleParser(tokenize(line, grammar), grammar);
  return catchError(() => parser.puzzleLine());
}

/** It allows each addition only if `grammar` has it. */
class PuzzleParser extends Parser {
  readonly #grammar: Grammar;

  constructor(tokens: readonly Token[], grammar: Grammar) {
    // The game's rules treat a kind that they don't know as any other wrong one.
    super(tokens as game.Token[]);
    this.#grammar = grammar;
  }

  /** line = ( command | goal | solve | "HINT" | "RESTART" | "UNDO" ) "." NEWLINE */
  puzzleLine(): PuzzleCommand {
    const command = this.#addedCommand();
    if (!command) return this.line();
    this.requireFullStop();
    this.expect("END");
    this.expect("NEWLINE");
    return command;
  }

  #addedCommand(): PuzzleCommand | undefined {
    const { kind, column: at } = this.peek() as Token;
    if (kind === "NEWLINE") return undefined;
    // A soft keyword is a VARIABLE, so it must be taken before the start is checked.
    if (["END", "NEWLINE"].includes(this.peek(1).kind)) {
      if (this.#takeSoftKeyword("HINT")) return { kind: "hint", at };
      if (this.#takeSoftKeyword("RESTART")) return { kind: "restart", at };
    }
    this.#requireStartOf("command");
    if (kind === "GOAL") return this.#goal();
    if (kind === "SOLVE") return this.#solve();
    if (kind === "UNDO") return { kind: "undo", at: this.advance().column };
  }

  /** goal = "GOAL" value [ "IN" cell ] */
  #goal(): PuzzleCommand {
    const at = this.advance().column;
    const value = this.value();
    if (!this.check("NEWLINE")) this.require(["IN", "END"]);
    if (!this.check("IN")) return { kind: "goal", value, at };
    this.advance();
    return { kind: "goal", value, place: this.cell(), at };
  }

  /** solve = "SOLVE" [ "FOR" cell ] */
  #solve(): PuzzleCommand {
    const at = this.advance().column;
    if (!this.#takeSoftKeyword("FOR")) return { kind: "solve", at };
    return { kind: "solve-for", place: this.cell(), at };
  }

  /** value = NUMBER | query | VARIABLE */
  protected override value(): Value {
    this.#requireStartOf("value");
    return this.check("VARIABLE") ? this.name() : super.value();
  }

  /** cell = NUMBER "," NUMBER | VARIABLE */
  protected override cell(): Place {
    this.#requireStartOf("place");
    return this.check("VARIABLE") ? this.name() : super.cell();
  }

  #requireStartOf(rule: keyof Grammar["starts"]): void {
    this.require(this.#grammar.starts[rule] as game.TokenKind[]);
  }

  #takeSoftKeyword(word: string): boolean {
    const isThere = this.peek().text === word &&
      this.#grammar.softKeywords.includes(word);
    if (isThere) this.advance();
    return isThere;
  }
}
