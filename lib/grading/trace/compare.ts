/** Compares boards. A comparison gives the rule that is broken, if one is. */
import type { Names } from "../../game/board.ts";
import {
  ALL_CELLS,
  cellLabel,
  type Direction,
  SIDE,
} from "../../game/rules.ts";
import type { Tile, TraceBoard } from "./board.ts";
import type { Violation } from "./violation.ts";

export function isNewTile(tile: Tile): boolean {
  return tile === 2 || tile === 4;
}

export function isStartState({ values, names }: TraceBoard): boolean {
  const tiles = values.filter((tile) => tile !== 0);
  return tiles.length === 1 && isNewTile(tiles[0]) && names.flat().length === 0;
}

/** After a move, a tile that wrapped to 0 is gone, and a new one may be there. */
export function findOverflow(
  due: Tile,
  found: Tile,
  afterMove = false,
): Violation | undefined {
  const exact = BigInt(due);
  const wrapped = [BigInt.asIntN(32, exact), BigInt.asUintN(32, exact)]
    .filter((value) => value !== exact)
    .find((value) => value === BigInt(found) || (afterMove && value === 0n));
  if (wrapped !== undefined) return { kind: "overflow", due, found: wrapped };
}

/** For a move, `newTiles` is how many random tiles are due. */
export function compareValues(
  due: readonly Tile[],
  found: readonly Tile[],
  newTiles?: number,
): Violation | undefined {
  const differing = ALL_CELLS.filter((cell) => due[cell] !== found[cell]);
  const isMove = newTiles !== undefined;
  const cell = differing.find((cell) => !isMove || due[cell] !== 0);
  if (cell === undefined) {
    return compareNewTiles(differing.map((c) => found[c]), newTiles ?? 0);
  }
  for (const other of differing) {
    const overflow = findOverflow(due[other], found[other], isMove);
    if (overflow) return overflow;
  }
  const kind = isMove ? "wrong-slide" : "wrong-cell";
  return { kind, cell, due: due[cell], found: found[cell] };
}

function compareNewTiles(added: Tile[], due: number): Violation | undefined {
  if (added.length > due) {
    if (due === 0) return { kind: "unwanted-tile" };
    return { kind: "several-new-tiles", count: added.length };
  }
  if (added.length < due) return { kind: "no-new-tile" };
  if (added.every(isNewTile)) return undefined;
  return { kind: "wrong-new-tile", found: added[0] };
}

/**
 * The board that is wanted after a move, except that each row or column of the
 * move that has an excused cell is copied from the board that was found.
 */
export function excuseLines(
  wanted: TraceBoard,
  found: TraceBoard,
  direction: Direction,
  isExcused: (cell: number) => boolean,
): TraceBoard {
  const sideways = direction === "LEFT" || direction === "RIGHT";
  const lineOf = (cell: number): number =>
    sideways ? Math.floor(cell / SIDE) : cell % SIDE;
  const excused = ALL_CELLS.filter(isExcused).map(lineOf);
  const source = (cell: number): TraceBoard =>
    excused.includes(lineOf(cell)) ? found : wanted;
  return {
    values: ALL_CELLS.map((cell) => source(cell).values[cell]),
    names: ALL_CELLS.map((cell) => source(cell).names[cell]),
  };
}

export function sameBoard(a: TraceBoard, b: TraceBoard): boolean {
  return a.values.every((tile, cell) => tile === b.values[cell]) &&
    sameNames(a.names, b.names);
}

export function sameNames(a: readonly Names[], b: readonly Names[]): boolean {
  return a.every((list, cell) =>
    list.length === b[cell].length && list.every((n, i) => n === b[cell][i])
  );
}

/** The order of a tile's names is not judged here. */
export function compareNames(
  before: TraceBoard,
  wanted: TraceBoard,
  found: TraceBoard,
): Violation | undefined {
  const due = placesOf(wanted);
  const seen = placesOf(found);
  // A name that was left on an empty cell has no right place, so it is ignored.
  const strays = before.names.filter((_, cell) => before.values[cell] === 0);
  for (const name of strays.flat()) {
    due.delete(name);
    seen.delete(name);
  }
  for (const name of new Set([...due.keys(), ...seen.keys()])) {
    if (due.get(name) === seen.get(name)) continue;
    const found = seen.get(name);
    return { kind: "wrong-name", name, due: due.get(name), found };
  }
}

/** For each name, the cell that has it, or the first two that do. */
function placesOf({ names }: TraceBoard): Map<string, string> {
  const places = new Map<string, string>();
  names.forEach((list, cell) => {
    for (const name of list) {
      const first = places.get(name)?.slice(0, 3);
      places.set(name, (first ? `${first} and ` : "") + cellLabel(cell));
    }
  });
  return places;
}
