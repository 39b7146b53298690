/** Finds the students in a class's download, or in the paths that were named. */
import { existsSync } from "node:fs";
import { basename, resolve } from "node:path";
import { showPath } from "../../../text/quote.ts";
import { Failure, reasonOf } from "../../failure.ts";
import { infoOf } from "../../files.ts";
import type { Confinement } from "../sandbox/confinement.ts";
import { LIMITS } from "../sandbox/limits.ts";
import { OWN_LIMITS, Runner } from "../sandbox/runner.ts";
import type { Scratch } from "../sandbox/scratch.ts";
import { SetupError } from "../sandbox/setup_error.ts";
import { unpack } from "./archive.ts";
import { removeOutwardLinks } from "./copy.ts";
import { isArchive } from "./file_kinds.ts";
import { onlyFolderIn } from "./folder.ts";
import { holdsOnlyFeedback, isOutput } from "./own_output.ts";
import {
  type Entry,
  holdsClass,
  isFromSite,
  type Sender,
  sendersIn,
  strayFiles,
} from "./students.ts";

export interface Download {
  readonly senders: Sender[];
  /** The paths of the files and folders that are nobody's submission. */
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
    const folder = isPacked ? await unpacked(path, scratch, confinement) : path;
    return readDownload(folder);
  } catch (error) {
    if (error instanceof Failure) throw error;
    const reason = error instanceof SetupError
      ? error.problem.reason
      : reasonOf(error);
    throw new Failure(`cannot read ${showPath(path)}: ${reason}`);
  }
}

/**
 * Each is listed under its own name, or under its path if two share a name. What
 * has a name from Canvas or Moodle is listed as it would be in the download.
 */
export function sendersAt(given: readonly string[]): Download {
  const missing = given.find((path) => !infoOf(path));
  if (missing) {
    const reason = "no such file or folder";
    throw new Failure(`cannot read ${showPath(missing)}: ${reason}`);
  }
  const { work: paths, feedback } = given.length === 1
    ? { work: given, feedback: [] }
    : withoutFeedback([...new Set(given)]);
  const byName = Map.groupBy(paths, nameOf);
  const isShared = (path: string): boolean =>
    byName.get(nameOf(path))!.length > 1;
  const entryOf = (path: string): Entry => (
    { name: nameOf(path), isDirectory: existsSync(`${path}/`) }
  );
  const { site = [], own = [] } = Object.groupBy(
    paths,
    (path) => isFromSite(entryOf(path)) && !isShared(path) ? "site" : "own",
  );
  const senders = [
    ...sendersIn(site.map(entryOf), (name) => byName.get(name)![0]),
    ...own.map((path) => ({
      name: isShared(path) ? path : nameOf(path),
      uploads: [{ path, name: nameOf(path) }],
    })),
  ];
  return { senders, strays: [...feedback] };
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
  const all = [...Deno.readDirSync(folder)];
  const pathOf = (name: string): string => `${folder}/${name}`;
  const { work, feedback } = withoutFeedback(
    all.map(({ name }) => pathOf(name)),
  );
  // An instructor may have linked a student's folder into the class.
  const entries = all.filter(({ name }) => work.includes(pathOf(name)))
    .map(({ name, isFile }) => ({ name, isDirectory: !isFile }));
  const senders = sendersIn(entries, pathOf);
  if (senders.length === 0) throw new Error("it holds no submission");
  return { senders, strays: [...strayFiles(entries).map(pathOf), ...feedback] };
}

/** Sets apart the paths that hold only feedback. */
function withoutFeedback(
  paths: readonly string[],
): Record<"work" | "feedback", readonly string[]> {
  const { work = [], feedback = [] } = Object.groupBy(
    paths.filter((path) => !isOutput(path)),
    (path) => holdsOnlyFeedback(path) ? "feedback" : "work",
  );
  return { work, feedback };
}

function nameOf(path: string): string {
  return basename(resolve(path));
}
