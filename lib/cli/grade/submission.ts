/** Marks submissions: each in a temporary copy, and as many at once as fit. */
import { mark, type Scheme } from "../../grading/checks/mark.ts";
import type { Program } from "../../grading/checks/program.ts";
import type { Recipe } from "../../grading/checks/rubric.ts";
import {
  type Marks,
  type Obstacle,
  unmarked,
} from "../../grading/reports/marks.ts";
import { shorten } from "../../text/quote.ts";
import { Failure, reasonOf } from "../failure.ts";
import { build, type Built, type Shell } from "./build.ts";
import { runJob, shellWord } from "./process.ts";
import { remove, Workspace } from "./workspace.ts";

/** A build gets the time of this many checks, but never less than this. */
const BUILD_TIME = { checks: 12, seconds: 20 };

export interface Submission {
  readonly name: string;
  readonly folder: string;
  readonly recipe: Recipe;
}

export interface MarkOptions {
  readonly scheme: Scheme;
  /** For each check. */
  readonly seconds: number;
  /** Hears how many are done. */
  onProgress(done: number): void;
}

/** The marks, in the order of the submissions. */
export async function markClass(
  submissions: readonly Submission[],
  options: MarkOptions,
): Promise<Marks[]> {
  using workspace = new Workspace();
  const all: Marks[] = [];
  // Unlike an array's own iterator, this one ends for all if a worker fails.
  const waiting = submissions.entries().drop(0);
  let done = 0;
  async function work(): Promise<void> {
    for (const [at, submission] of waiting) {
      const scratch = `${workspace.folder}/${at}`;
      all[at] = await markOne(submission, scratch, workspace, options);
      remove(scratch);
      options.onProgress(++done);
    }
  }
  options.onProgress(done);
  // Two for each core, since a run spends much of its time waiting.
  const workers = Array.from(
    { length: 2 * navigator.hardwareConcurrency },
    work,
  );
  // None may still be at work when a failure clears the workspace.
  await Promise.allSettled(workers);
  await Promise.all(workers);
  return all;
}

async function markOne(
  { name, folder, recipe }: Submission,
  scratch: string,
  workspace: Workspace,
  { scheme, seconds }: MarkOptions,
): Promise<Marks> {
  const shell: Shell = (command, cwd) =>
    runJob({
      command: `exec </dev/null >&2\n${command}`,
      cwd,
      scratch,
      seconds: Math.max(BUILD_TIME.seconds, BUILD_TIME.checks * seconds),
      lines: [],
      watch: "stderr",
    }, workspace);
  const programOf = ({ command, cwd }: Built): Program => (request) => {
    const { file, lines } = request;
    const path = `${scratch}/rooms.txt`;
    if (file !== undefined) Deno.writeTextFileSync(path, file);
    return runJob({
      ...request,
      command: file === undefined ? command : `${command} ${shellWord(path)}`,
      lines: recipe.preamble === undefined
        ? lines
        : [recipe.preamble, ...lines],
      cwd,
      scratch,
      seconds,
    }, workspace);
  };

  try {
    const copy = `${scratch}/submission`;
    Deno.mkdirSync(copy, { recursive: true });
    const built = await copyFolder(folder, copy, shell) ??
      await build(copy, recipe, shell);
    if ("cause" in built) return unmarked(name, scheme.checks, built);
    const results = await mark(scheme, programOf(built));
    return { submission: name, preamble: recipe.preamble, results };
  } catch (error) {
    // A program that, say, deletes its own folder must not stop the others.
    if (error instanceof Failure) throw error;
    const words = shorten(reasonOf(error), 200);
    return unmarked(name, scheme.checks, { cause: "cannot be marked", words });
  }
}

/** Times are kept, so that `make` does what it does for the student. */
async function copyFolder(
  folder: string,
  copy: string,
  shell: Shell,
): Promise<Obstacle | undefined> {
  const cause = "cannot be read";
  try {
    if (!Deno.statSync(folder).isDirectory) {
      return { cause, words: "it is not a folder; unpack an archive first" };
    }
  } catch (error) {
    return { cause, words: shorten(reasonOf(error), 200) };
  }
  const from = shellWord(`${Deno.realPathSync(folder)}/.`);
  const { output, ending } = await shell(
    `cp -PRp ${from} . && chmod -R u+w .`,
    copy,
  );
  if (ending.kind === "exit" && ending.code === 0) return undefined;
  return { cause, words: shorten(output.trim(), 200) };
}
