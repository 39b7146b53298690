/** Checks that the new tile does not always fall in the same place. */
import { ALL_CELLS, DIRECTIONS, SIDE } from "../../../game/rules.ts";
import { moveText } from "../../../puzzle/moves.ts";
import type { Finding } from "../../checks/check.ts";
import type { Program } from "../../checks/program.ts";
import type { TraceBoard } from "../../trace/board.ts";
import { compareValues } from "../../trace/compare.ts";
import { expectMove } from "../../trace/expectation.ts";
import { play, statesOf } from "./play.ts";

export const RANDOM = "moves/random";

const ROUND = (["LEFT", "UP", "RIGHT", "DOWN"] as const)
  .map((direction) => moveText({ operation: "ADD", direction }));
export const RANDOM_LINES: string[] = new Array(6).fill(ROUND).flat();
/** So many random tiles almost never all fall on the first free cell. */
const ENOUGH_MOVES = 10;

const BY_COLUMNS = ALL_CELLS.toSorted((a, b) => a % SIDE - b % SIDE);
/** The orders in which a program might search for a free cell. */
const ORDERS = [ALL_CELLS, BY_COLUMNS]
  .flatMap((order) => [order, order.toReversed()]);

interface NewTile {
  readonly cell: number;
  /** The board after the move, without the new tile. */
  readonly board: TraceBoard;
}

/** A wrong move or a crash is ignored here, since other checks find it. */
export async function examineRandomness(
  program: Program,
  lines: readonly string[],
): Promise<Finding[]> {
  if (lines.length < RANDOM_LINES.length) return [];
  const states = statesOf(await play(program, lines));
  const moves = states.slice(1).map((found, i) => newTiles(states[i], found))
    .filter((tiles) => tiles.length > 0);
  const isFixed = ORDERS.some((order) =>
    moves.every((tiles) =>
      tiles.some(({ cell, board }) =>
        cell === order.find((other) => board.values[other] === 0)
      )
    )
  );
  if (!isFixed || moves.length < ENOUGH_MOVES) return [];
  return [{
    cause: "the new tile is not random",
    lines,
    expected: "any free cell",
    found: "always the free cell nearest to one corner",
  }];
}

/** The new tile, for each direction in which ADD leads to the board found. */
function newTiles(before: TraceBoard, found: TraceBoard): NewTile[] {
  return DIRECTIONS.flatMap((direction) => {
    const board = expectMove(before, { operation: "ADD", direction }).state;
    if (compareValues(board.values, found.values, 1)) return [];
    const cell = found.values.findIndex((tile, i) => tile !== board.values[i]);
    return [{ cell, board }];
  });
}
