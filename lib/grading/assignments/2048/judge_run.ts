/** Goes through one run command by command, and collects the findings. */
import { UNNAMED } from "../../../game/board.ts";
import { shorten } from "../../../text/quote.ts";
import type { Finding, Problem } from "../../checks/check.ts";
import { printable, type TraceBoard } from "../../trace/board.ts";
import { isRefusal } from "../../trace/reader.ts";
import type { Trace } from "../../trace/recover.ts";
import { type Exchange, lastState } from "./align.ts";
import { diagnose, showAnswers } from "./diagnose.ts";
import type { Context } from "./diagnose_move.ts";
import { wordsFor } from "./form.ts";
import { END_MARKERS, isError, isQuery, markerValueOf } from "./lines.ts";
import { asOverwrite } from "./overwrite.ts";
import type { Played } from "./play.ts";
import { hasStopped, mayEndGame, stopFinding } from "./stops.ts";

interface RunContext extends Context {
  /** Whether ASSIGN is known to fail on a cell that has a tile. */
  readonly cannotOverwrite: boolean;
  /** Whether the program has yet to show that it can answer at all. */
  readonly isFirst: boolean;
}

/** It stops at the first finding that is not charged to another check. */
export function judgeRun(
  { run, trace, exchanges }: Played & { exchanges: Exchange[] },
  context: RunContext,
): Finding[] {
  const count = exchanges.length - END_MARKERS.length;
  const finished = exchanges.slice(count).some(({ markerSeen }) => markerSeen);
  const typed = exchanges.map(({ line }) => line);
  const findings: Finding[] = [];
  let before = startOf(trace, exchanges[0]);
  // The first end marker is judged only if the program never finished.
  for (let at = 0; at < count + Number(!finished); at++) {
    const exchange = exchanges[at];
    const { line, answers, markerSeen } = exchange;
    const problem = problemOf(exchange, trace, before, context);
    if (problem || answers.length !== 1 || !markerSeen) {
      const lines = typed.slice(0, at + 1);
      const where = { lines, before: before && printable(before) };
      const afterError = at > 0 && isError(typed[at - 1]);
      const overwrite = problem && context.cannotOverwrite &&
        asOverwrite(problem, exchange, exchanges, before);
      const isWrongOrSilent = problem || answers.length === 0;

      if (overwrite) {
        findings.push({ ...overwrite, ...where });
        if (!overwrite.chargedTo) break;
      } else if (
        !finished && isWrongOrSilent && hasStopped(run, exchanges.slice(at))
      ) {
        const stop = stopFinding(run, exchanges, at, context.isFirst);
        return mayEndGame(stop, before, line) ? findings : [...findings, stop];
      } else if (afterError && markerValueOf(line) && !markerSeen) {
        return [...findings, lostCommand(exchange, lines)];
      } else if (problem && !problem.chargedTo) {
        if (!afterError || isError(line)) {
          return [...findings, { ...problem, ...where }];
        }
        // The error is to blame, and any extra lines of its are the same bug.
        const others = findings.filter(({ lines }) => lines.length < at);
        const cause = `${context.subject}: changes the board`;
        return [...others, { ...problem, ...where, cause, topic: "errors" }];
      } else {
        if (answers.length > 1) findings.push(...extraLines(exchange, lines));
        if (problem) findings.push({ ...problem, ...where });
      }
    }
    if (!isError(line)) before = lastState(answers) ?? before;
  }
  return findings;
}

/**
 * The start state, right or wrong. If the program prints none, it is the answer
 * to the first ASSIGN without the value that was assigned.
 */
function startOf(trace: Trace, first: Exchange): TraceBoard | undefined {
  const printed = lastState(trace.answers.slice(0, first.from));
  const found = lastState(first.answers);
  const assigned = markerValueOf(first.line);
  if (printed || !found || !assigned) return printed;
  const values = found.values.map((tile) => tile === assigned ? 0 : tile);
  return { values, names: UNNAMED };
}

/** While an input is shrunk, it also finds what only a random tile shows. */
function problemOf(
  exchange: Exchange,
  trace: Trace,
  before: TraceBoard | undefined,
  context: Context,
): Problem | undefined {
  const problem = diagnose(exchange, before, {
    ...context,
    ignoresChance: true,
  });
  if (!problem) {
    const chancy = !context.ignoresChance &&
      diagnose(exchange, before, context);
    return chancy ? { ...chancy, byChance: true } : undefined;
  }
  const words = isError(exchange.line) && wordsFor(exchange, trace);
  if (!words) return problem;
  return {
    ...problem,
    cause: "an error gives words on stderr in place of -1",
    detail: "Messages belong on stdout.",
    found: shorten(words, 76),
  };
}

function lostCommand({ answers }: Exchange, lines: string[]): Finding {
  return {
    cause: "the command after an error is lost",
    chargedTo: "errors/recovery",
    lines,
    expected: "a state",
    found: showAnswers(answers),
  };
}

function extraLines({ line, answers }: Exchange, lines: string[]): Finding[] {
  // What a query writes is left open.
  if (isQuery(line)) return [];
  const refused = isError(line) || answers.every(isRefusal);
  return [{
    cause: `several lines for one ${refused ? "error" : "command"}`,
    chargedTo: refused ? "errors/one-line" : "trace/one-line",
    // A nested query that adds a line does so for valid and invalid cells alike.
    group: line.startsWith("ASSIGN VALUE") ? "a nested query" : undefined,
    lines,
    expected: "one line",
    found: showAnswers(answers),
    detail: `it gave ${answers.length}`,
  }];
}
