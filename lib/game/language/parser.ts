/** The second phase: tokens become a syntax tree, by recursive descent. */
import { isTooLong, type Line } from "../../text/lines.ts";
import { DIRECTIONS, OPERATIONS } from "../rules.ts";
import type { Command, Name, Place, Query, Value } from "./ast.ts";
import { type CommandError, commandError, type Reason } from "./errors.ts";
import { tokenize } from "./lexer.ts";
import type { Token, TokenKind } from "./token.ts";

/** The tokens that can start each rule that has a choice. */
export const FIRST = {
  command: ["OPERATION", "ASSIGN", "VAR", "VALUE"],
  value: ["NUMBER", "VALUE"],
} as const;

/** Parses one line, which is null if it was too long to keep. */
export function parse(line: Line): Command | CommandError {
  if (line === null || isTooLong(line)) return commandError("long-line", 1);
  return catchError(() => new Parser(tokenize(line)).line());
}

/** A line as it was read, and its syntax tree or its error. */
export interface Parsed {
  readonly text: Line;
  readonly command: Command | CommandError;
}

export function parseLine(text: Line): Parsed {
  return { text, command: parse(text) };
}

/** Ends the parsing. It is not an `Error`, whose stack trace is slow to make. */
class ParseFailure {
  constructor(readonly error: CommandError) {}
}

/** Runs a parser, and returns its error if it meets one. */
export function catchError<Tree>(rule: () => Tree): Tree | CommandError {
  try {
    return rule();
  } catch (thrown) {
    if (thrown instanceof ParseFailure) return thrown.error;
    throw thrown;
  }
}

/** It has one method for each rule of the grammar. */
export class Parser {
  readonly #tokens: readonly Token[];
  #current = 0;

  constructor(tokens: readonly Token[]) {
    this.#tokens = tokens;
  }

  /** line = command "." NEWLINE */
  line(): Command {
    if (this.check("NEWLINE")) this.fail("empty-line", 1);
    const command = this.command();
    const badName = this.#badNameOf(command);
    // After a bad name or an ASSIGN VALUE IN, the original calls a missing full
    // stop a plain syntax error.
    const isCopy = command.kind === "assign" && command.value.kind === "query";
    if (!badName && !isCopy) this.requireFullStop();
    this.expect("END");
    this.expect("NEWLINE");
    // Like the original, it reports a bad name only if the rest of the line is right.
    if (badName?.kind === "OTHER") this.fail("malformed-name", badName.column);
    if (badName) this.fail("keyword-as-name", badName.column);
    return command;
  }

  /** command = move | assign | var | query */
  protected command(): Command {
    this.require(FIRST.command);
    if (this.check("OPERATION")) return this.move();
    if (this.check("ASSIGN")) return this.assign();
    if (this.check("VAR")) return this.var();
    return this.query();
  }

  /** move = OPERATION DIRECTION */
  protected move(): Command {
    const [first, second] = [
      this.expect("OPERATION"),
      this.expect("DIRECTION"),
    ];
    const operation = OPERATIONS.find((word) => word === first.text)!;
    const direction = DIRECTIONS.find((word) => word === second.text)!;
    return { kind: "move", operation, direction, at: first.column };
  }

  /** assign = "ASSIGN" value "TO" cell */
  protected assign(): Command {
    const at = this.expect("ASSIGN").column;
    const value = this.value();
    this.expect("TO");
    return { kind: "assign", value, place: this.cell(), at };
  }

  /** var = "VAR" VARIABLE "IS" cell */
  protected var(): Command {
    const at = this.expect("VAR").column;
    // Any word is taken as the name here, and `line` refuses a bad one.
    if (["NUMBER", "COMMA", "END", "NEWLINE"].includes(this.peek().kind)) {
      this.require(["VARIABLE"]);
    }
    const name = this.name();
    this.expect("IS");
    return { kind: "var", name, place: this.cell(), at };
  }

  /** query = "VALUE" "IN" cell */
  protected query(): Query {
    const at = this.expect("VALUE").column;
    this.expect("IN");
    return { kind: "query", place: this.cell(), at };
  }

  /** value = NUMBER | query */
  protected value(): Value {
    this.require(FIRST.value);
    if (this.check("VALUE")) return this.query();
    const { text, column: at } = this.expect("NUMBER");
    return { kind: "number", value: Number(text), digits: text, at };
  }

  /** cell = NUMBER "," NUMBER */
  protected cell(): Place {
    const { text, column: at } = this.expect("NUMBER");
    this.expect("COMMA");
    const column = Number(this.expect("NUMBER").text);
    return { kind: "cell", row: Number(text), column, at };
  }

  protected name(): Name {
    const { text, column: at } = this.advance();
    return { kind: "name", name: text, at };
  }

  /** The word after VAR, if it can't be a name. */
  #badNameOf(command: Command): Token | undefined {
    const word = this.#tokens[1];
    if (command.kind === "var" && word.kind !== "VARIABLE") return word;
  }

  protected peek(ahead = 0): Token {
    return this.#tokens[this.#current + ahead];
  }

  protected advance(): Token {
    return this.#tokens[this.#current++];
  }

  /** Whether the next token is of this kind. It is not taken. */
  protected check(kind: TokenKind): boolean {
    return this.peek().kind === kind;
  }

  /** Takes the next token, which must be of this kind. */
  protected expect(kind: TokenKind): Token {
    if (!this.check(kind)) this.require([kind]);
    return this.advance();
  }

  /** Stops with a syntax error unless the next token is one of these. It is not taken. */
  protected require(expected: readonly TokenKind[]): void {
    const found = this.peek();
    if (expected.includes(found.kind)) return;
    const at = found.column;
    throw new ParseFailure({
      kind: "error",
      at,
      reason: "syntax",
      found,
      expected,
    });
  }

  /** A line that ends where its full stop should be has a message of its own. */
  protected requireFullStop(): void {
    if (this.check("NEWLINE")) this.fail("no-full-stop", this.peek().column);
  }

  protected fail(reason: Reason, at: number): never {
    throw new ParseFailure(commandError(reason, at));
  }
}
