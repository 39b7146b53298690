/** Tells apart the ways in which a move can be wrong: each has its own check. */
import {
  ALL_CELLS,
  DIRECTIONS,
  type Reading,
  READINGS,
} from "../../../game/rules.ts";
import { moveText } from "../../../puzzle/moves.ts";
import type { Problem } from "../../checks/check.ts";
import { printable, type TraceBoard } from "../../trace/board.ts";
import { compareValues, excuseLines, isNewTile } from "../../trace/compare.ts";
import { parseLine } from "../../trace/expectation.ts";
import { type DueState, expectMove } from "../../trace/expectation.ts";
import type { AnswerJudge } from "../../trace/judge.ts";
import { judgeNames } from "../../trace/open_points.ts";
import { describeViolation } from "../../trace/violation.ts";
import { cameFirst, isInTheWay, type SeenMove } from "./early_tile.ts";
import { moveId, NEW_TILE } from "./game_check.ts";

export interface Context {
  readonly subject: string;
  readonly judges: readonly AnswerJudge[];
  /** Whether to ignore a row or column of a move that holds a random tile. */
  readonly ignoresChance: boolean;
}

/** A new tile of the wrong value is taken to be no larger than this. */
const SMALL = 16;

/**
 * Explains a move that the judges have refused. It gives nothing if the mistake
 * lies only in a line that is ignored because it holds a random tile.
 */
export function diagnoseMove(
  seen: SeenMove,
  context: Context,
): Problem | undefined {
  const { move, before, found } = seen;
  const { subject, judges, ignoresChance } = context;
  // The reading of SUBTRACT that comes closest is taken to be the program's.
  const wrongFor = ({ choices }: AnswerJudge): number =>
    wrongCells(seen, expectMove(before, move, choices.subtract).state).length;
  const judge = judges.reduce((a, b) => wrongFor(b) < wrongFor(a) ? b : a);
  const question = judge.ask(parseLine(moveText(move)), before);
  const { state: due, moved } = question.wanted as DueState;
  const boards = { expected: printable(due), found: printable(found) };
  const isSlideRight = wrongCells(seen, due).length === 0;
  const ofNewTile = { chargedTo: NEW_TILE, byChance: true, ...boards };
  const gap = !isSlideRight && otherReading(seen, judge.choices.subtract);
  if (gap) return { ...gap, ...boards };
  if (!isSlideRight && (cameFirst(seen) || isInTheWay(seen, due))) {
    const cause = "a new tile comes before the tiles have stopped";
    return { cause, ...ofNewTile };
  }
  // The line in which the start tile happens to lie differs from run to run.
  const hasRandomTile = (cell: number): boolean =>
    ignoresChance && isNewTile(before.values[cell]);
  const judged = excuseLines(due, found, move.direction, hasRandomTile);
  const wrong = wrongCells(seen, judged);
  if (wrong.length === 1 && isNewTile(found.values[wrong[0]])) {
    return { cause: "the new tile takes another's place", ...ofNewTile };
  }
  if (wrong.length > 0) {
    return { ...diagnoseSlide(seen, due, wrong, subject), ...boards };
  }
  const names = judgeNames(judge.open, question, judged, found);
  if (names) {
    const cause = `${subject}: wrong names`;
    const detail = describeViolation(names);
    return { cause, topic: "names", detail, ...boards };
  }
  const tile = judge.judge(question, { kind: "state", state: found });
  if (!isSlideRight || !tile) return undefined;
  const detail = describeViolation(tile);
  const idleMoves = new Set(judges.map(({ choices }) => choices.idleMove));
  if (!moved && idleMoves.size === 1) {
    return { cause: `${subject}: wrong board`, detail, ...boards };
  }
  const cause = "a wrong or missing new tile";
  return { cause, chargedTo: NEW_TILE, detail, ...boards };
}

/** For a SUBTRACT that would be right in the reading that a rubric rules out. */
function otherReading(seen: SeenMove, wanted: Reading): Problem | undefined {
  const other = wanted === "A" ? "B" : "A";
  const { state } = expectMove(seen.before, seen.move, other);
  if (wrongCells(seen, state).length > 0) return undefined;
  const cause = other === "A"
    ? "SUBTRACT leaves a gap, which should close"
    : "SUBTRACT closes a gap, which should stay";
  return { cause };
}

/** For a move whose own tiles are wrong, in the cells `wrong`. */
function diagnoseSlide(
  seen: SeenMove,
  due: TraceBoard,
  wrong: number[],
  subject: string,
): Problem {
  const { move, before, found } = seen;
  const taken = DIRECTIONS.find((direction) =>
    direction !== move.direction &&
    READINGS.map((reading) =>
      expectMove(before, { ...move, direction }, reading)
    )
      .some(({ state, moved }) => moved && wrongCells(seen, state).length === 0)
  );
  if (taken) {
    const detail = `the tiles went ${taken}, not ${move.direction}`;
    return { cause: "a move goes the wrong way", detail };
  }
  const values = due.values.map((tile, cell) =>
    wrong.includes(cell) ? tile : found.values[cell]
  );
  const violation = compareValues(values, found.values)!;
  const detail = describeViolation(violation);
  // DIVIDE leaves a 1 wherever two tiles merge.
  const divided = expectMove(before, { ...move, operation: "DIVIDE" }).state;
  const isOnlyMergedValues = move.operation !== "SUBTRACT" &&
    violation.kind !== "overflow" && !before.values.includes(1) &&
    wrong.every((cell) =>
      divided.values[cell] === 1 && found.values[cell] !== 0
    );
  if (!isOnlyMergedValues) return { cause: `${subject}: wrong board`, detail };
  const cause = `${move.operation}: wrong value for a merged tile`;
  return { cause, chargedTo: moveId(move), detail };
}

/** The cells that differ, apart from those that may have got a new tile. */
function wrongCells({ before, found }: SeenMove, due: TraceBoard): number[] {
  const differing = ALL_CELLS.filter((c) => found.values[c] !== due.values[c]);
  const mayBeNew = (cell: number): boolean => {
    const tile = found.values[cell];
    // A value that the move has too may be a copy, unless all else is right.
    const isInMove = before.values.includes(tile) ||
      due.values.includes(tile);
    return due.values[cell] === 0 && (isNewTile(tile) ||
      (tile <= SMALL && (!isInMove || differing.length === 1)));
  };
  return differing.filter((cell) => !mayBeNew(cell));
}
