#!/usr/bin/env -S deno run -A
/** Builds, runs and marks students' submissions. */
import { Failure, usageFailure } from "../lib/cli/failure.ts";
import type { Flags } from "../lib/cli/flags.ts";
import { readConfinement, readOptions } from "../lib/cli/grade/options.ts";
import type { Row } from "../lib/cli/grade/rows.ts";
import { markAll } from "../lib/cli/grade/run.ts";
import { OWN_LIMITS, Runner } from "../lib/cli/grade/sandbox/runner.ts";
import { Scratch } from "../lib/cli/grade/sandbox/scratch.ts";
import { trialRun } from "../lib/cli/grade/sandbox/trial.ts";
import { FeedbackFolder } from "../lib/cli/grade/workspace/feedback_folder.ts";
import { handBack } from "../lib/cli/grade/workspace/hand_back.ts";
import { runProgram } from "../lib/cli/program.ts";
import type { Terminal } from "../lib/cli/terminal.ts";
import type { Check } from "../lib/grading/checks/check.ts";
import { type Rubric, scaleTo } from "../lib/grading/checks/rubric.ts";
import { reviewOf } from "../lib/grading/gradebook/review.ts";
import {
  checkTable,
  classTable,
  reviewTable,
} from "../lib/grading/reports/class_table.ts";
import {
  marksAsCsv,
  marksForCanvas,
  marksForMoodle,
} from "../lib/grading/reports/csv.ts";
import { feedback } from "../lib/grading/reports/feedback.ts";
import { json } from "../lib/grading/reports/json.ts";
import {
  marksAsJson,
  marksForGradescope,
} from "../lib/grading/reports/json_rows.ts";
import { count } from "../lib/text/english.ts";
import { showPath } from "../lib/text/quote.ts";

const HELP = `Usage: grade 2048|mud|inventory [OPTIONS] SUBMISSION...
       grade 2048|mud|inventory [OPTIONS] --class DOWNLOAD

Builds each submission in a temporary copy, checks it, and marks it out of 100.
A submission is a folder, a source file, a .zip or a .tar.gz. It prints a table
of the class, or for one submission its feedback. Students' code runs in a
sandbox, away from your files and the network. Exit code: 0 if every submission
got a row, 1 for a fault of this machine, such as a missing compiler.

Options:
  --class PATH     mark a zip or folder from Canvas or Moodle, or of repositories
  --build CMD      build with this, not with make or the lab's g++ line
  --run CMD        start this, not the program that was built
  --preamble LINE  type this first, in answer to a question
  --timeout N      seconds for which a program may be silent (default: 5)
  --time-limit N   seconds for a whole submission (default: 120)
  --expose PATH    let students' code read this folder too (may be repeated)
  --user NAME      in a container: run as this user, in place of the sandbox
  --unconfined     for your own code: run it as you, with no sandbox
  --rubric FILE    weights, rules and commands, in JSON
  --out-of N       scale the marks (default: 100)
  --feedback DIR   keep feedback, marks, your overrides and feedback.zip here
  --canvas TITLE   print a CSV that Canvas imports into this assignment
  --moodle         print Moodle's offline grading worksheet
  --csv            print a row for each submission, for a spreadsheet
  --json           print one object a line for each submission
  --gradescope     print Gradescope's results.json for one submission
  --list           print the checks
  --rooms NAME     print a rooms file that the MUD's feedback names
  -h, --help       show this help
  --version        show the version

Examples:
  deno run -A bin/grade.ts inventory class/*
  deno run -A bin/grade.ts mud --class submissions.zip --feedback lab2
  deno run -A bin/grade.ts 2048 --run "python3 main.py" my-folder`;

/** Reading /proc needs -A, which Deno cannot be asked about, so we ask for these. */
const NEEDS = ["run", "read", "write", "env", "sys", "net", "ffi"] as const;
const MODES = [
  "json",
  "csv",
  "canvas",
  "moodle",
  "gradescope",
  "list",
  "rooms",
];

function roomsFile(flags: Flags, { checks }: Rubric): string {
  const files = new Map(
    checks.flatMap(({ file }) => file ? [[file.name, file.text]] : []),
  );
  if (files.size === 0) throw usageFailure("--rooms goes only with mud");
  return files.get(flags.choice("rooms", [...files.keys()])!)!;
}

function report(
  flags: Flags,
  all: Row[],
  checks: Check[],
  textOf: (row: Row) => string,
): string[] {
  if (flags.has("json")) return all.map(marksAsJson);
  if (flags.has("csv")) return marksAsCsv(all, checks);
  if (flags.has("canvas")) return marksForCanvas(all, flags.text("canvas")!);
  if (flags.has("moodle")) return marksForMoodle(all, textOf, new Date());
  if (flags.has("gradescope")) return all.map(marksForGradescope);
  if (all.length > 1 || flags.has("class")) return classTable(all, checks);
  return [feedback(all[0]).trimEnd(), ...reviewTable(all)];
}

/** Says how many rows stay out of the uploads, and how to let them in. */
function waitingNotice(all: Row[], folder?: FeedbackFolder): string[] {
  const waiting = all.filter(reviewOf);
  if (waiting.length === 0) return [];
  const [{ id, submission }] = waiting;
  const file = folder
    ? showPath(folder.overrides)
    : "overrides.json, which --feedback DIR makes";
  return [
    `\nWaiting for review, and in no upload: ${count(waiting.length, "row")}.`,
    `Settle each in ${file}, with a score out of 100, and mark again:`,
    `  { ${json(id ?? submission)}: { "score": 70, "comment": "Why." } }`,
  ];
}

async function main(flags: Flags, terminal: Terminal): Promise<void> {
  const { out, err } = terminal;
  const [mode, other] = MODES.filter((name) => flags.has(name));
  if (other) throw usageFailure(`--${mode} does not go with --${other}`);
  const options = await readOptions(flags);
  const { rubric, outOf } = options;
  const checks = scaleTo(outOf, [...rubric.checks, ...rubric.restrictions]);
  if (mode === "list") return out.line(checkTable(checks).join("\n"));
  if (mode === "rooms") return out.text(roomsFile(flags, rubric));

  if (Deno.build.os === "windows") {
    throw new Failure("on Windows, run the grader inside WSL");
  }
  const states = NEEDS.map((name) =>
    Deno.permissions.querySync({ name }).state
  );
  if (states.some((state) => state !== "granted")) {
    throw new Failure("Deno needs --allow-all (-A) to run the submissions");
  }
  if (flags.has("class")) flags.allowOperands(1);
  else if (flags.operands.length < 2) {
    throw usageFailure("give a folder for each submission, or --class");
  }

  using scratch = new Scratch();
  const path = flags.text("feedback");
  const warn = (warning: string): void => err.line(`Warning: ${warning}`);
  const folder = path ? new FeedbackFolder(path, warn) : undefined;
  const confinement = readConfinement(flags, rubric, scratch);
  await trialRun(scratch, confinement);
  const screen = Deno.stderr.isTerminal() ? err : undefined;
  const all = await markAll(
    { flags, options, scratch, confinement, folder, screen, warn },
  );

  using runner = new Runner(scratch, "hand-back", confinement, OWN_LIMITS);
  const texts = folder && await handBack(all, checks, folder, runner, warn);
  const textOf = (row: Row): string => texts?.get(row) ?? feedback(row);
  for (const line of report(flags, all, checks, textOf)) out.line(line);
  out.flush();
  const isUpload = mode === "canvas" || mode === "moodle";
  if (isUpload) reviewTable(all).forEach((line) => err.line(line));
  if (isUpload || folder) {
    waitingNotice(all, folder).forEach((line) => err.line(line));
  }
}

await runProgram({
  name: "grade",
  help: HELP,
  values: [
    "class",
    "build",
    "run",
    "preamble",
    "timeout",
    "time-limit",
    "expose",
    "user",
    "rubric",
    "out-of",
    "feedback",
    "canvas",
    "rooms",
  ],
  switches: ["json", "csv", "moodle", "gradescope", "list", "unconfined"],
  main,
});
