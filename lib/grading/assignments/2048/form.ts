/** Findings on the form of stderr. Each is charged to its own check. */
import { parse } from "../../../game/language/parser.ts";
import { firstOfEach } from "../../../text/collections.ts";
import { shorten } from "../../../text/quote.ts";
import type { Finding, Problem } from "../../checks/check.ts";
import { printable, type TraceBoard } from "../../trace/board.ts";
import { isStartState } from "../../trace/compare.ts";
import { type Flaw, type Trace, withoutColours } from "../../trace/recover.ts";
import type { Exchange } from "./align.ts";
import { moveId } from "./game_check.ts";
import { END_MARKERS, isQuery } from "./lines.ts";

const A_STATE = "like 0 2 0 0 0 0 0 0 0 0 0 0 0 0 0 0";
const STATES = /(?:-?\d+ +){15}.*?(?=[A-Za-z]|$)/g;
/** The values at the start of a line, where names or words follow them. */
const LEADING_VALUES = /^(?:-?\d+ +){16,}(?=\S)/;
const PROBLEMS: Record<Flaw["kind"], Problem> = {
  "other-text": {
    cause: "other text on stderr",
    chargedTo: "trace/only-answers",
    expected: "(nothing)",
  },
  "line-end": {
    cause: "no newline after an answer",
    chargedTo: "trace/line-ends",
    expected: "a line each",
  },
  "format": {
    cause: "a state in another form",
    chargedTo: "trace/format",
    expected: `${A_STATE} 1,2name`,
  },
  "fraction": {
    cause: "a state: not a whole number",
    chargedTo: "trace/format",
    expected: "no decimal point",
  },
  "order": {
    cause: "named tiles are not in row-major order",
    chargedTo: "names/order",
    expected: "row 1 first, from the left",
  },
};

export function startFindings(start: TraceBoard | undefined): Finding[] {
  if (start && isStartState(start)) return [];
  return [{
    cause: start ? "a wrong start state" : "no start state on stderr",
    chargedTo: "trace/start",
    lines: [],
    expected: A_STATE,
    found: start ? printable(start) : "(nothing)",
  }];
}

/** The words that stderr got in place of an answer, if any. */
export function wordsFor(
  { from, answers }: Exchange,
  { flaws }: Trace,
): string | undefined {
  if (answers.length > 0) return undefined;
  return flaws.filter(({ kind, at }) => kind === "other-text" && at === from)
    .map(({ text }) => withoutColours(text).replace(STATES, "").trim())
    .findLast((text) => /[a-z]+ [a-z]+/i.test(text));
}

/** A finding for the first flaw of each kind. */
export function formFindings(trace: Trace, exchanges: Exchange[]): Finding[] {
  if (trace.flaws.length === 0) return [];
  // The program may have been stopped in the middle of a later line.
  const end = exchanges.at(-END_MARKERS.length)!.from;
  // What a query writes is left open, and so can't be told from other text.
  const hasQuery = exchanges.some(({ line }) => isQuery(line));
  const flaws = trace.flaws.filter(({ kind, at }) =>
    at <= end && (!hasQuery || kind === "format" || kind === "fraction")
  );
  return firstOfEach(flaws, (f) => f.kind).map((f) => findingOf(f, exchanges));
}

function findingOf({ kind, text, at }: Flaw, exchanges: Exchange[]): Finding {
  // It takes the next answer to show that a newline is missing.
  const answer = kind === "line-end" ? at + 1 : at;
  const isGreeting = kind === "other-text" && at === 0;
  const lines = exchanges.filter(({ from }) => from <= answer && !isGreeting)
    .map(({ line }) => line);
  const isAtEnd = kind === "order" || kind === "other-text";
  const shown = isAtEnd ? text.replace(LEADING_VALUES, "... ") : text;
  const found = shorten(shown, 76) || "(an empty line)";
  const command = parse(lines.at(-1) ?? "");
  if (kind !== "fraction" || command.kind !== "move") {
    return { ...PROBLEMS[kind], lines, found };
  }
  const cause = `${command.operation}: not a whole number`;
  return { ...PROBLEMS[kind], cause, chargedTo: moveId(command), lines, found };
}
