/** Findings on the form of stderr. Each is one check's, whichever run shows it. */
import { parse } from "../../../game/language/parser.ts";
import { shorten } from "../../../text/quote.ts";
import { startFault } from "../../referee/compare.ts";
import { printable, type TraceBoard } from "../../referee/trace_board.ts";
import type { Finding } from "../check.ts";
import { withoutColours } from "../stopped.ts";
import type { Turn } from "./align.ts";
import type { Flaw, Trace } from "./answers.ts";
import { moveId } from "./game_check.ts";
import { isError } from "./lines.ts";

const A_STATE = "like 0 2 0 0 0 0 0 0 0 0 0 0 0 0 0 0";
const STATES = /(?:-?\d+ +){15}.*?(?=[A-Za-z]|$)/g;
const FLAWS: Record<
  Flaw["kind"],
  Pick<Finding, "cause" | "expected" | "owner">
> = {
  "only-answers": { cause: "other text on stderr", expected: "(nothing)" },
  "line-ends": { cause: "no newline after an answer", expected: "a line each" },
  "format": {
    cause: "a state in another form",
    expected: `${A_STATE} 1,2name`,
  },
  "name-order": {
    cause: "named tiles are not in row-major order",
    expected: "row 1 first, from the left",
    owner: "names/order",
  },
};

export function startFinding(start: TraceBoard | undefined): Finding[] {
  if (start && !startFault(start)) return [];
  return [{
    cause: start ? "a wrong start state" : "no start state on stderr",
    owner: "trace/start",
    lines: [],
    expected: A_STATE,
    found: start ? printable(start) : "(nothing)",
  }];
}

/** The words that stderr got where a turn has no answer, if any. */
export function wordsFor(
  { from, answers }: Turn,
  { flaws }: Trace,
): string | undefined {
  if (answers.length > 0) return undefined;
  return flaws.filter(({ kind, at }) => kind === "only-answers" && at === from)
    .map(({ text }) => withoutColours(text).replace(STATES, "").trim())
    .findLast((text) => /[a-z]+ [a-z]+/i.test(text));
}

/** Markers follow the first `count` turns. */
export function formFindings(
  { answers, flaws }: Trace,
  turns: Turn[],
  count: number,
): Finding[] {
  const typed = turns.map(({ line }) => line);
  /** The lines up to the one that gave an answer; none for the start. */
  const linesUpTo = (answer: number): string[] =>
    typed.slice(0, turns.findLastIndex(({ from }) => from <= answer) + 1);
  // What a query writes is left open, and so can't be told from other text.
  const hasQuery = typed.some((l) => parse(l).kind === "query" && !isError(l));
  // The program was stopped while it answered a later marker.
  const end = turns[count].from;

  const findings = Object.entries(FLAWS).flatMap(([kind, said]): Finding[] => {
    const flaw = flaws.find((flaw) => flaw.kind === kind && flaw.at <= end);
    if (!flaw || (hasQuery && kind !== "format")) return [];
    const lines = flaw.at === 0 && kind === "only-answers"
      ? []
      : linesUpTo(flaw.at + Number(kind === "line-ends"));
    const text = kind === "name-order"
      ? flaw.text.replace(/^.*?(?=\d, ?\d\W{0,2}[A-Za-z])/, "... ")
      : kind === "only-answers"
      ? flaw.text.replace(/^[-\d ]{40,}(?=[^-\d ])/, "... ")
      : flaw.text;
    const found = shorten(text, 76) || "(an empty line)";
    return [{ owner: `trace/${kind}`, ...said, lines, found }];
  });

  const at = answers.slice(0, end + 1).findIndex(({ fraction }) => fraction);
  if (at < 0) return findings;
  const lines = linesUpTo(at);
  const move = parse(lines.at(-1) ?? "");
  const isMove = move.kind === "move";
  return [...findings, {
    cause: `${isMove ? move.operation : "a state"}: not a whole number`,
    owner: isMove ? moveId(move) : "trace/format",
    lines,
    detail: `${shorten(answers[at].fraction!)} is not a whole number`,
    expected: "no decimal point",
    found: shorten(answers[at].text, 76),
  }];
}
