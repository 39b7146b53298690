#!/usr/bin/env -S deno run -A
/** Builds, runs and marks students' submissions. */
import { Failure, usageFailure } from "../lib/cli/failure.ts";
import type { Flags } from "../lib/cli/flags.ts";
import { openFeedbackFolder } from "../lib/cli/grade/feedback_files.ts";
import {
  readRubric,
  readSeconds,
  readSubmissions,
} from "../lib/cli/grade/options.ts";
import { markClass } from "../lib/cli/grade/submission.ts";
import { runProgram } from "../lib/cli/program.ts";
import type { Terminal } from "../lib/cli/terminal.ts";
import type { Rubric } from "../lib/grading/checks/rubric.ts";
import { checkTable, classTable } from "../lib/grading/reports/class_table.ts";
import { feedback } from "../lib/grading/reports/feedback.ts";
import {
  marksAsCsv,
  marksAsJson,
  marksForGradescope,
} from "../lib/grading/reports/gradebook.ts";
import type { Marks } from "../lib/grading/reports/marks.ts";
import { list } from "../lib/text/english.ts";
import { quote } from "../lib/text/quote.ts";

const HELP = `Usage: grade 2048|mud [OPTIONS] FOLDER...

Builds each submission in a temporary copy, checks it, and marks it out of 100.
It prints a table of the class, or for one folder its feedback. It is no
sandbox: the programs run as you. Exit code: 0 if every submission got a row.

Options:
  --build CMD      build with this, not with make or the lab's g++ line
  --run CMD        start this, not the one executable
  --preamble LINE  type this first, such as the answer to a menu
  --timeout N      seconds for each check (default: 5)
  --rubric FILE    weights, rules and commands, in JSON
  --feedback DIR   also write a text file for each student
  --csv            print a row for each submission, for a gradebook
  --json           print one object a line for each submission
  --gradescope     print Gradescope's results.json for one submission
  --list           print the checks
  --rooms NAME     print a rooms file that the MUD's feedback names
  -h, --help       show this help
  --version        show the version

Examples:
  deno run -A bin/grade.ts 2048 class/*
  deno run -A bin/grade.ts mud --feedback feedback --csv class/* > marks.csv
  deno run -A bin/grade.ts 2048 --run "python3 main.py" my-folder`;

/** Only -A opens /proc, and no query asks for it, so these stand for it. */
const NEEDS = ["run", "read", "write", "env", "sys", "net", "ffi"] as const;
const ERASE_LINE = "\r\x1b[K";
const FORMATS: Record<string, (all: Marks[]) => string[]> = {
  json: (all) => all.map(marksAsJson),
  csv: marksAsCsv,
  gradescope: (all) => all.map(marksForGradescope),
};

function forPeople(all: Marks[]): string[] {
  return all.length > 1 ? classTable(all) : [feedback(all[0]).trimEnd()];
}

function roomsFile(flags: Flags, { checks }: Rubric): string {
  const files = new Map(
    checks.flatMap(({ file }) => file ? [[file.name, file.text]] : []),
  );
  if (files.size === 0) throw usageFailure("--rooms goes only with mud");
  return files.get(flags.choice("rooms", [...files.keys()])!)!;
}

async function main(flags: Flags, { out, err }: Terminal): Promise<void> {
  const [mode, other] = [...Object.keys(FORMATS), "list", "rooms"]
    .filter((name) => flags.has(name));
  if (other) throw usageFailure(`--${mode} does not go with --${other}`);
  const scheme = readRubric(flags);
  if (mode === "list") return out.line(checkTable(scheme.checks).join("\n"));
  if (mode === "rooms") return out.text(roomsFile(flags, scheme));

  const seconds = readSeconds(flags);
  if (
    !NEEDS.every((name) =>
      Deno.permissions.querySync({ name }).state === "granted"
    )
  ) {
    throw new Failure("Deno needs --allow-all (-A) to run the submissions");
  }
  const submissions = readSubmissions(flags, scheme);
  if (mode === "gradescope" && submissions.length > 1) {
    throw usageFailure("--gradescope takes one submission");
  }
  const unused = scheme.recipes.keys().toArray()
    .filter((name) => !submissions.some((each) => each.name === name));
  if (unused.length > 0 && submissions.length > 1) {
    const names = list(unused.map((name) => quote(name)), "or");
    err.line(`Warning: no folder is named ${names}, as in the rubric`);
  }
  const folder = flags.text("feedback");
  const writeFeedback = folder ? openFeedbackFolder(folder) : undefined;

  function onProgress(done: number): void {
    if (!Deno.stderr.isTerminal()) return;
    const total = submissions.length;
    err.text(ERASE_LINE + (done < total ? `Marked ${done} of ${total}` : ""));
    err.flush();
  }
  const all = await markClass(submissions, { scheme, seconds, onProgress });
  for (const line of (FORMATS[mode] ?? forPeople)(all)) out.line(line);
  if (writeFeedback) all.forEach((marks) => writeFeedback(marks));
}

await runProgram({
  name: "grade",
  help: HELP,
  values: [
    "build",
    "run",
    "preamble",
    "timeout",
    "rubric",
    "feedback",
    "rooms",
  ],
  switches: [...Object.keys(FORMATS), "list"],
  main,
});
