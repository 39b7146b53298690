/** Names the cause of a wrong answer, and the check that it is charged to. */
import type { Problem } from "../../checks/check.ts";
import { excerpt } from "../../checks/stopped.ts";
import { printable, type TraceBoard } from "../../trace/board.ts";
import { isNewTile, sameBoard } from "../../trace/compare.ts";
import { parseLine } from "../../trace/expectation.ts";
import { showExpected } from "../../trace/expectation.ts";
import type { LineAnswer } from "../../trace/recover.ts";
import { describeViolation, type Violation } from "../../trace/violation.ts";
import { type Exchange, lastState } from "./align.ts";
import { type Context, diagnoseMove } from "./diagnose_move.ts";
import { violationOf } from "./judges.ts";

/** `before` is undefined if it is not known. */
export function diagnose(
  exchange: Exchange,
  before: TraceBoard | undefined,
  context: Context,
): Problem | undefined {
  const { subject, judges } = context;
  const violation = violationOf(exchange, before, judges);
  if (!violation) return undefined;

  const { command, wanted } = judges[0].ask(parseLine(exchange.line), before);
  const found = lastState(exchange.answers);
  const isKnown = before || wanted.kind === "error";
  const expected = isKnown ? showExpected(wanted) : "a state";
  const shown = { expected, found: showAnswers(exchange.answers) };
  const changed = before && found && !sameBoard(found, before);
  if (wanted.kind === "error") {
    const cause = changed ? `${subject}: carried out` : "an error gives no -1";
    return { cause, ...shown };
  }
  if (command.kind === "query") {
    const what = changed ? "changes the board" : queryProblem(violation);
    return { cause: `${subject}: ${what}`, ...shown };
  }
  if (!before || !found || wanted.kind !== "state") {
    const who = command.kind === "move" ? "a move" : subject;
    const isRefused = violation.kind === "refused";
    const what = isRefused ? "refused with -1" : "no state on stderr";
    return { cause: `${who}: ${what}`, ...shown };
  }
  if (command.kind === "move") {
    return diagnoseMove({ move: command, before, found }, context);
  }

  const detail = describeViolation(violation);
  if (violation.kind === "wrong-name") {
    const cause = `${subject}: wrong names`;
    return { cause, topic: "names", detail, ...shown };
  }
  const onlyAddsTiles = wanted.state.values.every((due, cell) =>
    due === found.values[cell] || (due === 0 && isNewTile(found.values[cell]))
  );
  if (!onlyAddsTiles) {
    return { cause: `${subject}: wrong board`, detail, ...shown };
  }
  const cause = "a random tile without a move";
  return { cause, chargedTo: "assign/no-tile", ...shown };
}

function queryProblem(violation: Violation): string {
  const isNumber = violation.kind === "wrong-value";
  if (violation.kind === "refused" || (isNumber && violation.found === -1)) {
    return "refused with -1";
  }
  return isNumber ? "wrong value" : "wrong kind of answer";
}

export function showAnswers(answers: readonly LineAnswer[]): Problem["found"] {
  const [first] = answers;
  if (answers.length === 1 && first.kind === "state") {
    const board = printable(first.state);
    // A name on no cell of the board can be shown only as it was printed.
    const hidesName = board.names.length === 0 && /,\d[a-z]/i.test(first.text);
    return hidesName ? excerpt(first.text, 1) : board;
  }
  const lines = answers.map((answer) =>
    answer.kind === "state" ? answer.state.values.join(" ") : answer.value
  );
  return excerpt(lines.join("\n"), 4);
}
