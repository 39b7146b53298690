/** Tells apart the ways in which a move can be wrong: each has its own check. */
import {
  CELLS,
  type Direction,
  DIRECTIONS,
  type Move,
  type Reading,
  READINGS,
} from "../../../game/rules.ts";
import {
  excuseLines,
  isNewTile,
  namesFault,
  valuesFault,
} from "../../referee/compare.ts";
import { expect, type Expectation } from "../../referee/expectation.ts";
import { printable, type TraceBoard } from "../../referee/trace_board.ts";
import type { Finding, Rules } from "../check.ts";
import { moveId } from "./game_check.ts";

/** A finding, less the lines that led to it. */
export type Problem = Omit<Finding, "lines">;

export interface Context {
  readonly subject: string;
  readonly rules: Rules;
  /** Whether a line of the board that has a random tile goes unjudged. */
  readonly steady: boolean;
  /** Whether ASSIGN is known to fail on a cell that has a tile. */
  readonly keepsTiles: boolean;
  /** Whether the program has yet to show that it can answer at all. */
  readonly isFirst: boolean;
}

type Moved = Expectation & { kind: "state" };

const ALL_CELLS = Array.from({ length: CELLS }, (_, cell) => cell);

export function judgeMove(
  move: Move,
  before: TraceBoard,
  found: TraceBoard,
  { subject, rules, steady }: Context,
): Problem | undefined {
  const { state: due, moved } = READINGS
    .filter((reading) => !rules.subtract || reading === rules.subtract)
    .map((reading) => after(before, move, reading))
    .reduce((a, b) =>
      wrongCells(before, b.state, found).length <
          wrongCells(before, a.state, found).length
        ? b
        : a
    );
  const boards = { expected: printable(due), found: printable(found) };

  const wrong = wrongCells(before, due, found);
  const owner = "moves/new-tile";
  const ofNewTile = { owner, byChance: true, ...boards };
  if (wrong.length > 0 && tileCameFirst(move, before, found)) {
    return { cause: "the new tile comes before the move", ...ofNewTile };
  }
  // The line in which the start tile happens to lie differs from run to run.
  const byChance = (cell: number): boolean =>
    steady && isNewTile(before.values[cell]);
  const judged = excuseLines(due, found, move.direction, byChance);
  const sure = wrongCells(before, judged, found);
  if (sure.length === 1 && isNewTile(found.values[sure[0]])) {
    return { cause: "the new tile takes another's place", ...ofNewTile };
  }

  if (sure.length > 0) {
    const taken = directionTaken(move, before, found);
    if (taken) {
      const detail = `the tiles went ${taken}, not ${move.direction}`;
      return { cause: "a move goes the wrong way", detail, ...boards };
    }
    const merged =
      after(before, { ...move, operation: "DIVIDE" }, "A").state.values;
    const onlyValues = move.operation !== "SUBTRACT" &&
      sure.every((cell) => merged[cell] === 1 && found.values[cell] !== 0);
    const values = due.values.map((tile, cell) =>
      sure.includes(cell) ? tile : found.values[cell]
    );
    const detail = valuesFault(values, found.values, undefined);
    if (!onlyValues || detail?.startsWith("overflow")) {
      return { cause: `${subject}: wrong board`, detail, ...boards };
    }
    const cause = `${move.operation}: wrong value for a merged tile`;
    return { cause, owner: moveId(move), detail, ...boards };
  }

  const names = namesFault(before, judged, found);
  if (names) {
    return { cause: `${subject}: wrong names`, detail: names, ...boards };
  }

  if (wrong.length > 0) return undefined;
  const faults = (moved ? [1] : idleTiles(rules))
    .map((tiles) => valuesFault(due.values, found.values, tiles));
  if (faults.includes(undefined)) return undefined;
  const detail = faults.at(-1)!.replace(", in this dialect", "");
  return !moved && rules.idleMove
    ? { cause: `${subject}: wrong board`, detail, ...boards }
    : { cause: "a wrong or missing new tile", owner, detail, ...boards };
}

function after(before: TraceBoard, move: Move, reading: Reading): Moved {
  return expect(before, { ...move, kind: "move", at: 1 }, reading) as Moved;
}

/** The direction in which the move would have given this board, if any. */
function directionTaken(
  move: Move,
  before: TraceBoard,
  found: TraceBoard,
): Direction | undefined {
  return DIRECTIONS.find((direction) =>
    READINGS.some((reading) => {
      const { state, moved } = after(before, { ...move, direction }, reading);
      return moved && wrongCells(before, state, found).length === 0;
    })
  );
}

/** Whether a tile that was added first, and then moved, explains the board. */
function tileCameFirst(
  move: Move,
  before: TraceBoard,
  found: TraceBoard,
): boolean {
  return ALL_CELLS.filter((cell) => before.values[cell] === 0).some((cell) =>
    [2, 4].some((tile) => {
      const board = {
        names: before.names,
        values: before.values.with(cell, tile),
      };
      const { values } = after(board, move, "B").state;
      return !valuesFault(values, found.values, undefined);
    })
  );
}

function idleTiles({ idleMove }: Rules): number[] {
  return idleMove ? [Number(idleMove === "adds-tile")] : [0, 1];
}

/** The cells that differ, less those that may just have got a new tile. */
function wrongCells(
  before: TraceBoard,
  due: TraceBoard,
  found: TraceBoard,
): number[] {
  return ALL_CELLS.filter((cell) => {
    const tile = found.values[cell];
    if (tile === due.values[cell]) return false;
    if (due.values[cell] !== 0) return true;
    // A new tile of the wrong value is still small, as no check's tile is.
    return !isNewTile(tile) &&
      (tile > 16 || before.values.includes(tile) || due.values.includes(tile));
  });
}
