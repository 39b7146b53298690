/** Brings a feedback folder's facts up to date with new work and new settings. */
import {
  type Override,
  stamped,
} from "../../../grading/gradebook/decisions.ts";
import { enrol } from "../../../grading/gradebook/enrol.ts";
import {
  type Examined,
  isCurrent,
} from "../../../grading/gradebook/findings.ts";
import { gradebook, type Row } from "../../../grading/gradebook/gradebook.ts";
import {
  conditionsFor,
  type Settings,
} from "../../../grading/gradebook/settings.ts";
import { keyOf, type Student } from "../../../grading/gradebook/student.ts";
import {
  classNotices,
  overrideNotices,
  settingsNotices,
} from "../../../grading/reports/changes.ts";
import type { FeedbackFolder } from "./feedback_folder.ts";

const OLD_FOLDER = "This folder is from an earlier Parlor, which kept no " +
  "settings. If you used a rubric, --out-of or other flags, give them once more.";
const NO_DECISIONS = { overrides: new Map(), edits: new Map() };

/** A student, and whatever `examine` needs in order to run their work. */
export interface Arrival<Sent> {
  readonly student: Student;
  readonly sent: Sent;
}

export interface Job<Sent> extends Arrival<Sent> {
  keep(examined: Examined): void;
}

export interface Update<Sent> {
  /** The settings of the last run, and of this one. */
  readonly before: Settings;
  readonly settings: Settings;
  readonly arrivals: readonly Arrival<Sent>[];
  readonly isWholeClass: boolean;
  /** May add to what is known of the students, or throw to refuse the run. */
  review?(students: Student[], overrides: Map<string, Override>): Student[];
  /** Runs some work, and hands over each result as soon as it is known. */
  examine(jobs: readonly Job<Sent>[]): Promise<void>;
  say(notice: string): void;
}

export interface Updated {
  /** The whole class. */
  readonly rows: Row[];
  /** The rows whose work arrived in this run. */
  readonly arrived: Row[];
}

/** Nothing is written until all that could be refused has been read. */
export async function updateFolder<Sent>(
  folder: FeedbackFolder,
  update: Update<Sent>,
): Promise<Updated> {
  const { settings, arrivals, say } = update;
  const enrolment = enrol(
    folder.students,
    arrivals.map(({ student }) => student),
    update.isWholeClass,
  );
  const overrides = folder.overrides(enrolment.students, settings);
  const reviewed = update.review?.(enrolment.students, overrides);
  // An override that is new was written about what the last run showed.
  const shown = stampsOf(folder, update.before, folder.students);
  let students = settle(reviewed ?? enrolment.students, overrides, shown);
  folder.save(settings, students);
  settingsNotices(folder.settings ?? settings, settings).forEach(say);
  if (folder.assignment && !folder.settings) say(OLD_FOLDER);
  classNotices(folder.students, students, update.isWholeClass).forEach(say);

  const jobs = enrolment.arrived.map((student, at): Job<Sent> => ({
    student,
    sent: arrivals[at].sent,
    keep: (examined) =>
      folder.keep(student, {
        ...examined,
        version: student.version,
        conditions: conditionsFor(settings, student),
      }),
  }));
  await update.examine(jobs.filter(({ student }) => {
    const { findings } = folder.workOf(student);
    return !isCurrent(findings, student, settings) || findings!.isProvisional;
  }));

  // An override may have been written before its work was ever run.
  students = settle(students, overrides, stampsOf(folder, settings, students));
  folder.save(settings, students);
  const rows = rowsOf(folder, settings, students);
  overrideNotices(folder.students, rows).forEach(say);
  const byKey = new Map(rows.map((row) => [keyOf(row.student), row]));
  return { rows, arrived: enrolment.arrived.map((s) => byKey.get(keyOf(s))!) };
}

/** The class as a run would settle it with these overrides. It writes nothing. */
export function settledClass(
  folder: FeedbackFolder,
  before: Settings,
  overrides: ReadonlyMap<string, Override>,
): Student[] {
  const { students } = folder;
  const needsStamps = overrides.values().some((one) => one.for === undefined);
  const stamps = needsStamps ? stampsOf(folder, before, students) : new Map();
  return settle(students, overrides, stamps);
}

/** The rows, by the overrides that the students have been settled with. */
export function rowsOf(
  folder: FeedbackFolder,
  settings: Settings,
  students: readonly Student[],
): Row[] {
  const overrides = new Map(
    students.flatMap(({ name, settled }) => settled ? [[name, settled]] : []),
  );
  const work = students.map((student) => folder.workOf(student));
  return gradebook(settings, work, {
    overrides,
    edits: folder.edits(students),
  });
}

/** Gives each student their override, with the stamp of the work that it is for. */
function settle(
  students: readonly Student[],
  overrides: ReadonlyMap<string, Override>,
  stamps: ReadonlyMap<string, string | undefined>,
): Student[] {
  return students.map((student) => {
    const override = overrides.get(student.name);
    const stamp = stamps.get(keyOf(student));
    const settled = override && stamped(override, student.settled, stamp);
    return { ...student, settled };
  });
}

/** By the students' keys. Those who have left have one too, since they may return. */
function stampsOf(
  folder: FeedbackFolder,
  settings: Settings,
  students: readonly Student[],
): Map<string, string | undefined> {
  const stamps = (some: readonly Student[]): [string, string | undefined][] =>
    gradebook(settings, some.map((one) => folder.workOf(one)), NO_DECISIONS)
      .map(({ student, stamp }) => [keyOf(student), stamp]);
  const leavers = students.filter(({ hasLeft }) => hasLeft)
    .flatMap((student) => stamps([{ ...student, hasLeft: false }]));
  return new Map([...stamps(students), ...leavers]);
}
