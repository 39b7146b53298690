/** A right trace to damage, and ways to look at a verdict. */
import { assertEquals, assertMatch } from "@std/assert";
import { generateCommands, judge, type JudgeOptions } from "../../../mod.ts";
import { traceOf } from "./_test_interpreter.ts";

export const text = (lines: string[]) =>
  lines.map((line) => line + "\n").join("");
export const COMMANDS = [...generateCommands(1000, 5)];
export const SCRIPT = text(COMMANDS);
export const LINES = traceOf(COMMANDS).split("\n").slice(0, -1);
export const state = (row: string) => `${row} ${"0 ".repeat(12)}`;

export function faultsOf(
  commands: string,
  trace: string,
  options?: JudgeOptions,
) {
  const verdict = judge(commands, trace, options);
  const faults = [...verdict.faults()].map((f) => `${f.command}: ${f.reason}`);
  assertEquals([verdict.faultCount, verdict.ok], [
    faults.length,
    !faults.length,
  ]);
  return faults;
}

export function assertOnly(faults: string[], pattern: RegExp) {
  assertEquals(faults.length, 1, faults.join("\n"));
  assertMatch(faults[0], pattern);
}
