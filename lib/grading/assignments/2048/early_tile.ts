/** Recognises a move that is right, except that its new tile came too early. */
import { ALL_CELLS, inRows, type Move } from "../../../game/rules.ts";
import { cellFor, type Tile, type TraceBoard } from "../../trace/board.ts";
import { compareValues } from "../../trace/compare.ts";
import { expectMove } from "../../trace/expectation.ts";

/** A move, and the boards that a program showed before and after it. */
export interface SeenMove {
  readonly move: Move;
  readonly before: TraceBoard;
  readonly found: TraceBoard;
}

/** Whether a tile that was added first, and then moved, explains the board. */
export function cameFirst({ move, before, found }: SeenMove): boolean {
  return ALL_CELLS.filter((cell) => before.values[cell] === 0).some((cell) =>
    [2, 4].some((tile) => {
      const values = before.values.with(cell, tile);
      const { state } = expectMove({ values, names: before.names }, move, "B");
      return !compareValues(state.values, found.values);
    })
  );
}

/** Whether the tiles are right, but random ones have kept them from the edge. */
export function isInTheWay(
  { move, found }: SeenMove,
  due: TraceBoard,
): boolean {
  // No check sets up an empty cell, a random tile, or the sum of two of those.
  const isSetUp = (tile: Tile): boolean => ![0, 2, 4, 8].includes(Number(tile));
  const linesOf = ({ values }: TraceBoard): Tile[][] =>
    inRows(ALL_CELLS.map((place) => values[cellFor(move.direction, place)]))
      .map((tiles) => tiles.slice(0, tiles.findLastIndex(isSetUp) + 1));
  const setUp = (lines: Tile[][]): string =>
    lines.map((tiles) => tiles.filter(isSetUp)).join("|");
  const lines = linesOf(found);
  return setUp(lines) === setUp(linesOf(due)) && !lines.flat().includes(0) &&
    !lines.flat().every(isSetUp);
}
