/** Boards that a program gives us, and moves on them that change nothing else. */
import { Board, type Tiles } from "../game/board.ts";
import type { Command } from "../game/language/ast.ts";
import { tokenize } from "../game/language/lexer.ts";
import {
  CELLS,
  checkReading,
  DIRECTIONS,
  MAX_NAMES,
  MAX_TILE,
  type Move,
  OPERATIONS,
  type Reading,
} from "../game/rules.ts";
import { copyOf, MOVES } from "./moves.ts";

/**
 * The board after a move, with no new tile. `board` is a game's board, or 16
 * values by rows, and is left as it is. A move that would take a tile past the
 * limit changes nothing. A bad argument is a `RangeError`.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { slide } from "@parlor/parlor";
 *
 * const board = [3, 0, 3, 5, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
 * const after = slide(board, { operation: "MULTIPLY", direction: "LEFT" });
 * assertEquals(after.values.slice(0, 4), [9, 5, 0, 0]);
 * assertEquals(after.changed, true);
 * ```
 */
export function slide(
  board: Tiles | readonly number[],
  move: Move,
  { subtract = "A" }: { subtract?: Reading } = {},
): Tiles & { readonly changed: boolean } {
  checkMove(move);
  checkReading(subtract);
  const copy = checkedBoard(board);
  const changed = copy.move(move, subtract) === "changed";
  return { values: copy.values, names: copy.names, changed };
}

/** Those of the 16 moves that would change a board. */
export function legalMoves(board: Tiles, reading: Reading): Move[] {
  return MOVES.filter((move) =>
    copyOf(board).move(move, reading) === "changed"
  );
}

/** The syntax tree for a move that a program makes. */
export function moveCommand(
  { operation, direction }: Move,
): Command & { kind: "move" } {
  checkMove({ operation, direction });
  return { kind: "move", operation, direction, at: 1 };
}

/** Throws for a wrong move, which plain JavaScript could pass. */
export function checkMove({ operation, direction }: Move): void {
  if (OPERATIONS.includes(operation) && DIRECTIONS.includes(direction)) return;
  throw new RangeError(
    'A move is like { operation: "ADD", direction: "LEFT" }',
  );
}

/** A copy of a caller's board. One that no game could have is a `RangeError`. */
export function checkedBoard(given: Tiles | readonly number[]): Board {
  const { values, names } = "names" in given ? given : { values: given };
  const isValue = (v: number): boolean => Number.isSafeInteger(v) && v >= 0;
  if (values.length !== CELLS || ![...values].every(isValue)) {
    throw new RangeError(`A board is 16 whole numbers from 0 to ${MAX_TILE}`);
  }
  const board = new Board([...values]);
  const used = new Set<string>();
  names?.forEach((list, cell) => {
    for (const name of list) {
      const [{ kind, text }] = tokenize(name);
      const isNew = !used.has(name) && used.add(name).size <= MAX_NAMES;
      if (kind === "VARIABLE" && text === name && isNew && values[cell] > 0) {
        board.addName(cell, name);
      } else throw new RangeError(`VAR could not give cell ${cell} its names`);
    }
  });
  return board;
}
