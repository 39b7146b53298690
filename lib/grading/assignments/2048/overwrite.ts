/**
 * Allows for a program whose ASSIGN works only on an empty cell. Every check
 * overwrites tiles, so that one bug would otherwise fail them all.
 */
import { parse } from "../../../game/language/parser.ts";
import type { Problem } from "../../checks/check.ts";
import type { Program } from "../../checks/program.ts";
import type { TraceBoard } from "../../trace/board.ts";
import { isNewTile } from "../../trace/compare.ts";
import { type Exchange, lastState } from "./align.ts";
import { ASSIGN_WORKS } from "./game_check.ts";
import { targetOf } from "./lines.ts";

/** The last end marker may never show, so a run also ends after enough lines. */
export function countingLines(program: Program, showsStart: boolean): Program {
  return (request) => {
    const due = request.lines.length + Number(showsStart);
    const isEnough = (output: string): boolean =>
      request.isEnough!(output) || output.split("\n").length > due;
    return program({ ...request, isEnough });
  };
}

/** Blames that bug, if the command is an ASSIGN to a cell that has a tile. */
export function asOverwrite(
  problem: Problem,
  { line, answers, markerSeen }: Exchange,
  exchanges: Exchange[],
  before: TraceBoard | undefined,
): Problem | undefined {
  const board = before ??
    exchanges.map(({ answers }) => lastState(answers)).find(Boolean);
  const cell = targetOf(line);
  const tile = cell === undefined ? undefined : board?.values[cell];
  if (!tile || markerSeen || answers.length === 0) return undefined;
  // Few markers are seen, so the rest can be judged only by counting lines.
  const isAligned = exchanges.every(({ line, answers }) =>
    answers.length === 1 || (!answers.length && parse(line).kind === "query")
  );
  return {
    ...problem,
    cause: "ASSIGN does not replace a tile",
    chargedTo: isAligned ? ASSIGN_WORKS : undefined,
    byChance: isNewTile(tile),
  };
}
