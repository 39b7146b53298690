import type { Line } from "../../text/lines.ts";
import type {
  Cell,
  Command,
  Name,
  Place,
  PuzzleCommand,
  Query,
  SetGoal,
  Value,
} from "./ast.ts";
import { type CommandError, commandError } from "./errors.ts";
import { type Token, tokenize, type TokenKind } from "./lexer.ts";
import type { Direction, Operation } from "../rules.ts";

/** The tokens with which each rule can start: all that sets puzzles apart. */
type Starts = Record<"command" | "value" | "place", readonly TokenKind[]>;

const GAME: Starts = {
  command: ["OPERATION", "ASSIGN", "VAR", "VALUE"],
  value: ["NUMBER", "VALUE"],
  place: ["NUMBER"],
};
const PUZZLE: Starts = {
  command: [...GAME.command, "GOAL", "SOLVE", "UNDO"],
  value: [...GAME.value, "VARIABLE"],
  place: [...GAME.place, "VARIABLE"],
};
const NEVER_NAMES: TokenKind[] = ["NUMBER", "COMMA", "END", "NEWLINE"];

/** Parses one line. Null stands for a line that was too long to read. */
export function parse(line: Line): Command | CommandError {
  if (line === null) return commandError("long-line", 1);
  // Without their keywords, the puzzle's commands cannot arise.
  return new Parser(tokenize(line), GAME).line() as Command | CommandError;
}

/** As {@linkcode parse}, for the larger language of puzzles. */
export function parsePuzzle(line: Line): PuzzleCommand | CommandError {
  if (line === null) return commandError("long-line", 1);
  return new Parser(tokenize(line, true), PUZZLE).line();
}

/** A line and what it says. */
export interface Parsed {
  readonly text: Line;
  readonly command: Command | CommandError;
}

export function parseLine(text: Line): Parsed {
  return { text, command: parse(text) };
}

/**
 * One method a rule. After the first mismatch the rules run on to their ends
 * and `line` discards what they built: a throw would cost more than a command.
 */
class Parser {
  readonly #tokens: Token[];
  readonly #starts: Starts;
  #next = 0;
  #mismatch: CommandError | undefined;
  /** A keyword or OTHER as a name is blamed only if the rest is right. */
  #badName: CommandError | undefined;

  constructor(tokens: Token[], starts: Starts) {
    this.#starts = starts;
    this.#tokens = tokens;
  }

  /** line = command "." NEWLINE */
  line(): PuzzleCommand | CommandError {
    if (this.#sees("NEWLINE")) return commandError("empty-line", 1);
    const command = this.#command();
    if (this.#sees("NEWLINE") && !this.#mismatch && !this.#badName) {
      // The original calls this one a plain syntax error.
      const copies = command.kind === "assign" &&
        command.value.kind === "query";
      if (!copies) return commandError("no-full-stop", this.#peek().column);
    }
    this.#expect("END");
    this.#expect("NEWLINE");
    return this.#mismatch ?? this.#badName ?? command;
  }

  /** command = move | assign | var | query | goal | "SOLVE" | "UNDO" */
  #command(): PuzzleCommand {
    switch (this.#peek().kind) {
      case "OPERATION":
        return this.#move();
      case "ASSIGN":
        return this.#assign();
      case "VAR":
        return this.#var();
      case "GOAL":
        return this.#goal();
      case "SOLVE":
        return { kind: "solve", at: this.#expect("SOLVE").column };
      case "UNDO":
        return { kind: "undo", at: this.#expect("UNDO").column };
      default:
        this.#require(this.#starts.command);
        return this.#query();
    }
  }

  /** move = OPERATION DIRECTION */
  #move(): Command {
    const { text, column } = this.#expect("OPERATION");
    const operation = text as Operation;
    const direction = this.#expect("DIRECTION").text as Direction;
    return { kind: "move", operation, direction, at: column };
  }

  /** assign = "ASSIGN" value "TO" place */
  #assign(): Command {
    this.#expect("ASSIGN");
    const value = this.#value();
    this.#expect("TO");
    return { kind: "assign", value, place: this.#place() };
  }

  /** var = "VAR" VARIABLE "IS" place */
  #var(): Command {
    this.#expect("VAR");
    const { kind, column } = this.#peek();
    const misnamed = kind !== "VARIABLE" && !NEVER_NAMES.includes(kind);
    if (misnamed) {
      const reason = kind === "OTHER" ? "malformed-name" : "keyword-as-name";
      this.#badName = commandError(reason, column);
    }
    const name = this.#name(misnamed ? kind : "VARIABLE");
    this.#expect("IS");
    return { kind: "var", name, place: this.#place() };
  }

  /** query = "VALUE" "IN" place */
  #query(): Query {
    const at = this.#expect("VALUE").column;
    this.#expect("IN");
    return { kind: "query", place: this.#place(), at };
  }

  /** goal = "GOAL" value [ "IN" place ] */
  #goal(): SetGoal {
    this.#expect("GOAL");
    const value = this.#value();
    if (!this.#sees("NEWLINE")) this.#require(["IN", "END"]);
    if (!this.#sees("IN")) return { kind: "goal", value, place: undefined };
    this.#expect("IN");
    return { kind: "goal", value, place: this.#place() };
  }

  /** value = NUMBER | query | VARIABLE */
  #value(): Value {
    this.#require(this.#starts.value);
    if (this.#sees("VARIABLE")) return this.#name();
    if (this.#sees("VALUE")) return this.#query();
    const { text, column } = this.#expect("NUMBER");
    return { kind: "number", value: Number(text), digits: text, at: column };
  }

  /** place = cell | VARIABLE */
  #place(): Place {
    this.#require(this.#starts.place);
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

  #expect(kind: TokenKind): Token {
    const token = this.#peek();
    if (token.kind !== kind) this.#require([kind]);
    else if (kind !== "NEWLINE") this.#next++;
    return token;
  }

  /** Records a mismatch unless the next token is one of `expected`. */
  #require(expected: readonly TokenKind[]): void {
    const found = this.#peek();
    if (this.#mismatch || expected.includes(found.kind)) return;
    const at = found.column;
    this.#mismatch = { kind: "error", at, reason: "syntax", found, expected };
  }
}
