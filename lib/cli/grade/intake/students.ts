/** Works out from their names whose the files in a class's download are. */
import type { Student } from "../../../grading/gradebook/student.ts";
import {
  isArchive,
  isClutter,
  isHeader,
  isMakefile,
  isSource,
  isSourceAsText,
  type SubmittedFile,
} from "./file_kinds.ts";

/**
 * `NAME_[LATE_]USERID_FILEID_ORIGINAL`, where `anon_CODE` may stand for the name
 * and the id. The name is as short as can be, since ORIGINAL may hold numbers.
 */
const CANVAS =
  /^(?:(?<name>[^\sA-Z]*?)_)??(?<late>LATE_)?(?<id>\d+|anon_[A-Za-z\d]{5})_(?:\d+_(?<file>.+)|(?<page>(?:text|link)\.html))$/s;
/**
 * A group's name may be a number or end in one, as in `team_3_1001_52_lab2a.cpp`.
 * If three numbers come in a row, a small first one is a group's, and not a user's
 * id, unless the third looks like the start of a file's name.
 */
const NUMBERED_GROUP =
  /^([^\sA-Z]*?(?<!(^|_)\d+)_)?\d{1,3}(?=_\d+_((?!2048_)[1-9]\d+_|(text|link)\.html$))/;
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

/** Whoever sent some files, as far as the files' names tell. */
export interface Sender extends Omit<Student, "fileNames" | "version"> {
  readonly uploads: readonly Upload[];
}

/** One for each student. Two of them may have the same name. */
export function sendersIn(
  entries: readonly Entry[],
  pathOf: (name: string) => string = (name) => name,
): Sender[] {
  const senders = entries.flatMap((entry) => senderOf(entry) ?? []);
  const bySender = Map.groupBy(
    senders,
    ({ name, id }) => `${name}/${id}`,
  );
  return Array.from(bySender.values(), (same): Sender => {
    const names = same.flatMap(({ returnAs }) => returnAs ?? []).sort();
    const uploads = same.flatMap(({ uploads }) => uploads)
      .map(({ path, name }) => ({ path: pathOf(path), name }));
    const returnAs = names.find((name) => !isArchive(name)) ?? names[0];
    return { ...same[0], returnAs, uploads };
  }).sort((a, b) => a.name.localeCompare(b.name));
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
  return senderOf(entry)?.site !== undefined;
}

function senderOf({ name: path, isDirectory }: Entry): Sender | undefined {
  // A Mac puts such a file beside each one that it packs.
  if (path.startsWith("._")) return undefined;
  const sender = fromMoodle(path) ??
    (isDirectory || isClutter(path) ? undefined : fromCanvas(path));
  if (sender || isClutter(path)) return sender;
  const isSubmission = isDirectory || isArchive(path) || isSource(path) ||
    isSourceAsText(path);
  if (isSubmission) return { name: path, uploads: [{ path, name: path }] };
}

function fromMoodle(path: string): Sender | undefined {
  const { name, id, file } = MOODLE.exec(path)?.groups ?? {};
  if (name === undefined) return undefined;
  // Moodle takes what follows the first _ for the id.
  const folder = `${name.replaceAll("_", " ")}_${id}_assignsubmission_file`;
  return {
    name,
    id,
    site: "moodle",
    siteName: name,
    returnAs: id && `${folder}/feedback.txt`,
    uploads: [{ path, name: file || path }],
  };
}

function fromCanvas(path: string): Sender | undefined {
  const [group = ""] = NUMBERED_GROUP.exec(path) ?? [];
  const parts = CANVAS.exec(path.slice(group.length))?.groups;
  if (!parts) return undefined;
  const { name = "", id, late, file, page } = parts;
  const whole = group || name;
  const extension = file && feedbackExtension(file);
  // Canvas takes the first two numbers in a name for the ids.
  const start = whole.replace(/(?<=^|_)(?=\d+(_|$))/g, "n");
  const ids = file && path.slice(whole.length, -file.length);
  return {
    name: whole || id,
    id,
    site: "canvas",
    late: late !== undefined,
    returnAs: extension && `${start}${ids}feedback.${extension}`,
    uploads: [{ path, name: file ?? page }],
  };
}

/**
 * Canvas takes feedback only as an answer to a file, and gives it that file's name.
 * So ours must be of the same kind, or the student could not open it.
 */
function feedbackExtension(file: string): string | undefined {
  const name = file.replace(CANVAS_SUFFIX, "");
  const isText = isSource(name) || isHeader(name) || isMakefile(name) ||
    /\.(txt|md|sh)$/i.test(name);
  if (isText) return "txt";
  return /(?<=\.)(zip|7z|tgz|tar(\.\w+)?)$/.exec(name.toLowerCase())?.[0];
}
