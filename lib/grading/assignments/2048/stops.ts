/** Finds the command to blame for a program that never finished. */
import { parse } from "../../../game/language/parser.ts";
import { DIRECTIONS } from "../../../game/rules.ts";
import type { Finding } from "../../checks/check.ts";
import type { Program, Run } from "../../checks/program.ts";
import { AT_THE_START, stopped } from "../../checks/stopped.ts";
import type { TraceBoard } from "../../trace/board.ts";
import { expect, expectMove } from "../../trace/expectation.ts";
import type { Exchange } from "./align.ts";
import { END_MARKERS, isError, markerValueOf } from "./lines.ts";
import { play, statesOf } from "./play.ts";

/** The kind of command that a first word begins. */
const KINDS: Record<string, string | undefined> = {
  VAR: "var",
  VALUE: "query",
  ADD: "move",
};
const WINNING_TILE = 2048;

/** Whether the program gave no real answer to any of these commands. */
export function hasStopped({ ending }: Run, exchanges: Exchange[]): boolean {
  const answers = exchanges.flatMap(({ answers }) => answers);
  if (ending.kind === "exit") return answers.length === 0;
  const different = new Set(answers.map(({ text }) => text));
  return different.size < END_MARKERS.length &&
    (ending.kind === "flood" || answers.length < exchanges.length);
}

/** A program may exit once the game is won or lost, before `line` or by it. */
export function mayEndGame(
  { ending }: Finding,
  before: TraceBoard | undefined,
  line: string,
): boolean {
  if (ending?.kind !== "exit" || !before) return false;
  const wanted = expect(before, parse(line), "A");
  return isOver(before) || (wanted.kind === "state" && isOver(wanted.state));
}

function isOver(board: TraceBoard): boolean {
  const canMove = DIRECTIONS.some((direction) =>
    expectMove(board, { operation: "ADD", direction }).moved
  );
  const isLost = !board.values.includes(0) && !canMove;
  return isLost || board.values.some((tile) => tile >= WINNING_TILE);
}

/** A plain ASSIGN has passed its own check, so what came before is blamed. */
export function stopFinding(
  run: Run,
  exchanges: Exchange[],
  at: number,
  isFirst: boolean,
): Finding {
  const lines = exchanges.slice(0, at + 1).map(({ line }) => line);
  const { from, answers, line } = exchanges[at];
  if (isFirst && from === 0 && answers.length === 0) {
    return stopped(run, lines, AT_THE_START);
  }
  const previous = exchanges[at - 1]?.line;
  if (!previous || !markerValueOf(line) || isPlainAssign(previous)) {
    return stoppedBy(run, lines, "on");
  }
  // A flood begins with what looks like an answer.
  const when = run.ending.kind === "flood" ? "on" : "after";
  return stoppedBy(run, lines.slice(0, -1), when);
}

/** A program that gave no answer on stderr may be giving them all on stdout. */
export async function withTrueStream(
  stop: Finding,
  program: Program,
  lines: readonly string[],
): Promise<Finding> {
  const marker = markerValueOf(END_MARKERS[0])!;
  const played = await play(program, lines, "screen");
  const state = statesOf(played).find(({ values }) => values.includes(marker));
  // Only a terminal is sure to get what the program printed before it was stopped.
  if (!state) {
    return { ...stop, found: stopped(played.run, lines, AT_THE_START).found };
  }
  const cause = "the states go to stdout, and they belong on stderr";
  const found = `on stdout: ${state.values.join(" ")}`;
  return { ...stop, cause, found };
}

/**
 * A crash loses the answers that a program has buffered, so it seems to come
 * too early. This finds how many of the lines it really takes.
 */
export async function withTrueCommand(
  stop: Finding,
  program: Program,
  lines: readonly string[],
): Promise<Finding> {
  if (stop.ending?.kind !== "crash") return stop;
  const crashOf = async (count: number): Promise<Run | undefined> => {
    const { run } = await play(program, lines.slice(0, count));
    return run.ending.kind === "crash" ? run : undefined;
  };
  let [low, high] = [stop.lines.length, lines.length];
  if (low >= high || await crashOf(low)) return stop;
  let crash = await crashOf(high);
  if (!crash) return stop;
  while (high - low > 1) {
    const middle = Math.floor((low + high) / 2);
    const run = await crashOf(middle);
    if (run) [high, crash] = [middle, run];
    else low = middle;
  }
  return stoppedBy(crash, lines.slice(0, high), "on");
}

/** A stop on a malformed VAR is no new bug if a well-formed one stops it too. */
function stoppedBy(run: Run, lines: string[], when: "on" | "after"): Finding {
  const line = lines.at(-1)!;
  const meant = KINDS[line.split(" ")[0]];
  // A program that exits after an error does so after every kind of error.
  const givesUp = isError(line) && run.ending.kind === "exit" &&
    when === "after";
  return {
    ...stopped(run, lines, when, givesUp ? "error" : parse(line).kind),
    otherGroup: meant && stopped(run, lines, when, meant).group,
  };
}

function isPlainAssign(line: string): boolean {
  return /^ASSIGN \d/.test(line) && !isError(line);
}
