/** Works out the start state of a trace that doesn't print it. */
import { EMPTY, UNNAMED } from "../../game/board.ts";
import { ALL_CELLS } from "../../game/rules.ts";
import type { TraceBoard } from "../trace/board.ts";
import type { DialectRules } from "./dialect_rules.ts";
import type { Entry } from "./entry.ts";
import type { Lookahead } from "./lookahead.ts";
import type { Step } from "./script.ts";

/** A board that isn't shown within this many commands is taken on trust. */
const MOST_STEPS = 1000;

const STARTS: readonly TraceBoard[] = [2, 4].flatMap((tile) =>
  ALL_CELLS.map((cell) => ({ values: EMPTY.with(cell, tile), names: UNNAMED }))
);

/** Finds a start that explains the first state, or else the step that fails. */
export function inferStart(
  rules: DialectRules,
  steps: Lookahead<Step>,
  entries: Lookahead<Entry>,
): { start?: TraceBoard; impossible?: Step } {
  let farthest = 0;
  for (const start of STARTS) {
    for (let i = 0, line = 0;; i++) {
      if (i === MOST_STEPS) return {};
      const [step, entry] = [steps.peek(i), entries.peek(line)];
      if (!step) return { start };
      const question = rules.ask(step, start);
      if (rules.isUnanswered(question, entry)) continue;
      if (!entry || rules.fault(question, entry)) {
        farthest = Math.max(farthest, i);
        break;
      }
      if (entry.kind === "state") return { start };
      line++;
    }
  }
  return { impossible: steps.peek(farthest) };
}
