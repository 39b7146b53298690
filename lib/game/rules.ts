/** The words and limits of 2048. */

/** The ways in which two equal tiles merge. */
export const OPERATIONS = ["ADD", "SUBTRACT", "MULTIPLY", "DIVIDE"] as const;
/** The edges to which tiles slide. */
export const DIRECTIONS = ["LEFT", "RIGHT", "UP", "DOWN"] as const;
/** The two ways to read the assignment's rule for SUBTRACT. */
export const READINGS = ["A", "B"] as const;

/** How two equal tiles merge. */
export type Operation = "ADD" | "SUBTRACT" | "MULTIPLY" | "DIVIDE";
/** The edge to which tiles slide. */
export type Direction = "LEFT" | "RIGHT" | "UP" | "DOWN";
/** A pair that SUBTRACT removes leaves a gap in A, and none in B. */
export type Reading = "A" | "B";

/** One of the 16 moves. */
export interface Move {
  /** How equal tiles merge. */
  readonly operation: Operation;
  /** Where the tiles slide. */
  readonly direction: Direction;
}

/** Cells on a side of the board. */
export const SIDE = 4;
/** Cells on the board. They are indexed from 0, in row-major order. */
export const CELLS = SIDE * SIDE;
/** The largest value that a tile holds. */
export const MAX_TILE = Number.MAX_SAFE_INTEGER;
/** The most names on the board at once. */
export const MAX_NAMES = 4096;

/** The index of a row and column, each from 1, if they are on the board. */
export function cellAt(row: number, column: number): number | undefined {
  if (row < 1 || row > SIDE || column < 1 || column > SIDE) return undefined;
  return (row - 1) * SIDE + column - 1;
}

/** The index of every cell. */
export const ALL_CELLS: readonly number[] = [...Array(CELLS).keys()];

/** Cuts a list of the cells' contents into the board's rows. */
export function inRows<T>(cells: readonly T[]): T[][] {
  return [0, 1, 2, 3].map((row) => cells.slice(row * SIDE, (row + 1) * SIDE));
}

/** A cell as the language writes it: `row,column`. */
export function cellLabel(cell: number): string {
  return `${Math.floor(cell / SIDE) + 1},${cell % SIDE + 1}`;
}

/** Throws for a wrong reading, which plain JavaScript could pass. */
export function checkReading(reading: Reading | undefined): void {
  if (reading === undefined || READINGS.includes(reading)) return;
  throw new RangeError('subtract must be "A" or "B"');
}

/** The reading that a line gives as its answer to the menu. */
export function menuAnswer(line: string): Reading | undefined {
  return READINGS.find((reading) => reading === line.trim().toUpperCase());
}
