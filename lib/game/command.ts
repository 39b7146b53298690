import type { Direction, Operation } from "./rules.ts";

// In every node, `at` is the column of the line at which it starts.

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

/** Where a tile is. */
export type Place = Cell;

/** What a tile can be given. */
export type Value = Literal | Query;

/** A parsed line. */
export type Command =
  | {
    readonly kind: "move";
    readonly operation: Operation;
    readonly direction: Direction;
    readonly at: number;
  }
  | { readonly kind: "assign"; readonly value: Value; readonly place: Place }
  | { readonly kind: "var"; readonly name: Name; readonly place: Place }
  | Query;
