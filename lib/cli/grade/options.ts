/** Turns the grader's command line into a rubric and a list of submissions. */
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { basename, resolve } from "node:path";
import { ASSIGNMENTS } from "../../grading/assignments/assignments.ts";
import {
  COMMAND_KEYS,
  parseRubric,
  type Rubric,
} from "../../grading/checks/rubric.ts";
import { SettingsError } from "../../grading/checks/settings.ts";
import { list } from "../../text/english.ts";
import { quote, showPath } from "../../text/quote.ts";
import { NOT_UTF8 } from "../../text/utf8.ts";
import { Failure, reasonOf, usageFailure } from "../failure.ts";
import { infoOf, readText } from "../files.ts";
import type { Flags } from "../flags.ts";
import { isWithin } from "./intake/folder.ts";
import {
  type Entry,
  isFromSite,
  type Student,
  studentsIn,
} from "./intake/students.ts";
import { Confinement } from "./sandbox/confinement.ts";
import { programOf } from "./sandbox/machine.ts";
import type { Scratch } from "./sandbox/scratch.ts";
import { findToolchain } from "./sandbox/toolchain.ts";
import type { MarkOptions, Submission } from "./submission.ts";
import { isFeedbackFolder } from "./workspace/feedback_folder.ts";

const BAD_SETTINGS = 2;
/** The flags that take a number. */
const NUMBERS = {
  "timeout": { unit: "seconds", usual: 5, most: 3600 },
  "time-limit": { unit: "seconds", usual: 120, most: 86400 },
  "out-of": { unit: "marks", usual: 100, most: 1_000_000 },
};

export async function readOptions(flags: Flags): Promise<MarkOptions> {
  return {
    rubric: await readRubric(flags),
    outOf: readNumber(flags, "out-of"),
    seconds: readNumber(flags, "timeout"),
    timeLimit: readNumber(flags, "time-limit"),
  };
}

export function readConfinement(
  flags: Flags,
  { submissions }: Rubric,
  { folder }: Scratch,
): Confinement {
  const [way, other] = ["unconfined", "user", "expose"]
    .filter((name) => flags.has(name));
  if (other) throw usageFailure(`--${way} does not go with --${other}`);
  const commands = [
    ...[flags.text("build"), flags.text("run")],
    ...submissions.values().flatMap(({ build, run }) => [build, run]),
  ];
  const programs = commands.flatMap((command) => programOf(command) ?? []);
  const files = ["class", "feedback", "rubric"]
    .flatMap((name) => flags.text(name) ?? []);
  const exposed = flags.texts("expose").flatMap(withRealPath);
  const isExposed = (path: string): boolean =>
    exposed.some((one) => isWithin(Deno.realPathSync(path), one));
  const shown = exposed.includes(homedir())
    ? homedir()
    : files.filter(existsSync).find(isExposed);
  if (shown) {
    const advice = "copy what they need to a folder of its own";
    throw usageFailure(`students must not read ${showPath(shown)}: ${advice}`);
  }
  return new Confinement(findToolchain(programs, `${folder}/bin`), {
    user: flags.text("user"),
    unconfined: flags.has("unconfined"),
    exposed,
    secrets: [folder, ...files, ...flags.operands.slice(1)],
  });
}

/** A program may name the folder either way. */
function withRealPath(path: string): string[] {
  try {
    const real = Deno.realPathSync(path);
    return real === resolve(path) ? [real] : [real, resolve(path)];
  } catch (error) {
    throw usageFailure(`cannot expose ${showPath(path)}: ${reasonOf(error)}`);
  }
}

/** The first operand names the assignment. */
async function readRubric(flags: Flags): Promise<Rubric> {
  const [name] = flags.operands;
  const assignment = ASSIGNMENTS.find((a) => a.name === name?.toLowerCase());
  if (!assignment) {
    const names = list(ASSIGNMENTS.map(({ name }) => name), "or");
    const given = name === undefined ? "" : `, not ${quote(name)}`;
    throw usageFailure(`name the assignment first: ${names}${given}`);
  }
  const command = COMMAND_KEYS.find((name) => flags.has(name));
  if (command && assignment.driver) {
    throw usageFailure(`--${command} does not go with ${assignment.name}`);
  }
  const path = flags.text("rubric");
  if (path === undefined) return parseRubric(assignment);
  return await readSettings(path, (text) => parseRubric(assignment, text));
}

/** Reads a rubric or the overrides. A mistake in it names the file. */
export async function readSettings<T>(
  path: string,
  parse: (text: string) => T,
): Promise<T> {
  const text = await readText(path).catch(({ message }) => {
    throw new Failure(message, BAD_SETTINGS);
  });
  try {
    return parse(text);
  } catch (error) {
    if (!(error instanceof SettingsError)) throw error;
    const cause = text.includes("\ufffd") ? NOT_UTF8 : error.message;
    throw new Failure(`${showPath(path)}: ${cause}`, BAD_SETTINGS);
  }
}

function readNumber(flags: Flags, name: keyof typeof NUMBERS): number {
  const { unit, usual, most } = NUMBERS[name];
  const text = flags.text(name) ?? `${usual}`;
  const number = /^\d*\.?\d+$/.test(text) ? Number(text) : 0;
  if (number > 0 && number <= most) return number;
  const wanted = `${unit}, above 0 and up to ${most}`;
  throw usageFailure(`--${name} takes ${wanted}, not ${quote(text)}`);
}

/**
 * Each is listed under its own name, or under its path if two share a name. What
 * has a name from Canvas or Moodle is listed as it would be in the download.
 */
export function studentsAt(paths: readonly string[]): Student[] {
  const missing = paths.find((path) => !infoOf(path));
  if (missing) {
    throw new Failure(
      `cannot read ${showPath(missing)}: no such file or folder`,
    );
  }
  const unique = [...new Set(paths)]
    .filter((path) => paths.length === 1 || !isFeedbackFolder(path));
  const nameOf = (path: string): string => basename(resolve(path));
  const byName = Map.groupBy(unique, nameOf);
  const isShared = (path: string): boolean =>
    byName.get(nameOf(path))!.length > 1;
  const entryOf = (path: string): Entry => (
    { name: nameOf(path), isDirectory: existsSync(`${path}/`) }
  );
  const { site = [], own = [] } = Object.groupBy(
    unique,
    (path) => isFromSite(entryOf(path)) && !isShared(path) ? "site" : "own",
  );
  return [
    ...studentsIn(site.map(entryOf), (name) => byName.get(name)![0]),
    ...own.map((path) => ({
      name: isShared(path) ? path : nameOf(path),
      uploads: [{ path, name: nameOf(path) }],
    })),
  ];
}

/** A student's entry in the rubric overrides the flags. */
export function withCommands(
  student: Student,
  flags: Flags,
  { submissions }: Rubric,
): Submission {
  const key = rubricKeys(student).find((key) => submissions.has(key));
  const commands = {
    build: flags.text("build"),
    run: flags.text("run"),
    preamble: flags.text("preamble"),
    ...key !== undefined && submissions.get(key),
  };
  return { ...student, commands };
}

/** The rubric's entries that are for none of these students. */
export function unusedEntries(
  students: readonly Student[],
  { submissions }: Rubric,
): string[] {
  const keys = students.flatMap(rubricKeys);
  return [...submissions.keys()].filter((key) => !keys.includes(key));
}

/** The names by which a rubric can refer to a student, the most exact first. */
function rubricKeys({ name, id, uploads }: Student): string[] {
  return [
    name,
    id ?? name,
    ...uploads.map(({ path }) => basename(resolve(path))),
  ];
}
