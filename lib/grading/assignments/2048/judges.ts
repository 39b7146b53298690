/** Asks the shared judge about an exchange, for each choice that is allowed. */
import type { Rules } from "../../checks/check.ts";
import type { TraceBoard } from "../../trace/board.ts";
import { parseLine } from "../../trace/expectation.ts";
import { ALL_CHOICES, AnswerJudge } from "../../trace/judge.ts";
import { OPEN_POINTS } from "../../trace/open_points.ts";
import { isRefusal } from "../../trace/reader.ts";
import type { LineAnswer } from "../../trace/recover.ts";
import type { Violation } from "../../trace/violation.ts";
import type { Exchange } from "./align.ts";
import { isError } from "./lines.ts";

/** A judge for each combination of choices that a rubric leaves a program. */
export function judgesFor(rules: Rules): AnswerJudge[] {
  const settled = {
    "zero": rules.assignZero,
    "big-tiles": rules.bigTiles,
    "naming": rules.strictNames,
    "name-lists": false,
    "idle-move": rules.idleMove,
  };
  const open = OPEN_POINTS.filter((point) => !settled[point]);
  const isAllowed = ([point, choice]: [string, string]): boolean =>
    (rules[point] ?? choice) === choice;
  return ALL_CHOICES.filter((each) => Object.entries(each).every(isAllowed))
    .map((choices) => new AnswerJudge(choices, open));
}

/** What the first judge finds wrong, unless any judge accepts the answer. */
export function violationOf(
  exchange: Exchange,
  before: TraceBoard | undefined,
  judges: readonly AnswerJudge[],
): Violation | undefined {
  const line = parseLine(exchange.line);
  const answer = mainAnswer(exchange);
  let first: Violation | undefined;
  for (const judge of judges) {
    const violation = judge.judge(judge.ask(line, before), answer);
    if (!violation) return undefined;
    first ??= violation;
  }
  return first;
}

/** Of several answers, the one that is judged. The others are extra lines. */
function mainAnswer({ line, answers }: Exchange): LineAnswer | undefined {
  if (answers.length < 2) return answers[0];
  const refusal = answers.find(isRefusal);
  if (refusal && isError(line)) return refusal;
  return answers.findLast(({ kind }) => kind === "state") ??
    answers.findLast((answer) => !isRefusal(answer)) ?? refusal;
}
