/** Runs one check of the 2048 assignment, and finds what went wrong. */
import { parse } from "../../../game/language/parser.ts";
import { startFault } from "../../referee/compare.ts";
import { printable, type TraceBoard } from "../../referee/trace_board.ts";
import type { Examine, Finding, Rules } from "../check.ts";
import type { Program, Run } from "../program.ts";
import { AT_THE_START, beforeDying, stopped } from "../stopped.ts";
import { align, type Turn } from "./align.ts";
import { readTrace } from "./answers.ts";
import { formFindings, startFinding } from "./form.ts";
import type { Context } from "./judge_move.ts";
import { judgeTurn, showAnswers } from "./judge_turn.ts";
import { isError, landmarkOf, MARKERS } from "./lines.ts";

const LAST_MARK = String(landmarkOf(MARKERS.at(-1)!));

export function examineGame(
  program: Program,
  rules: Rules,
): Examine {
  return async (check, fewer) => {
    const lines = fewer ?? check.lines;
    const typed = [...lines, ...MARKERS];
    const run = await program({
      lines: typed,
      watch: "stderr",
      isEnough: (output) => output.includes(LAST_MARK),
    });
    const trace = readTrace(beforeDying(run), typed);
    const turns = align(typed, trace.answers);
    const opening = trace.answers.slice(0, turns[0].from);
    const start = opening.find(({ state }) => state)?.state;
    // If ASSIGN is broken, that is for its own check to find.
    if (check.id === "trace/start" && trace.answers.length > 0) {
      return startFinding(turns[0].landed ? start : trace.answers[0].state);
    }

    const { subject, needs } = check;
    const context = {
      subject,
      rules,
      steady: !fewer,
      isFirst: needs.length === 0,
    };
    const before = start && !startFault(start) ? start : undefined;
    const findings = judgeTurns(run, turns, lines.length, before, context);
    const failed = findings.some(({ owner, ending }) => !owner || ending);
    return [
      ...turns[0].landed ? startFinding(start) : [],
      ...failed ? [] : formFindings(trace, turns, lines.length),
      ...findings,
    ];
  };
}

/** Goes on until a finding that is this check's own. Markers follow `count`. */
function judgeTurns(
  run: Run,
  turns: Turn[],
  count: number,
  before: TraceBoard | undefined,
  context: Context,
): Finding[] {
  const finished = turns.slice(count).some(({ landed }) => landed);
  const findings: Finding[] = [];
  // Only a program that never finished has its first marker judged.
  for (
    const [at, turn] of turns.slice(0, count + Number(!finished)).entries()
  ) {
    const lines = turns.slice(0, at + 1).map(({ line }) => line);
    const afterError = at > 0 && isError(turns[at - 1].line);
    const problem = judgeTurn(turn, before, context);
    const isMute = turn.answers.length === 0;
    if (!finished && (problem || isMute) && diedAt(run, turns.slice(at))) {
      return [...findings, stopFinding(run, turns, at, context)];
    }
    if (afterError && landmarkOf(turn.line) && !turn.landed) {
      const cause = "the command after an error is lost";
      const [expected, found] = ["a state", showAnswers(turn.answers)];
      const owner = "errors/recovery";
      return [...findings, { cause, owner, lines, expected, found }];
    }
    if (turn.answers.length > 1) findings.push(...extraLines(turn, lines));
    if (problem) {
      const cause = afterError && !problem.owner
        ? `${context.subject}: changes the board`
        : problem.cause;
      const shown = before && printable(before);
      findings.push({ ...problem, cause, lines, before: shown });
      if (!problem.owner) break;
    }
    if (isError(turn.line)) continue;
    before = turn.answers.findLast(({ state }) => state)?.state ?? before;
  }
  return findings;
}

/** Whether nothing of sense came from the first of `turns` on. */
function diedAt({ ending }: Run, turns: Turn[]): boolean {
  const answers = turns.flatMap(({ answers }) => answers);
  if (ending.kind === "exit") return answers.length === 0;
  const kinds = new Set(answers.map(({ text }) => text));
  return kinds.size < MARKERS.length &&
    (ending.kind === "flood" || answers.length < turns.length);
}

/** An ASSIGN has passed its own check by now, so what came before is blamed. */
function stopFinding(
  run: Run,
  turns: Turn[],
  at: number,
  { isFirst }: Context,
): Finding {
  const lines = turns.slice(0, at + 1).map(({ line }) => line);
  const { from, answers, line } = turns[at];
  if (isFirst && from === 0 && answers.length === 0) {
    const detail =
      "If it asks a question first, give the answer with --preamble.";
    return { ...stopped(run, lines, AT_THE_START), detail };
  }
  const previous = turns[at - 1]?.line;
  if (!previous || !landmarkOf(line) || isPlainAssign(previous)) {
    return stopped(run, lines, "on", parse(line).kind);
  }
  // A flood begins with what looks like an answer.
  const when = run.ending.kind === "flood" ? "on" : "after";
  const finding = stopped(run, lines.slice(0, -1), when, parse(previous).kind);
  const gaveUp = isError(previous) && finding.ending?.kind === "exit";
  return gaveUp ? { ...finding, owner: "errors/recovery" } : finding;
}

function isPlainAssign(line: string): boolean {
  return /^ASSIGN \d/.test(line) && !isError(line);
}

function extraLines({ line, answers }: Turn, lines: string[]): Finding[] {
  if (parse(line).kind === "query" && !isError(line)) return [];
  const refused = isError(line) || answers.every(({ number }) => number === -1);
  return [{
    cause: refused
      ? "several lines for one error"
      : "several lines for one command",
    owner: refused ? "errors/one-line" : "trace/one-line",
    lines,
    expected: "one line",
    found: showAnswers(answers),
    detail: `it gave ${answers.length}`,
  }];
}
