#!/usr/bin/env -S deno run -A
/** Builds, runs and marks students' submissions. */
import { Failure, usageFailure } from "../lib/cli/failure.ts";
import type { Flags } from "../lib/cli/flags.ts";
import {
  readAssignment,
  readSettings,
  REMEMBERED,
  submissionPaths,
} from "../lib/cli/grade/options.ts";
import { run } from "../lib/cli/grade/run.ts";
import { FeedbackFolder } from "../lib/cli/grade/workspace/feedback_folder.ts";
import { diskFiles } from "../lib/cli/grade/workspace/files.ts";
import { runProgram } from "../lib/cli/program.ts";
import type { Terminal } from "../lib/cli/terminal.ts";
import {
  scaledChecks,
  type Settings,
} from "../lib/grading/gradebook/settings.ts";
import { checkTable } from "../lib/grading/reports/class_table.ts";

const HELP = `Usage: grade 2048|mud|inventory [OPTIONS] SUBMISSION...
       grade 2048|mud|inventory [OPTIONS] --class DOWNLOAD
       grade custom --tests DIR [OPTIONS] SUBMISSION... | --class DOWNLOAD
       grade --feedback DIR [OPTIONS] [SUBMISSION... | --class DOWNLOAD]
       grade review DIR

Builds each submission in a temporary copy, checks it, and marks it out of 100.
A submission is a folder, a source file, a .zip or a .tar.gz. It prints a table
of the class, or for one submission its feedback. Students' code runs in a
sandbox, away from your files and the network. Exit code: 0 if every submission
got a row, 1 for a fault of this machine, such as a missing compiler.
"review" serves a page in which you settle the rows of a feedback folder.

Options:
  --class PATH     mark a zip or folder from Canvas or Moodle, or of repositories
  --tests DIR      add your own tests, such as 1.in with 1.out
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
  --feedback DIR   keep the class here: its settings, marks and your overrides
  --forget FLAG    make that folder forget a flag, such as build or rubric
  --canvas TITLE   print a CSV that Canvas imports into this assignment
  --moodle FILE    print Moodle's grading worksheet FILE, filled in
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
  deno run -A bin/grade.ts --feedback lab2 --out-of 20 --canvas "Lab 2" > up.csv
  deno run -A bin/grade.ts 2048 --run "python3 main.py" my-folder`;

/** Reading /proc needs -A, which Deno cannot be asked about, so we ask for these. */
const NEEDS = ["run", "read", "write", "env", "sys", "net", "ffi"] as const;
const VALUES = [
  ...REMEMBERED,
  ...["class", "feedback", "forget", "canvas", "moodle", "rooms"],
];
const SWITCHES = ["json", "csv", "gradescope", "list", "unconfined"];
const MODES = [
  "json",
  "csv",
  "canvas",
  "moodle",
  "gradescope",
  "list",
  "rooms",
];

function roomsFile(flags: Flags, { rubric }: Settings): string {
  const files = new Map(
    rubric.checks.flatMap(({ file }) => file ? [[file.name, file.text]] : []),
  );
  if (files.size === 0) throw usageFailure("--rooms goes only with mud");
  return files.get(flags.choice("rooms", [...files.keys()])!)!;
}

function requireMachine(): void {
  if (Deno.build.os === "windows") {
    throw new Failure("on Windows, run the grader inside WSL");
  }
  const states = NEEDS.map((name) =>
    Deno.permissions.querySync({ name }).state
  );
  if (states.some((state) => state !== "granted")) {
    throw new Failure("Deno needs --allow-all (-A) to run the submissions");
  }
}

function refuseTogether(flags: Flags, names: string[]): void {
  const [one, other] = names.filter((name) => flags.has(name));
  if (other) throw usageFailure(`--${one} does not go with --${other}`);
}

async function review(flags: Flags, terminal: Terminal): Promise<void> {
  const path = flags.operands[1] ?? flags.text("feedback");
  if (!path) throw usageFailure("name the feedback folder to review");
  flags.allowOperands(2);
  const other = [...VALUES, ...SWITCHES].find((name) =>
    name !== "feedback" && flags.has(name)
  );
  if (other) {
    throw usageFailure(
      `give --${other} to a run with --feedback, and not to review`,
    );
  }
  requireMachine();
  const { serveReview } = await import("../lib/cli/grade/review/serve.ts");
  await serveReview(path, terminal);
}

async function main(flags: Flags, terminal: Terminal): Promise<void> {
  if (flags.operands[0] === "review") return review(flags, terminal);
  refuseTogether(flags, MODES);
  refuseTogether(flags, ["unconfined", "user", "expose"]);
  const path = flags.text("feedback");
  if (path) requireMachine();
  const folder = path ? new FeedbackFolder(diskFiles(path)) : undefined;
  if (flags.has("list") || flags.has("rooms")) {
    const settings = await readSettings(flags, folder);
    return flags.has("list")
      ? terminal.out.line(checkTable(scaledChecks(settings)).join("\n"))
      : terminal.out.text(roomsFile(flags, settings));
  }

  readAssignment(flags, folder?.assignment);
  const work = submissionPaths(flags);
  if (flags.has("class")) {
    flags.allowOperands(flags.operands.length - work.length);
  } else if (work.length === 0 && !folder?.assignment) {
    throw usageFailure("give a folder for each submission, or --class");
  }
  if (flags.has("gradescope") && work.length !== 1) {
    throw usageFailure("--gradescope takes one submission");
  }
  requireMachine();
  await run(flags, terminal);
}

await runProgram({
  name: "grade",
  help: HELP,
  values: VALUES,
  switches: SWITCHES,
  main,
});
