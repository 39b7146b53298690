/** One run of the grader: from the command line to a row for each student. */
import { parseOverrides } from "../../grading/gradebook/decisions.ts";
import { list } from "../../text/english.ts";
import { quote } from "../../text/quote.ts";
import { usageFailure } from "../failure.ts";
import type { Flags } from "../flags.ts";
import type { Output } from "../output.ts";
import { markClass, openDownload } from "./intake/download.ts";
import type { Student } from "./intake/students.ts";
import {
  readSettings,
  studentsAt,
  unusedEntries,
  withCommands,
} from "./options.ts";
import { type Row, rowsOf } from "./rows.ts";
import type { Confinement } from "./sandbox/confinement.ts";
import type { Scratch } from "./sandbox/scratch.ts";
import {
  type Marked,
  type MarkOptions,
  markSubmission,
  type Submission,
} from "./submission.ts";
import type { FeedbackFolder } from "./workspace/feedback_folder.ts";
import { MarkStore } from "./workspace/mark_store.ts";

export interface Marking {
  readonly flags: Flags;
  readonly options: MarkOptions;
  readonly scratch: Scratch;
  readonly confinement: Confinement;
  readonly folder?: FeedbackFolder;
  /** Where the progress is shown, if anywhere. */
  readonly screen?: Output;
  warn(warning: string): void;
}

export async function markAll(marking: Marking): Promise<Row[]> {
  const { flags, options, scratch, confinement, folder, warn } = marking;
  const students = await readStudents(marking);
  const submissions = students
    .map((one) => withCommands(one, flags, options.rubric));
  const store = folder && new MarkStore(folder.marks, options, [
    ...[confinement.user, confinement.isNone, flags.texts("expose")],
    confinement.toolchain.isGcc,
  ]);
  const overrides = store
    ? await readSettings(
      folder.overrides,
      (text) => parseOverrides(text, students, store.knownKeys()),
    )
    : new Map();
  for (const one of submissions) {
    if (!overrides.has(one.name) || !store?.hasChanged(one)) continue;
    warn(`${quote(one.name)} has sent new files: check its override again`);
  }

  function mark(one: Submission, at: number): Promise<Marked> {
    const afresh = (): Promise<Marked> =>
      markSubmission(one, scratch, `${at}`, confinement, options);
    return store ? store.recall(one, afresh) : afresh();
  }
  const all = await markClass(submissions, mark, marking.screen);
  return rowsOf(students, all, overrides, options.outOf);
}

async function readStudents(marking: Marking): Promise<Student[]> {
  const { flags, options, scratch, confinement, warn } = marking;
  const path = flags.text("class");
  const { students, strays } = path === undefined
    ? { students: studentsAt(flags.operands.slice(1)), strays: [] }
    : await openDownload(path, scratch, confinement);
  if (strays.length > 0) warn(`no student was found for ${names(strays)}`);
  if (flags.has("gradescope") && students.length > 1) {
    throw usageFailure("--gradescope takes one submission");
  }
  const stranger = students.find(({ moodleId }) => !moodleId);
  if (flags.has("moodle") && stranger) {
    const name = quote(stranger.name);
    throw usageFailure(`--moodle needs Moodle's names, and ${name} is not one`);
  }
  const unused = unusedEntries(students, options.rubric);
  if (unused.length > 0 && students.length > 1) {
    warn(`no folder is named ${names(unused)}, as in the rubric`);
  }
  return students;
}

function names(texts: string[]): string {
  return list(texts.map((text) => quote(text)), "or");
}
