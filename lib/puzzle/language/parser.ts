/** The puzzle language, as an extension of the game's lexer and parser. */
import type { Command } from "../../game/language/ast.ts";
import type { CommandError as GameError } from "../../game/language/errors.ts";
import { tokenize as tokenizeGame } from "../../game/language/lexer.ts";
import { nameError, syntaxError } from "../../game/language/original_errors.ts";
import { parse as parseGame, Parser } from "../../game/language/parser.ts";
import type * as game from "../../game/language/token.ts";
import { UnexpectedToken } from "../../game/language/token_reader.ts";
import { isTooLong, withoutEnding } from "../../text/lines.ts";
import type { Operand, Place, PuzzleCommand } from "./ast.ts";
import { type CommandError, commandError } from "./errors.ts";
import {
  GAME_GRAMMAR,
  type Grammar,
  PUZZLE_GRAMMAR,
  type Token,
  type TokenKind,
} from "./grammar.ts";

const FIRST_TOKENS = [
  "OPERATION",
  "ASSIGN",
  "VAR",
  "VALUE",
  "GOAL",
  "SOLVE",
  "UNDO",
] as const;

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
export function parse(line: string): Command | GameError;
/** Parses one line of either language. */
export function parse(
  line: string,
  grammar: Grammar,
): Command | PuzzleCommand | CommandError;
export function parse(
  line: string,
  grammar = GAME_GRAMMAR,
): Command | PuzzleCommand | CommandError {
  return grammar === GAME_GRAMMAR ? parseGame(line) : parsePuzzleLine(line);
}

export function parsePuzzleLine(text: string): PuzzleCommand | CommandError {
  const line = withoutEnding(text);
  if (isTooLong(line)) return commandError("long-line", 1);
  // The game's rules treat a kind that they don't know as any other wrong one.
  const tokens = tokenize(line, PUZZLE_GRAMMAR) as game.Token[];
  // HINT and RESTART are names, unless they are all of the command.
  const isAlone = ["END", "NEWLINE"].includes(tokens[1]?.kind);
  try {
    const command = new PuzzleParser(tokens).puzzleLine(isAlone);
    return nameError(tokens) ?? command;
  } catch (error) {
    if (error instanceof UnexpectedToken) return syntaxError(tokens, error);
    throw error;
  }
}

class PuzzleParser extends Parser {
  /** line = ( command | "HINT" | "RESTART" ) "." NEWLINE */
  puzzleLine(isOneWord: boolean): PuzzleCommand {
    const at = this.peek().column;
    const command: PuzzleCommand = isOneWord && this.#takes("HINT")
      ? { kind: "hint", at }
      : isOneWord && this.#takes("RESTART")
      ? { kind: "restart", at }
      : this.#command();
    this.expect("END");
    this.expect("NEWLINE");
    return command;
  }

  /** command = move | assign | var | query | goal | solve | "UNDO" */
  #command(): PuzzleCommand {
    const at = this.peek().column;
    const first = this.#nextIsOneOf(FIRST_TOKENS);
    if (first === "OPERATION") return this.move() as PuzzleCommand;
    if (first === "VALUE") return this.#query();
    this.expect(first as game.TokenKind);
    switch (first) {
      case "ASSIGN": {
        const value = this.#operand();
        this.expect("TO");
        return { kind: "assign", value, place: this.#place(), at };
      }
      case "VAR": {
        const name = this.name();
        this.expect("IS");
        return { kind: "var", name, place: this.#place(), at };
      }
      case "GOAL":
        return this.#goal(at);
      case "SOLVE":
        if (!this.#takes("FOR")) return { kind: "solve", at };
        return { kind: "solve-for", place: this.#place(), at };
      case "UNDO":
        return { kind: "undo", at };
    }
  }

  /** goal = "GOAL" operand [ "IN" place ] */
  #goal(at: number): PuzzleCommand {
    const value = this.#operand();
    if (this.nextIsOneOf(["IN", "END"]) === "END") {
      return { kind: "goal", value, at };
    }
    this.expect("IN");
    return { kind: "goal", value, place: this.#place(), at };
  }

  /** query = "VALUE" "IN" place */
  #query(): Operand & PuzzleCommand {
    const at = this.expect("VALUE").column;
    this.expect("IN");
    return { kind: "query", place: this.#place(), at };
  }

  /** operand = NUMBER | query | name */
  #operand(): Operand {
    const first = this.nextIsOneOf(["NUMBER", "VALUE", "VARIABLE"]);
    if (first === "NUMBER") return this.value();
    return first === "VALUE" ? this.#query() : this.name();
  }

  /** place = cell | name */
  #place(): Place {
    const first = this.nextIsOneOf(["NUMBER", "VARIABLE"]);
    return first === "NUMBER" ? this.cell() : this.name();
  }

  #nextIsOneOf<Kind extends TokenKind>(kinds: readonly Kind[]): Kind {
    return this.nextIsOneOf(kinds as readonly game.TokenKind[]) as Kind;
  }

  /** Takes the next token if it is this name. */
  #takes(word: string): boolean {
    const isThere = this.peek().text === word;
    if (isThere) this.expect("VARIABLE");
    return isThere;
  }
}
