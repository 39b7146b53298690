#!/usr/bin/env -S deno run --allow-read
import { Failure, usageFailure } from "../lib/cli/failure.ts";
import { openScript, rereadable } from "../lib/cli/files.ts";
import type { Flags } from "../lib/cli/flags.ts";
import { runProgram } from "../lib/cli/program.ts";
import { freshSeed, MAX_SEED } from "../lib/game/random.ts";
import { READINGS } from "../lib/game/rules.ts";
import { generateCommands } from "../lib/grading/referee/generate.ts";
import { refereeFor } from "../lib/grading/referee/judge.ts";
import {
  type Judged,
  rowOf,
  writeJson,
  writeReport,
  writeTable,
} from "../lib/grading/reports/trace_report.ts";
import type { Output } from "../lib/text/output.ts";
import { showPath } from "../lib/text/quote.ts";

const CANNOT_JUDGE = 2;
const HELP =
  `Usage: referee [--strict] [--subtract A|B] [--json] COMMANDS TRACE...
       referee --generate N [--seed N]

Judges what interpreters of the 2048 language wrote to stderr for COMMANDS.
Exit code: 0 if all pass, 1 with any fault, 2 if it could not judge.

Options:
  --strict        allow only what Parlor's own game does
  --subtract A|B  hold every trace to this reading of SUBTRACT
  --json          print one object a line for each trace
  --generate N    print N commands that try every rule (1000 are enough)
  --seed N        generate the same commands again (0 to ${MAX_SEED})
  -h, --help      show this help
  --version       show the version

Examples:
  deno run bin/referee.ts --generate 1000 --seed 5 > commands.txt
  ./their-game < commands.txt 2> first.trace
  deno run -R bin/referee.ts commands.txt first.trace second.trace`;

function generate(flags: Flags, out: Output): void {
  flags.allowOperands(0);
  const stray = ["strict", "subtract", "json"].find((name) => flags.has(name));
  if (stray) throw usageFailure(`--${stray} does not go with --generate`);
  const count = flags.integer("generate", 0, 1e9)!;
  const seed = flags.integer("seed", 0, MAX_SEED) ?? freshSeed();
  for (const command of generateCommands(count, seed)) out.line(command);
}

/** Returns a function that judges a trace, and raises the exit code to suit. */
function openReferee(flags: Flags, commands: string): (file: string) => Judged {
  const options = {
    strict: flags.has("strict"),
    subtract: flags.choice("subtract", READINGS),
  };
  let referee: ReturnType<typeof refereeFor>;
  try {
    const open = rereadable(commands);
    referee = refereeFor(() => openScript(commands, open()), options);
  } catch (error) {
    if (error instanceof Failure) {
      throw new Failure(error.message, CANNOT_JUDGE);
    }
    if (!(error instanceof RangeError)) throw error;
    throw new Failure(`${showPath(commands)}: ${error.message}`, CANNOT_JUDGE);
  }
  return (file) => {
    try {
      const verdict = referee(rereadable(file));
      if (!verdict.ok) Deno.exitCode ||= 1;
      return { file, verdict };
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      Deno.exitCode = CANNOT_JUDGE;
      return { file, error: error.message };
    }
  };
}

function judgeAll(flags: Flags, out: Output): void {
  const [commands, ...traces] = flags.operands;
  if (flags.has("seed")) throw usageFailure("--seed needs --generate");
  if (traces.length === 0) {
    throw usageFailure("give a commands file and at least one trace");
  }
  const judge = openReferee(flags, commands);
  if (flags.has("json")) {
    for (const file of traces) writeJson(out, judge(file));
  } else if (traces.length > 1) {
    writeTable(out, traces.map((file) => rowOf(judge(file))));
  } else {
    const judged = judge(traces[0]);
    if ("error" in judged) throw new Failure(judged.error, CANNOT_JUDGE);
    writeReport(out, judged.file, judged.verdict);
  }
}

await runProgram({
  name: "referee",
  help: HELP,
  values: ["generate", "seed", "subtract"],
  switches: ["strict", "json"],
  main: (flags, { out }) =>
    (flags.has("generate") ? generate : judgeAll)(flags, out),
});
