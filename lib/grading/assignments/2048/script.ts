/**
 * Judges an instructor's own commands. Our checks put a marker round each command
 * under test. A script has none, so its answers are matched by what fits.
 */
import { parse } from "../../../game/language/parser.ts";
import { MOVES } from "../../../puzzle/moves.ts";
import { cached, range } from "../../../text/collections.ts";
import type { Assignment, Check, Finding } from "../../checks/check.ts";
import { SettingsError } from "../../checks/json_reader.ts";
import type { TraceBoard } from "../../trace/board.ts";
import { expect } from "../../trace/expectation.ts";
import type { AnswerJudge } from "../../trace/judge.ts";
import { isRefusal } from "../../trace/reader.ts";
import type { LineAnswer } from "../../trace/recover.ts";
import { type Exchange, lastState } from "./align.ts";
import { CELLS_ARE_RIGHT, compare, moveId, NEW_TILE } from "./game_check.ts";
import { violationOf } from "./judges.ts";
import { markerValueOf } from "./lines.ts";

const MOST_COMMANDS = 1000;
/** One command is taken to write the same line no more often than this. */
const MOST_REPEATS = 16;

/** A match of the lines from some line on, as far as their answers are right. */
interface Fit {
  /** How many lines it covers, and the answer that comes after theirs. */
  readonly right: number;
  readonly end: number;
  /** It is missing if there is nothing in it to judge. */
  readonly first?: Exchange;
  readonly rest?: Fit;
}

export const checkOfScript: Assignment["checkOfInput"] = (all, file) => {
  // The grader answers a menu itself.
  const lines = all.slice(/^[AB]$/i.test(all[0]) ? 1 : 0);
  if (file) throw new SettingsError("has a file, and the game reads none");
  if (lines.length > MOST_COMMANDS) {
    throw new SettingsError(`has over ${MOST_COMMANDS} commands`);
  }
  const needs = [CELLS_ARE_RIGHT];
  return Promise.resolve({ lines, needs, compare, isScript: true });
};

export function isScript(check: Check): boolean {
  return "isScript" in check;
}

/** The match with the most right answers before a wrong one. `at` is the first. */
export function fitAnswers(
  lines: readonly string[],
  answers: readonly LineAnswer[],
  at: number,
  judges: readonly AnswerJudge[],
): Exchange[] {
  const known = new Map<string, Fit>();

  function bestFrom(index: number, from: number): Fit {
    const line = lines[index];
    if (line === undefined) return { right: 0, end: from };
    const before = lastState(answers.slice(0, from));
    let best: Fit = { right: 0, end: from };
    for (const count of countsFrom(answers, from)) {
      // Repeats are a fault of form, which our own checks find.
      const first = exchangeOf(line, answers, from, Math.min(count, 1));
      const isFree = asksOfEmptyCell(line, before) &&
        first.answers.some(isRefusal);
      if (!isFree && violationOf(first, before, judges)) continue;
      const rest = cached(
        known,
        `${index + 1} ${from + count}`,
        () => bestFrom(index + 1, from + count),
      );
      if (rest.right < best.right) continue;
      best = {
        right: rest.right + 1,
        end: rest.end,
        rest,
        ...!isFree && { first },
      };
      if (best.right === lines.length - index) break;
    }
    return best;
  }

  const best = bestFrom(0, at);
  const exchanges: Exchange[] = [];
  for (let fit: Fit | undefined = best; fit; fit = fit.rest) {
    if (fit.first) exchanges.push(fit.first);
  }
  // The wrong line got no answer, if the next one suits a later line.
  const isLater = lines.some((line, index) =>
    index > best.right && exchangeOf(line, answers, best.end, 1).markerSeen &&
    !exchangeOf(line, answers, Math.max(best.end - 1, 0), 1).markerSeen
  );
  const rightFrom = (from: number): number =>
    bestFrom(best.right + 1, from).right;
  const isNext = rightFrom(best.end) > rightFrom(best.end + 1);
  const given = isLater || isNext ? 0 : 1;
  const others = lines.slice(best.right).map((line, later) =>
    later === 0
      ? exchangeOf(line, answers, best.end, given)
      : exchangeOf(line, answers, best.end + given + later - 1, 1)
  );
  return [...exchanges, ...others];
}

/** A script's own 2s and 4s are no luck, and a wrong move fails it in any case. */
export function asScriptFinding(finding: Finding): Finding {
  const { chargedTo, byChance } = finding;
  return {
    ...finding,
    chargedTo: MOVES.map(moveId).includes(chargedTo!) ? undefined : chargedTo,
    byChance: byChance && chargedTo === NEW_TILE,
  };
}

/** How many answers a command may have, the likeliest first. */
function countsFrom(answers: readonly LineAnswer[], from: number): number[] {
  const isRepeated = (count: number): boolean =>
    range(count).every((later) =>
      answers[from + later]?.text === answers[from].text
    );
  if (from >= answers.length) return [0];
  return [1, 0, ...range(MOST_REPEATS + 1).slice(2).filter(isRepeated)];
}

function exchangeOf(
  line: string,
  all: readonly LineAnswer[],
  from: number,
  count: number,
): Exchange {
  const answers = all.slice(from, from + count);
  const marker = markerValueOf(line) ?? NaN;
  const markerSeen = lastState(answers)?.values.includes(marker) ?? false;
  return { line, answers, from, markerSeen };
}

/** The sheet does not say whether that gives 0 or an error. */
function asksOfEmptyCell(line: string, before?: TraceBoard): boolean {
  const wanted = before && expect(before, parse(line), "A");
  return wanted?.kind === "value" && wanted.value === 0;
}
