/** Finds the command to blame for a program that never finished. */
import { parse } from "../../../game/language/parser.ts";
import type { Finding } from "../check.ts";
import type { Run } from "../program.ts";
import { AT_THE_START, stopped } from "../stopped.ts";
import type { Turn } from "./align.ts";
import type { Context } from "./judge_move.ts";
import { isError, landmarkOf, MARKERS } from "./lines.ts";

/** The kind of command that a first word begins. */
const KINDS: Record<string, string | undefined> = {
  VAR: "var",
  VALUE: "query",
  ADD: "move",
};

/** Whether nothing of sense came from the first of `turns` on. */
export function diedAt({ ending }: Run, turns: Turn[]): boolean {
  const answers = turns.flatMap(({ answers }) => answers);
  if (ending.kind === "exit") return answers.length === 0;
  const kinds = new Set(answers.map(({ text }) => text));
  return kinds.size < MARKERS.length &&
    (ending.kind === "flood" || answers.length < turns.length);
}

/** An ASSIGN has passed its own check by now, so what came before is blamed. */
export function stopFinding(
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
    return stoppedBy(run, lines, "on");
  }
  // A flood begins with what looks like an answer.
  const when = run.ending.kind === "flood" ? "on" : "after";
  const finding = stoppedBy(run, lines.slice(0, -1), when);
  const gaveUp = isError(previous) && finding.ending?.kind === "exit";
  return gaveUp ? { ...finding, owner: "errors/recovery" } : finding;
}

/** A stop on a malformed VAR is no new bug if a well-formed one stops it too. */
function stoppedBy(run: Run, lines: string[], when: "on" | "after"): Finding {
  const line = lines.at(-1)!;
  const meant = KINDS[line.split(" ")[0]];
  return {
    ...stopped(run, lines, when, parse(line).kind),
    otherGroup: meant && stopped(run, lines, when, meant).group,
  };
}

function isPlainAssign(line: string): boolean {
  return /^ASSIGN \d/.test(line) && !isError(line);
}
