/** The syntax tree. */
import type { Direction, Operation } from "../rules.ts";

/** `row,column`, as written: it may be off the board. */
export interface Cell {
  /** Which node it is. */
  readonly kind: "cell";
  /** From 1. */
  readonly row: number;
  /** From 1. */
  readonly column: number;
  /** The column at which it starts, from 1. */
  readonly at: number;
}

/** A tile's name. */
export interface Name {
  /** Which node it is. */
  readonly kind: "name";
  /** As it was written. */
  readonly name: string;
  /** The column at which it starts, from 1. */
  readonly at: number;
}

/** A number. `value` is exact up to the tile limit, and `digits` always. */
export interface Literal {
  /** Which node it is. */
  readonly kind: "number";
  /** The nearest number. */
  readonly value: number;
  /** As they were written. */
  readonly digits: string;
  /** The column at which it starts, from 1. */
  readonly at: number;
}

/** `VALUE IN place`, a command or a value. */
export interface Query {
  /** Which node it is. */
  readonly kind: "query";
  /** The tile that is asked about. */
  readonly place: Place;
  /** The column at which it starts, from 1. */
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
