/**
 * One run of the grader:
 *
 *     download -> intake -> build -> run -> findings -> gradebook -> reports
 */
import { untilAgreed } from "../../grading/gradebook/agreement.ts";
import { enrol } from "../../grading/gradebook/enrol.ts";
import {
  commandsFor,
  type Settings,
} from "../../grading/gradebook/settings.ts";
import type { Student } from "../../grading/gradebook/student.ts";
import { Failure } from "../failure.ts";
import type { Flags } from "../flags.ts";
import type { Terminal } from "../terminal.ts";
import { examineClass, type Task } from "./examine_class.ts";
import { takeIn } from "./intake/intake.ts";
import type { Upload } from "./intake/students.ts";
import { readSettings, submissionPaths, withRubric } from "./options.ts";
import { printReport } from "./report.ts";
import { type Lab, openLab } from "./sandbox/lab.ts";
import { Scratch } from "./sandbox/scratch.ts";
import { examineSubmission, unmarked } from "./submission.ts";
import { matchWorksheet, onScaleOf, readWorksheet } from "./worksheet.ts";
import { FeedbackFolder } from "./workspace/feedback_folder.ts";
import { diskFiles, lockFolder, memoryFiles } from "./workspace/files.ts";
import { handBack } from "./workspace/hand_back.ts";
import { packIn } from "./workspace/pack.ts";
import { type Job, updateFolder } from "./workspace/update.ts";

export async function run(flags: Flags, terminal: Terminal): Promise<void> {
  const say = (notice: string): void => terminal.err.line(notice);
  const warn = (warning: string): void => say(`Warning: ${warning}`);

  // The settings: what the folder remembers, as the flags change it.
  const path = flags.text("feedback");
  using _lock = path === undefined ? undefined : lockFolder(path);
  const folder = new FeedbackFolder(path ? diskFiles(path) : memoryFiles());
  const worksheet = await readWorksheet(flags);
  const chosen = onScaleOf(worksheet, await readSettings(flags, folder));
  const outOf = flags.text("out-of");
  if (worksheet && outOf !== undefined && Number(outOf) !== worksheet.outOf) {
    say(`The worksheet is out of ${worksheet.outOf}, so --out-of is not used.`);
  }

  // The work. With none, the findings that the folder has are marked again.
  const [download, work] = [flags.text("class"), submissionPaths(flags)];
  using scratch = new Scratch();
  const lab = download === undefined && work.length === 0
    ? undefined
    : await openLab(scratch, chosen, {
      unconfined: flags.has("unconfined"),
      own: [download, path, chosen.rubricFile?.path, chosen.tests?.path]
        .flatMap((own) => own ?? []),
      work,
    });
  const settings = { ...chosen, machine: lab?.machine ?? chosen.machine };
  const arrivals = lab
    ? await takeIn({ download, work, feedback: path }, settings, lab, warn)
    : [];
  if (settings.assignment === "custom" && flags.text("tests") === undefined) {
    requireSameLab(folder.students, arrivals, download !== undefined);
  }

  // The findings, for the work that needs running, and then the gradebook.
  const screen = Deno.stderr.isTerminal() ? terminal.err : undefined;
  const updated = await updateFolder(folder, {
    before: folder.settings ? await withRubric(folder.settings) : settings,
    settings,
    arrivals,
    isWholeClass: download !== undefined,
    review: worksheet && ((...known) => matchWorksheet(worksheet, ...known)),
    examine: (jobs) =>
      examineClass(
        jobs.map((job) => taskFor(job, settings, lab!)),
        scratch,
        screen,
      ),
    say,
  });

  // The reports.
  if (path) {
    handBack(folder, updated.rows, settings, packIn(scratch)).forEach(warn);
  }
  printReport(flags, terminal, { ...updated, settings, folder, worksheet });
}

/** Only its tests tell one custom lab from another, so a class that has mostly changed must name them. */
function requireSameLab(
  known: readonly Student[],
  arrivals: readonly { student: Student }[],
  isWholeClass: boolean,
): void {
  const present = known.filter(({ hasLeft }) => !hasLeft);
  const { students } = enrol(
    known,
    arrivals.map(({ student }) => student),
    isWholeClass,
  );
  const versions = new Set(
    students.flatMap(({ version, hasLeft }) => hasLeft ? [] : version),
  );
  const changed = present.filter(({ version }) => !versions.has(version));
  if (changed.length <= Math.max(present.length / 2, 1)) return;
  throw new Failure(
    "most of the work in that folder would be replaced. For another lab, " +
      "use a new folder. For the same one, give --tests again",
  );
}

function taskFor(
  { student, sent, keep }: Job<readonly Upload[]>,
  settings: Settings,
  lab: Lab,
): Task {
  const commands = commandsFor(settings, student);
  const submission = { ...student, uploads: sent, commands };
  return {
    name: student.name,
    examine: (folder) =>
      untilAgreed(() => examineSubmission(submission, settings, lab, folder)),
    failed: (cause, reason) => unmarked(settings.rubric, { cause, reason }),
    keep,
  };
}
