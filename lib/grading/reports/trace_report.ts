/** The referee's verdicts, as a report, a table or JSON. */
import { count } from "../../text/english.ts";
import { showPath } from "../../text/quote.ts";
import { columns } from "../../text/width.ts";
import { describeDialect } from "../referee/dialect.ts";
import type { Fault } from "../referee/fault.ts";
import type { Verdict } from "../referee/judge.ts";
import { boardPanels } from "../trace/board_panels.ts";
import { json } from "./json.ts";

const MOST_SHOWN = 10;

/** A trace, and its verdict or why there is none. */
export type Judged =
  | { readonly file: string; readonly verdict: Verdict }
  | { readonly file: string; readonly error: string };

/** For one trace: its dialect, and its first faults in full. */
export function* traceReport(
  file: string,
  verdict: Verdict,
): Generator<string> {
  const { ok, faultCount, notes } = verdict;
  const result = ok ? "pass" : `FAIL, ${count(faultCount, "fault")}`;
  yield `${showPath(file)}: ${result}`;
  yield `Dialect: ${showDialect(verdict)}`;
  for (const note of notes) yield `Note: ${note}`;
  for (const fault of verdict.faults().take(MOST_SHOWN)) {
    yield* faultReport(fault);
  }
  if (faultCount > MOST_SHOWN) {
    yield `\n... and ${count(faultCount - MOST_SHOWN, "more fault")}.`;
  }
}

function showDialect({ answered, dialect }: Verdict): string {
  if (!answered) return "unknown, since the trace has no answer";
  const phrases = describeDialect(dialect);
  const lines = [phrases.slice(0, 3), phrases.slice(3, 5), phrases.slice(5)];
  return lines.map((line) => line.join("; ")).join(";\n  ") +
    (dialect.unchanged ? "\n  and no line when nothing changes" : "");
}

function* faultReport(fault: Fault): Generator<string> {
  const { command, text, reason, traceLine } = fault;
  const where = traceLine ? ` (trace line ${traceLine})` : "";
  if (command) yield `\nCommand ${command}${where}: ${text}`;
  else yield `\nStart state${where}:`;
  yield `  ${reason}`;
  for (const line of boardPanels(fault, text)) yield `    ${line}`;
}

/** A trace's row in the table of several. */
function rowOf(judged: Judged): string[] {
  const file = showPath(judged.file);
  if ("error" in judged) return [file, "ERROR", "-", judged.error];
  const { ok, faultCount } = judged.verdict;
  const [first] = judged.verdict.faults();
  const place = first?.command ? `command ${first.command}` : "start state";
  const fault = first ? `${place}: ${first.reason}` : "";
  return [file, ok ? "pass" : "FAIL", `${faultCount}`, fault];
}

/** For several traces: a row each, and then their notes. */
export function traceTable(traces: Iterable<Judged>): string[] {
  const rows = [["Trace", "Verdict", "Faults", "First fault"]];
  const notes: string[] = [];
  for (const judged of traces) {
    rows.push(rowOf(judged));
    for (const note of "verdict" in judged ? judged.verdict.notes : []) {
      notes.push(`Note on ${showPath(judged.file)}: ${note}`);
    }
  }
  return [...columns(rows, "  "), ...notes];
}

/** One line of JSON, with every fault. */
export function traceAsJson(judged: Judged): string {
  const { file } = judged;
  if ("error" in judged) {
    const { error } = judged;
    return json({ file, ok: false, dialect: null, faults: [], error });
  }
  const { ok, answered, faultCount, notes } = judged.verdict;
  const dialect = answered ? judged.verdict.dialect : null;
  const head = { file, ok, dialect, faultCount, ...notes.length && { notes } };
  return json({ ...head, faults: [...judged.verdict.faults()] });
}
