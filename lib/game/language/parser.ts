/** The second phase: tokens become a syntax tree, by recursive descent. */
import { isTooLong, withoutEnding } from "../../text/lines.ts";
import type { Direction, Operation } from "../rules.ts";
import type { Cell, Command, Name, Query, Value } from "./ast.ts";
import { type CommandError, commandError } from "./errors.ts";
import { tokenize } from "./lexer.ts";
import { isWord, nameError, syntaxError } from "./original_errors.ts";
import type { TokenKind } from "./token.ts";
import { TokenReader, UnexpectedToken } from "./token_reader.ts";

/** The token with which each kind of command begins. */
const FIRST_TOKENS = {
  move: "OPERATION",
  assign: "ASSIGN",
  var: "VAR",
  query: "VALUE",
} satisfies Record<Command["kind"], TokenKind>;

/** Parses one line. A mistake is returned, not thrown. */
export function parse(text: string): Command | CommandError {
  const line = withoutEnding(text);
  if (isTooLong(line)) return commandError("long-line", 1);
  const tokens = tokenize(line);
  try {
    const command = new Parser(tokens).line();
    return nameError(tokens) ?? command;
  } catch (error) {
    if (error instanceof UnexpectedToken) return syntaxError(tokens, error);
    throw error;
  }
}

/** It has one method for each rule of the grammar. */
export class Parser extends TokenReader {
  /** line = command "." NEWLINE */
  line(): Command {
    const command = this.command();
    this.expect("END");
    this.expect("NEWLINE");
    return command;
  }

  /** command = move | assign | var | query */
  command(): Command {
    switch (this.nextIsOneOf(Object.values(FIRST_TOKENS))) {
      case "OPERATION":
        return this.move();
      case "ASSIGN":
        return this.assign();
      case "VAR":
        return this.var();
      case "VALUE":
        return this.query();
    }
  }

  /** move = OPERATION DIRECTION */
  move(): Command {
    const { text, column: at } = this.expect("OPERATION");
    const direction = this.expect("DIRECTION").text as Direction;
    return { kind: "move", operation: text as Operation, direction, at };
  }

  /** assign = "ASSIGN" value "TO" cell */
  assign(): Command {
    const at = this.expect("ASSIGN").column;
    const value = this.value();
    this.expect("TO");
    return { kind: "assign", value, place: this.cell(), at };
  }

  /** var = "VAR" name "IS" cell */
  var(): Command {
    const at = this.expect("VAR").column;
    const name = this.name();
    this.expect("IS");
    return { kind: "var", name, place: this.cell(), at };
  }

  /** query = "VALUE" "IN" cell */
  query(): Query {
    const at = this.expect("VALUE").column;
    this.expect("IN");
    return { kind: "query", place: this.cell(), at };
  }

  /** value = NUMBER | query */
  value(): Value {
    if (this.nextIsOneOf(["NUMBER", "VALUE"]) === "VALUE") return this.query();
    const { text, column: at } = this.expect("NUMBER");
    return { kind: "number", value: Number(text), digits: text, at };
  }

  /** cell = NUMBER "," NUMBER */
  cell(): Cell {
    const { text, column: at } = this.expect("NUMBER");
    this.expect("COMMA");
    const column = Number(this.expect("NUMBER").text);
    return { kind: "cell", row: Number(text), column, at };
  }

  /** name = VARIABLE */
  name(): Name {
    // Any other word gets through too, so that `parse` can say what is wrong with it.
    const next = this.peek();
    const { text, column: at } = this.expect(
      isWord(next) ? next.kind : "VARIABLE",
    );
    return { kind: "name", name: text, at };
  }
}
