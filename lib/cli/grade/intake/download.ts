/** Opens a class's download, and marks several submissions at once. */
import { basename } from "node:path";
import { range } from "../../../text/collections.ts";
import { showPath } from "../../../text/quote.ts";
import { Failure, reasonOf } from "../../failure.ts";
import type { Output } from "../../output.ts";
import { Progress } from "../progress.ts";
import type { Confinement } from "../sandbox/confinement.ts";
import { LIMITS } from "../sandbox/limits.ts";
import { OWN_LIMITS, Runner, SetupError } from "../sandbox/runner.ts";
import type { Scratch } from "../sandbox/scratch.ts";
import type { Marked, Submission } from "../submission.ts";
import { isFeedbackFolder } from "../workspace/feedback_folder.ts";
import { unpack } from "./archive.ts";
import { removeOutwardLinks } from "./copy.ts";
import { isArchive } from "./file_kinds.ts";
import { onlyFolderIn } from "./folder.ts";
import {
  holdsClass,
  strayFiles,
  type Student,
  studentsIn,
} from "./students.ts";

export interface Download {
  readonly students: Student[];
  /** The files that are nobody's submission. */
  readonly strays: string[];
}

/** `path` is a folder or an archive. */
export async function openDownload(
  path: string,
  scratch: Scratch,
  confinement: Confinement,
): Promise<Download> {
  try {
    const isPacked = Deno.statSync(path).isFile && isArchive(path);
    return readDownload(
      isPacked ? await unpacked(path, scratch, confinement) : path,
    );
  } catch (error) {
    if (error instanceof Failure) throw error;
    const reason = error instanceof SetupError
      ? error.problem.reason
      : reasonOf(error);
    throw new Failure(`cannot read ${showPath(path)}: ${reason}`);
  }
}

async function unpacked(
  path: string,
  scratch: Scratch,
  confinement: Confinement,
): Promise<string> {
  const runner = new Runner(scratch, "download", confinement, OWN_LIMITS);
  const archive = `${runner.tmp}/${basename(path)}`;
  Deno.copyFileSync(path, archive);
  await unpack(archive, runner.copy, LIMITS.download, runner);
  Deno.removeSync(archive);
  removeOutwardLinks(runner.copy);
  return runner.copy;
}

function readDownload(folder: string): Download {
  const only = onlyFolderIn(folder);
  if (only && holdsClass(only, [...Deno.readDirSync(`${folder}/${only}`)])) {
    return readDownload(`${folder}/${only}`);
  }
  // An instructor may have linked a student's folder into the class.
  const entries = [...Deno.readDirSync(folder)]
    .filter(({ name }) => !isFeedbackFolder(`${folder}/${name}`))
    .map(({ name, isFile }) => ({ name, isDirectory: !isFile }));
  const students = studentsIn(entries, (name) => `${folder}/${name}`);
  if (students.length === 0) throw new Error("it holds no submission");
  return { students, strays: strayFiles(entries) };
}

/** The marks are in the order of the submissions. `screen` shows the progress. */
export async function markClass(
  submissions: readonly Submission[],
  mark: (submission: Submission, at: number) => Promise<Marked>,
  screen?: Output,
): Promise<Marked[]> {
  using progress = new Progress(submissions.length, screen);
  const all: Marked[] = [];
  // The workers share this iterator. `drop` makes it end for all if one fails.
  const waiting = submissions.entries().drop(0);
  async function work(): Promise<void> {
    for (const [at, submission] of waiting) {
      progress.begin(submission.name);
      all[at] = await mark(submission, at);
      progress.finish(submission.name);
    }
  }
  // There are two for each core, since a run spends much of its time waiting.
  const workers = range(2 * navigator.hardwareConcurrency).map(work);
  // All must have stopped before a failure clears the scratch.
  await Promise.allSettled(workers);
  await Promise.all(workers);
  return all;
}
