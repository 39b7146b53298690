/** The syntax tree. In every node, `at` is the column at which it starts. */
import type { Direction, Operation } from "../rules.ts";

/** `row,column`, as written: it may be off the board. */
export interface Cell {
  readonly kind: "cell";
  readonly row: number;
  readonly column: number;
  readonly at: number;
}

/** A tile's name. */
export interface Name {
  readonly kind: "name";
  readonly name: string;
  readonly at: number;
}

/** A number. `value` is exact up to the tile limit, and `digits` always. */
export interface Literal {
  readonly kind: "number";
  readonly value: number;
  readonly digits: string;
  readonly at: number;
}

/** `VALUE IN place`, a command or a value. */
export interface Query {
  readonly kind: "query";
  readonly place: Place;
  readonly at: number;
}

/** Where a tile is. Only a puzzle may give a name. */
export type Place = Cell | Name;

/** What a tile can be given. Only a puzzle may give a name. */
export type Value = Literal | Query | Name;

/** A line of the game. */
export type Command =
  & { readonly at: number }
  & (
    | {
      readonly kind: "move";
      readonly operation: Operation;
      readonly direction: Direction;
    }
    | { readonly kind: "assign"; readonly value: Value; readonly place: Place }
    | { readonly kind: "var"; readonly name: Name; readonly place: Place }
    | Query
  );

/** A line of a puzzle. */
export type PuzzleCommand =
  | Command
  | { readonly at: number }
    & (
      | { readonly kind: "goal"; readonly value: Value; readonly place?: Place }
      | { readonly kind: "solve" }
      | { readonly kind: "solve-for"; readonly place: Place }
      | { readonly kind: "hint" }
      | { readonly kind: "undo" }
      | { readonly kind: "restart" }
    );
