/** The second phase: tokens become a syntax tree, by recursive descent. */
import { isTooLong, type Line } from "../../text/lines.ts";
import type { Direction, Operation } from "../rules.ts";
import type {
  Cell,
  Command,
  Name,
  Place,
  PuzzleCommand,
  Query,
  Value,
} from "./ast.ts";
import { type CommandError, commandError } from "./errors.ts";
import { GAME_GRAMMAR, type Grammar } from "./grammar.ts";
import { tokenize } from "./lexer.ts";
import type { Token, TokenKind } from "./token.ts";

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
export function parse(line: string): Command | CommandError;
/** Parses one line of either language. */
export function parse(
  line: string,
  grammar: Grammar,
): PuzzleCommand | CommandError;
export function parse(
  line: string,
  grammar = GAME_GRAMMAR,
): PuzzleCommand | CommandError {
  if (isTooLong(line)) return LONG_LINE;
  try {
    return new Parser(tokenize(line, grammar), grammar).line();
  } catch (thrown) {
    if (thrown instanceof Mistake) return thrown.error;
    throw thrown;
  }
}

/** What a line over the limit is, whether it was kept or not. */
export const LONG_LINE: CommandError = commandError("long-line", 1);

/** A line of the game as it was read, and what it says. */
export interface Parsed {
  readonly text: Line;
  readonly command: Command | CommandError;
}

export function parseLine(text: Line): Parsed {
  return { text, command: text === null ? LONG_LINE : parse(text) };
}

/** Unwinds the parser. It is no `Error`, since a stack trace is costly. */
class Mistake {
  constructor(readonly error: CommandError) {}
}

const NEVER_NAMES: TokenKind[] = ["NUMBER", "COMMA", "END", "NEWLINE"];

/** One method a rule. */
class Parser {
  readonly #tokens: readonly Token[];
  readonly #grammar: Grammar;
  #next = 0;

  constructor(tokens: readonly Token[], grammar: Grammar) {
    this.#tokens = tokens;
    this.#grammar = grammar;
  }

  /** line = command "." NEWLINE */
  line(): PuzzleCommand {
    if (this.#sees("NEWLINE")) throw new Mistake(commandError("empty-line", 1));
    const command = this.#command();
    // The original blames a bad name, or a missing stop, only if all else fits.
    const badName = command.kind === "var" && nameError(this.#tokens[1]);
    const copies = command.kind === "assign" && command.value.kind === "query";
    if (this.#sees("NEWLINE") && !badName && !copies) {
      throw new Mistake(commandError("no-full-stop", this.#peek().column));
    }
    this.#expect("END");
    this.#expect("NEWLINE");
    if (badName) throw new Mistake(badName);
    return command;
  }

  /** command = move | assign | var | query | goal | solve | "HINT" | "RESTART" | "UNDO" */
  #command(): PuzzleCommand {
    const at = this.#peek().column;
    if (["END", "NEWLINE"].includes(this.#tokens[this.#next + 1].kind)) {
      if (this.#matchSoft("HINT")) return { kind: "hint", at };
      if (this.#matchSoft("RESTART")) return { kind: "restart", at };
    }
    this.#require(this.#grammar.starts.command);
    if (this.#match("ASSIGN")) return this.#assign(at);
    if (this.#match("VAR")) return this.#var(at);
    if (this.#match("GOAL")) return this.#goal(at);
    if (this.#match("SOLVE")) return this.#solve(at);
    if (this.#match("UNDO")) return { kind: "undo", at };
    return this.#sees("VALUE") ? this.#query() : this.#move(at);
  }

  /** move = OPERATION DIRECTION */
  #move(at: number): Command {
    const operation = this.#expect("OPERATION").text as Operation;
    const direction = this.#expect("DIRECTION").text as Direction;
    return { kind: "move", operation, direction, at };
  }

  /** assign = "ASSIGN" value "TO" place */
  #assign(at: number): Command {
    const value = this.#value();
    this.#expect("TO");
    return { kind: "assign", value, place: this.#place(), at };
  }

  /** var = "VAR" VARIABLE "IS" place */
  #var(at: number): Command {
    // Any word is let through here, for `line` to judge.
    const { kind } = this.#peek();
    const name = this.#name(NEVER_NAMES.includes(kind) ? "VARIABLE" : kind);
    this.#expect("IS");
    return { kind: "var", name, place: this.#place(), at };
  }

  /** query = "VALUE" "IN" place */
  #query(): Query {
    const at = this.#expect("VALUE").column;
    this.#expect("IN");
    return { kind: "query", place: this.#place(), at };
  }

  /** goal = "GOAL" value [ "IN" place ] */
  #goal(at: number): PuzzleCommand {
    const value = this.#value();
    if (!this.#sees("NEWLINE")) this.#require(["IN", "END"]);
    if (!this.#match("IN")) return { kind: "goal", value, at };
    return { kind: "goal", value, place: this.#place(), at };
  }

  /** solve = "SOLVE" [ "FOR" place ] */
  #solve(at: number): PuzzleCommand {
    if (!this.#matchSoft("FOR")) return { kind: "solve", at };
    return { kind: "solve-for", place: this.#place(), at };
  }

  /** value = NUMBER | query | VARIABLE */
  #value(): Value {
    this.#require(this.#grammar.starts.value);
    if (this.#sees("VARIABLE")) return this.#name();
    if (this.#sees("VALUE")) return this.#query();
    const { text, column } = this.#expect("NUMBER");
    return { kind: "number", value: Number(text), digits: text, at: column };
  }

  /** place = cell | VARIABLE */
  #place(): Place {
    this.#require(this.#grammar.starts.place);
    return this.#sees("VARIABLE") ? this.#name() : this.#cell();
  }

  /** cell = NUMBER "," NUMBER */
  #cell(): Cell {
    const { text, column: at } = this.#expect("NUMBER");
    this.#expect("COMMA");
    const column = Number(this.#expect("NUMBER").text);
    return { kind: "cell", row: Number(text), column, at };
  }

  #name(kind: TokenKind = "VARIABLE"): Name {
    const { text, column } = this.#expect(kind);
    return { kind: "name", name: text, at: column };
  }

  #peek(): Token {
    return this.#tokens[this.#next];
  }

  #sees(kind: TokenKind): boolean {
    return this.#peek().kind === kind;
  }

  #match(kind: TokenKind): boolean {
    const matches = this.#sees(kind);
    if (matches) this.#next++;
    return matches;
  }

  #matchSoft(word: string): boolean {
    return this.#peek().text === word &&
      this.#grammar.softKeywords.includes(word) && this.#match("VARIABLE");
  }

  #expect(kind: TokenKind): Token {
    const token = this.#peek();
    if (!this.#match(kind)) this.#require([kind]);
    return token;
  }

  /** Throws unless the next token is one of `expected`. */
  #require(expected: readonly TokenKind[]): void {
    const found = this.#peek();
    if (expected.includes(found.kind)) return;
    const at = found.column;
    throw new Mistake({ kind: "error", at, reason: "syntax", found, expected });
  }
}

function nameError({ kind, column }: Token): CommandError | undefined {
  if (kind === "VARIABLE") return undefined;
  const reason = kind === "OTHER" ? "malformed-name" : "keyword-as-name";
  return commandError(reason, column);
}
