/** Judges one command's answers by the referee's rules, and names the cause. */
import type { Command } from "../../../game/language/ast.ts";
import { parse } from "../../../game/language/parser.ts";
import { CELLS } from "../../../game/rules.ts";
import {
  isNewTile,
  namesFault,
  sameBoard,
  valuesFault,
} from "../../referee/compare.ts";
import { expect } from "../../referee/expectation.ts";
import { showExpected } from "../../referee/fault.ts";
import {
  printable,
  type Tile,
  type TraceBoard,
  UNNAMED,
} from "../../referee/trace_board.ts";
import { excerpt } from "../stopped.ts";
import type { Turn } from "./align.ts";
import type { Answer } from "./answers.ts";
import { type Context, judgeMove, type Problem } from "./judge_move.ts";

/** Stands in for a board that the program hasn't shown: it refuses nothing. */
const ANY_BOARD = { values: new Array(CELLS).fill(1), names: UNNAMED };

/** What is wrong with a turn. `before` is undefined if it is not known. */
export function judgeTurn(
  { line, answers }: Turn,
  before: TraceBoard | undefined,
  context: Context,
): Problem | undefined {
  const command = parse(line);
  const wanted = expect(before ?? ANY_BOARD, command, "A");
  const state = answers.findLast(({ state }) => state)?.state;
  const refused = answers.some(({ number }) => number === -1);
  const { subject } = context;
  const problem = (cause: string): Problem => ({
    cause,
    expected: before || wanted.kind === "error"
      ? showExpected(wanted)
      : "a state",
    found: showAnswers(answers),
  });

  if (wanted.kind === "error") {
    if (refused) return undefined;
    const changed = state && before && !sameBoard(state, before);
    return problem(
      changed ? `${subject}: carried out` : "an error gives no -1",
    );
  }
  if (wanted.kind === "value") {
    const fault = queryFault(answers, before && wanted.value, before, context);
    return fault && problem(`${subject}: ${fault}`) || undefined;
  }
  if (!state) {
    const isOpen = wanted.moved === false && !context.rules.idleMove;
    const mayBeSilent = wanted.moved === false &&
      context.rules.idleMove === "no-tile" && !refused;
    if (isOpen || mayBeSilent) return undefined;
    const what = command.kind === "move" ? "a move" : subject;
    return problem(
      `${what}: ${refused ? "refused with -1" : "no state on stderr"}`,
    );
  }
  if (command.kind === "move") {
    return before && judgeMove(command, before, state, context);
  }
  return before
    ? judgeChange(before, wanted.state, state, subject)
    : judgeFirst(command as Command, wanted.state, state, subject);
}

export function showAnswers(answers: readonly Answer[]): Problem["found"] {
  if (answers.length === 1 && answers[0].state) {
    return printable(answers[0].state);
  }
  const lines = answers.map(({ state, number }) =>
    state?.values.join(" ") ?? number
  );
  return excerpt(lines.join("\n"), 4);
}

function queryFault(
  answers: readonly Answer[],
  value: Tile | undefined,
  before: TraceBoard | undefined,
  { rules }: Context,
): string | undefined {
  const kinds = answers.map(({ state }) => state ? "state" : "value");
  if (answers.length > 0 && answers.every(({ number }) => number === -1)) {
    return "refused with -1";
  }
  for (const { number, state } of answers) {
    if (!before || number === -1) continue;
    if (state && !sameBoard(state, before)) return "changes the board";
    if (!state && number !== value) return "wrong value";
  }
  const isAsked = !rules.query || rules.query === (kinds.join() || "none");
  return isAsked ? undefined : "wrong kind of answer";
}

/** For ASSIGN and VAR. */
function judgeChange(
  before: TraceBoard,
  due: TraceBoard,
  found: TraceBoard,
  subject: string,
): Problem | undefined {
  const boards = { expected: printable(due), found: printable(found) };
  const bare = found.values.map((tile, cell) =>
    due.values[cell] === 0 && isNewTile(tile) ? 0 : tile
  );
  const values = valuesFault(due.values, bare, undefined);
  const detail = values ?? namesFault(before, due, found);
  if (detail) {
    const cause = `${subject}: wrong ${values ? "board" : "names"}`;
    return { cause, detail, ...boards };
  }
  if (!valuesFault(due.values, found.values, undefined)) return undefined;
  const cause = "a random tile without a move";
  return { cause, owner: "assign/no-tile", ...boards };
}

/** With no start state, only the assigned cell can be judged. */
function judgeFirst(
  command: Command,
  onAnyBoard: TraceBoard,
  found: TraceBoard,
  subject: string,
): Problem | undefined {
  if (command.kind !== "assign") return undefined;
  const values = onAnyBoard.values.map((tile, cell) =>
    tile !== 1 ? tile : isNewTile(found.values[cell]) ? found.values[cell] : 0
  );
  if (values.every((tile) => tile === 0 || isNewTile(tile))) return undefined;
  const due = { values, names: UNNAMED };
  return judgeChange(due, due, found, subject);
}
