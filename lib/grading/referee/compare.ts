/** Compares boards. Each function returns the rule that is broken, if one is. */
import type { Names } from "../../game/board.ts";
import { cellLabel, CELLS, type Direction, SIDE } from "../../game/rules.ts";
import { quote } from "../../text/quote.ts";
import { showTile, type Tile, type TraceBoard } from "./trace_board.ts";

const ALL_CELLS = Array.from({ length: CELLS }, (_, cell) => cell);

export function isNewTile(tile: Tile): boolean {
  return tile === 2 || tile === 4;
}

export function startFault({ values, names }: TraceBoard): string | undefined {
  const tiles = values.filter((tile) => tile !== 0);
  const named = names.some((list) => list.length > 0);
  if (tiles.length === 1 && isNewTile(tiles[0]) && !named) return undefined;
  return "the start state must hold exactly one tile, a 2 or a 4, with no name";
}

/** `orZero`: a tile that wrapped to 0 is gone, and another may have come. */
export function overflowFault(
  wanted: Tile,
  found: Tile,
  orZero = false,
): string | undefined {
  if (wanted === found) return undefined;
  const exact = BigInt(wanted);
  const wraps = [BigInt.asIntN(32, exact), BigInt.asUintN(32, exact)]
    .filter((wrap) => wrap !== exact);
  const wrap = wraps.find((w) => w === BigInt(found) || (orZero && w === 0n));
  if (wrap === undefined) return undefined;
  return `overflow: ${showTile(wanted)} wrapped at 32 bits, to ${wrap}`;
}

/** `newTiles` is how many random tiles are due; undefined if it's no move. */
export function valuesFault(
  wanted: readonly Tile[],
  found: readonly Tile[],
  newTiles: number | undefined,
): string | undefined {
  const differing = ALL_CELLS.filter((cell) => wanted[cell] !== found[cell]);
  const isMove = newTiles !== undefined;
  const added = differing.filter((cell) => isMove && wanted[cell] === 0);
  if (added.length === differing.length) {
    return isMove
      ? newTilesFault(added.map((c) => found[c]), newTiles)
      : undefined;
  }

  for (const cell of differing) {
    const overflow = overflowFault(wanted[cell], found[cell], isMove);
    if (overflow) return overflow;
  }
  const cell = differing.find((cell) => !added.includes(cell))!;
  const should = wanted[cell] === 0
    ? "be empty"
    : `hold ${showTile(wanted[cell])}`;
  return `${isMove ? "the slide or a merge" : "a value"} is wrong: ` +
    `${cellLabel(cell)} should ${should}, not ${showTile(found[cell])}`;
}

function newTilesFault(added: Tile[], due: number): string | undefined {
  if (added.length > due) {
    return due === 0
      ? "a move that changes nothing must add no tile, in this dialect"
      : `a move must add exactly one new tile, not ${added.length}`;
  }
  if (added.length < due) return "the move must add a new tile, and added none";
  if (added.every(isNewTile)) return undefined;
  return `a new tile must be a 2 or a 4, not ${showTile(added[0])}`;
}

/** `wanted`, but as found in each line of a move that has an excused cell. */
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
export function namesFault(
  before: TraceBoard,
  wanted: TraceBoard,
  found: TraceBoard,
): string | undefined {
  const due = placesOf(wanted);
  const seen = placesOf(found);
  // A name left on an empty cell has been reported once, and has no right place.
  const strays = before.names.filter((_, cell) => before.values[cell] === 0);
  for (const name of strays.flat()) {
    due.delete(name);
    seen.delete(name);
  }
  for (const name of new Set([...due.keys(), ...seen.keys()])) {
    const [should, is] = [due.get(name), seen.get(name)];
    if (should === is) continue;
    return `the name ${quote(name)} should be ${
      should ? `on ${should}` : "gone"
    }` +
      `, but is ${is ? `on ${is}` : "missing"}`;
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
