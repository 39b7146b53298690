/** Works out from their names whose the files in a class's download are. */
import type { Identity } from "../../../grading/gradebook/marks.ts";
import {
  isArchive,
  isClutter,
  isMakefile,
  isSource,
  type SubmittedFile,
} from "./file_kinds.ts";

/**
 * `NAME_[LATE_]USERID_FILEID_ORIGINAL`, where `anon_CODE` may stand for the name
 * and the id. The name is as short as can be, since ORIGINAL may hold numbers.
 */
const CANVAS =
  /^(?:(?<name>[^\sA-Z]*?)_)??(?<late>LATE_)?(?<id>\d+|anon_[A-Za-z\d]{5})_(?:\d+_(?<file>.+)|(?<page>(?:text|link)\.html))$/s;
/**
 * A group's name may end in a number, as in `team_3_1001_52_lab2a.cpp`. If three
 * numbers come in a row, a small first one is a group's, and not a user's id.
 */
const NUMBERED_GROUP =
  /^[^\sA-Z]*?(?<!(^|_)\d+)(_\d\d?|(team|group)_\d{3})(?=_\d+_((?!2048_)\d+_|(text|link)\.html$))/;
/** A folder's name, or the start of a file's name in a download without folders. */
const MOODLE =
  /^(?<name>.+?)(?:_(?<id>\d+))?_assignsubmission_[a-z]+_?(?<file>.*)$/s;
/** What Canvas puts before the extension if the student has used a name before. */
const CANVAS_SUFFIX = /-(\d\d?|[\da-f]{8}-[\da-f-]{27})(?=(\.\w+)*$)/;

/** A file or folder at the top of a download. */
export interface Entry {
  readonly name: string;
  readonly isDirectory: boolean;
}

/** A file or folder that a student sent, and the name that it had for them. */
export interface Upload {
  readonly path: string;
  readonly name: string;
}

export interface Student extends Identity {
  readonly name: string;
  readonly uploads: readonly Upload[];
  readonly fromCanvas?: boolean;
  /** The name under which their site takes feedback back in a zip, if it does. */
  readonly returnAs?: string;
}

/** One for each student, in the order of their names, which all differ. */
export function studentsIn(
  entries: readonly Entry[],
  pathOf: (name: string) => string = (name) => name,
): Student[] {
  const senders = entries.flatMap((entry) => senderOf(entry) ?? []);
  const students = Map.groupBy(senders, ({ name, id }) => `${name}/${id}`)
    .values().map((same): Student => ({
      ...same[0],
      returnAs: same.find(({ returnAs }) => returnAs)?.returnAs,
      uploads: same.flatMap(({ uploads }) => uploads)
        .map(({ path, name }) => ({ path: pathOf(path), name })),
    })).toArray();
  const byName = Map.groupBy(students, ({ name }) => name);
  return students.map((student) =>
    student.id && byName.get(student.name)!.length > 1
      ? { ...student, name: `${student.name}_${student.id}` }
      : student
  ).sort((a, b) => a.name.localeCompare(b.name));
}

/** The names of the files that are nobody's submission, such as a roster. */
export function strayFiles(entries: readonly Entry[]): string[] {
  return entries.filter((entry) => !isClutter(entry.name) && !senderOf(entry))
    .map(({ name }) => name);
}

/** Whether a download's only folder holds the class, or is one student's own. */
export function holdsClass(name: string, entries: readonly Entry[]): boolean {
  const isProjectFile = ({ name }: Entry): boolean =>
    name === ".git" || isMakefile(name) ||
    (isSource(name) && !CANVAS.test(name) && !MOODLE.test(name));
  return !MOODLE.test(name) && !entries.some(isProjectFile);
}

/**
 * The names to restore, such as `lab2a-1.cpp` to `lab2a.cpp`. A name that another
 * of the student's files mentions is their own, and so it stays. Of several
 * versions of one file, the latest comes last, so that it replaces the others.
 */
export function canvasRenames(
  files: readonly SubmittedFile[],
): Map<string, string> {
  const isMentioned = (path: string): boolean =>
    files.some((file) =>
      file.path !== path && file.text.includes(path.replace(/\.\w+$/, ""))
    );
  return new Map(
    files.map(({ path }) => path).filter((path) =>
      CANVAS_SUFFIX.test(path) && !isMentioned(path)
    )
      .sort((a, b) => a.localeCompare(b, "en", { numeric: true }))
      .map((path) => [path, path.replace(CANVAS_SUFFIX, "")]),
  );
}

/** Whether a name is of the kind that Canvas or Moodle gives. */
export function isFromSite(entry: Entry): boolean {
  return senderOf(entry)?.id !== undefined;
}

function senderOf({ name: path, isDirectory }: Entry): Student | undefined {
  if (isClutter(path)) return undefined;
  const moodle = MOODLE.exec(path)?.groups;
  const [group = ""] = NUMBERED_GROUP.exec(path) ?? [];
  const canvas = !isDirectory && CANVAS.exec(path.slice(group.length))?.groups;
  if (canvas) {
    const { name, id, late, file, page } = canvas;
    return {
      name: group || name || id,
      id,
      canvasId: id.startsWith("anon_") ? undefined : id,
      late: late !== undefined,
      fromCanvas: true,
      // Canvas takes it only as an answer to a file, which a typed text is not.
      returnAs: file && `${path.slice(0, -file.length)}feedback.txt`,
      uploads: [{ path, name: file ?? page }],
    };
  }
  if (moodle) {
    const { name, id, file } = moodle;
    // Moodle takes what follows the first _ for the id.
    const folder = `${name.replaceAll("_", " ")}_${id}_assignsubmission_file`;
    return {
      name,
      id,
      moodleId: id,
      returnAs: id && `${folder}/feedback.txt`,
      uploads: [{ path, name: file || path }],
    };
  }
  const isSubmission = isDirectory || isArchive(path) || isSource(path);
  if (isSubmission) return { name: path, uploads: [{ path, name: path }] };
}
