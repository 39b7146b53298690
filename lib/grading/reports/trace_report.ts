import { SIDE } from "../../game/rules.ts";
import { count } from "../../text/english.ts";
import type { Output } from "../../text/output.ts";
import { showPath } from "../../text/quote.ts";
import { columns } from "../../text/width.ts";
import { describeDialect } from "../referee/dialect.ts";
import type { Verdict } from "../referee/judge.ts";
import type { Sketch } from "../referee/state.ts";
import type { Fault } from "../referee/walk.ts";

const MOST_SHOWN = 10;

/** A trace, and its verdict or why there is none. */
export type Judged =
  | { readonly file: string; readonly verdict: Verdict }
  | { readonly file: string; readonly error: string };

/** For one trace: its dialect, and its first faults in full. */
export function writeReport(out: Output, file: string, verdict: Verdict): void {
  const { ok, faultCount, dialect } = verdict;
  const phrases = describeDialect(dialect);
  out.line(
    `${showPath(file)}: ${ok ? "pass" : `FAIL, ${count(faultCount, "fault")}`}`,
  );
  out.line(`Dialect: ${phrases.slice(0, 3).join("; ")};`);
  out.line(
    `  ${phrases.slice(3, 5).join("; ")};\n  ${phrases.slice(5).join("; ")}`,
  );
  for (const fault of verdict.faults().take(MOST_SHOWN)) writeFault(out, fault);
  if (faultCount > MOST_SHOWN) {
    out.line(`\n... and ${count(faultCount - MOST_SHOWN, "more fault")}.`);
  }
}

function writeFault(out: Output, fault: Fault): void {
  const { command, text, reason, traceLine } = fault;
  const where = traceLine ? ` (trace line ${traceLine})` : "";
  out.line(
    command
      ? `\nCommand ${command}${where}: ${text}`
      : `\nStart state${where}:`,
  );
  out.line(`  ${reason}`);
  const panels = (["before", "expected", "found"] as const)
    .flatMap((title) =>
      fault[title] === undefined ? [] : [[title, ...panel(fault[title])]]
    );
  const height = Math.max(0, ...panels.map((lines) => lines.length));
  const rows = Array.from(
    { length: height },
    (_, row) => panels.map((lines) => lines[row] ?? ""),
  );
  for (const line of columns(rows, "  |  ")) out.line(`    ${line}`);
}

function panel(shown: Sketch | string): string[] {
  if (typeof shown === "string") return [shown];
  const cells = shown.values.map((value, cell, values) => {
    const column = values.filter((_, other) => other % SIDE === cell % SIDE);
    const width = Math.max(2, ...column.map(({ length }) => length));
    return (value === "0" ? "." : value).padStart(width);
  });
  const rows = Array.from(
    { length: SIDE },
    (_, row) => cells.slice(row * SIDE, (row + 1) * SIDE).join(" "),
  );
  return [...rows, ...shown.names];
}

/** A trace's row in the table of several. */
export function rowOf(judged: Judged): string[] {
  const file = showPath(judged.file);
  if ("error" in judged) return [file, "ERROR", "-", judged.error];
  const { ok, faultCount } = judged.verdict;
  const [first] = judged.verdict.faults();
  const place = first?.command ? `command ${first.command}` : "start state";
  return [
    file,
    ok ? "pass" : "FAIL",
    `${faultCount}`,
    first ? `${place}: ${first.reason}` : "",
  ];
}

export function writeTable(out: Output, rows: string[][]): void {
  const heading = ["Trace", "Verdict", "Faults", "First fault"];
  for (const line of columns([heading, ...rows], "  ")) out.line(line);
}

/** One line of JSON, with every fault, written as they are found. */
export function writeJson(out: Output, judged: Judged): void {
  const { file } = judged;
  if ("error" in judged) {
    const { error } = judged;
    return out.line(
      json({ file, ok: false, dialect: null, faults: [], error }),
    );
  }
  const { ok, dialect, faultCount } = judged.verdict;
  out.text(
    `${json({ file, ok, dialect, faultCount }).slice(0, -1)},"faults":[`,
  );
  let separator = "";
  for (const fault of judged.verdict.faults()) {
    out.text(separator + json(fault));
    separator = ",";
  }
  out.line("]}");
}

/** ASCII only, so that no file's name can command a terminal. */
function json(value: unknown): string {
  return JSON.stringify(value).replace(
    /[^ -~]/g,
    (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
