/** Sets up the place in which students' code is run, and proves that it works. */
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { resolve } from "node:path";
import type { Settings } from "../../../grading/gradebook/settings.ts";
import { showPath } from "../../../text/quote.ts";
import { reasonOf, usageFailure } from "../../failure.ts";
import { hashOf } from "../../signed_file.ts";
import { isWithin } from "../intake/folder.ts";
import { treeHash } from "../intake/version.ts";
import { Confinement } from "./confinement.ts";
import { programOf } from "./machine.ts";
import type { Scratch } from "./scratch.ts";
import { findToolchain } from "./toolchain.ts";
import { Trial } from "./trial.ts";

export interface Lab {
  readonly scratch: Scratch;
  readonly confinement: Confinement;
  readonly trial: Trial;
  /** A hash of the grader, the compilers and the sandbox. */
  readonly machine: string;
}

export interface Access {
  readonly unconfined: boolean;
  /** The instructor's files and folders, of which no part may be exposed. */
  readonly own: readonly string[];
  /** The submissions that were named. */
  readonly work: readonly string[];
}

export async function openLab(
  scratch: Scratch,
  { options, rubric, tests }: Settings,
  { unconfined, own, work }: Access,
): Promise<Lab> {
  const { user, expose = [] } = unconfined ? {} : options;
  if (user !== undefined && expose.length > 0) {
    const advice = "leave one off, or --forget it";
    throw usageFailure(`--user does not go with --expose: ${advice}`);
  }
  const programs = [options, ...rubric.submissions.values()]
    .flatMap(({ build, run }) => [build, run])
    .flatMap((command) => programOf(command) ?? []);
  const exposed = expose.flatMap(withRealPath);
  refuseToExpose(exposed, own);
  const confinement = new Confinement(
    findToolchain(programs, scratch.shared),
    scratch,
    { user, unconfined, exposed, secrets: [...own, ...work] },
  );
  const trial = new Trial(scratch, confinement);
  await trial.sandbox();
  // The feedback folder has a copy of the tests, so it must be out of reach too.
  if (tests && user !== undefined) await trial.cannotRead(own.filter(isFolder));
  const machine = hashOf(
    JSON.stringify([graderHash(), confinement.describe()]),
  );
  return { scratch, confinement, trial, machine };
}

function isFolder(path: string): boolean {
  return existsSync(`${path}/`);
}

/** A program may name the folder either way. */
function withRealPath(path: string): string[] {
  try {
    return [...new Set([Deno.realPathSync(path), path])];
  } catch (error) {
    throw usageFailure(`cannot expose ${showPath(path)}: ${reasonOf(error)}`);
  }
}

function refuseToExpose(exposed: string[], own: readonly string[]): void {
  const isExposed = (path: string): boolean =>
    exposed.some((one) => isWithin(Deno.realPathSync(path), one));
  const shown = exposed.includes(homedir())
    ? homedir()
    : own.filter(existsSync).find(isExposed);
  if (!shown) return;
  const advice = "copy what they need to a folder of its own";
  throw usageFailure(`students must not read ${showPath(shown)}: ${advice}`);
}

/** The grader's source, or the one file of a bundle. */
function graderHash(): string {
  const { filename, url } = import.meta;
  if (!filename) return url;
  const isSource = filename.endsWith("/lib/cli/grade/sandbox/lab.ts");
  return treeHash(isSource ? resolve(filename, "../../../..") : filename);
}
