/** Takes one submission from the files that were sent to its marks. */
import { judgeRestriction, mark } from "../../grading/checks/mark.ts";
import { type Program, withPreamble } from "../../grading/checks/program.ts";
import type { Commands, Rubric } from "../../grading/checks/rubric.ts";
import { OutOfTime } from "../../grading/checks/time_limit.ts";
import {
  type Identity,
  type Marks,
  type SetupProblem,
  skipAll,
  startFailure,
} from "../../grading/gradebook/marks.ts";
import { quote, shorten } from "../../text/quote.ts";
import { Failure, reasonOf } from "../failure.ts";
import { build } from "./build/build.ts";
import { planBuild } from "./build/build_plan.ts";
import { driverProgram, findClassFiles } from "./build/driver.ts";
import { hasMain, isSpare } from "./build/entry_point.ts";
import { listPaths, type Project, type Remarks } from "./build/project.ts";
import { gatherFacts } from "./build/source_facts.ts";
import { copySubmission } from "./intake/copy.ts";
import {
  isArchive,
  isCOrCpp,
  isCpp,
  isGenerated,
  isHeader,
  isSource,
  type SubmittedFile,
} from "./intake/file_kinds.ts";
import { readFiles } from "./intake/folder.ts";
import type { Student } from "./intake/students.ts";
import type { Confinement } from "./sandbox/confinement.ts";
import { Runner, SetupError } from "./sandbox/runner.ts";
import type { Scratch } from "./sandbox/scratch.ts";

/** The rest of the time limit is for stopping the program and clearing up. */
const RUNNING_SHARE = 0.97;
/** The errors that a program causes by deleting or locking its own files. */
const OWN_FAULTS = [
  Deno.errors.NotFound,
  Deno.errors.NotADirectory,
  Deno.errors.IsADirectory,
  Deno.errors.PermissionDenied,
];

export interface Submission extends Student {
  readonly commands: Commands;
}

export interface MarkOptions {
  readonly rubric: Rubric;
  readonly outOf: number;
  /** How long a program may be silent. */
  readonly seconds: number;
  /** The seconds for a whole submission, with its build. */
  readonly timeLimit: number;
}

/** What the grader found out about a submission's files, whoever sent them. */
export interface Marked extends Omit<Marks, "submission" | keyof Identity> {
  /** The source that was marked. */
  readonly sources: readonly SubmittedFile[];
}

/** `folder` is a name in the scratch that no other submission has. */
export async function markSubmission(
  submission: Submission,
  scratch: Scratch,
  folder: string,
  confinement: Confinement,
  { rubric, seconds, timeLimit }: MarkOptions,
): Promise<Marked> {
  const deadline = performance.now() + RUNNING_SHARE * timeLimit * 1000;
  const { name, commands } = submission;
  const { driver, programName } = rubric.assignment;
  const remarks: Remarks = { notes: [], doubts: [] };
  let sources: SubmittedFile[] = [];
  try {
    using runner = new Runner(scratch, folder, confinement, {
      seconds,
      deadline,
    });
    await copySubmission(submission, runner, remarks);
    const files = readFiles(runner.copy).filter((file) => !isGenerated(file));
    if (driver) {
      sources = findClassFiles(driver, files, remarks);
      const program = await driverProgram(driver, sources, runner, remarks);
      const results = await mark(rubric, program, deadline);
      return { ...remarks, sources, results };
    }
    sources = files.filter(({ path }) => isSource(path) || isHeader(path));
    const plan = planBuild(files, commands, programName);
    const rivals = plan.choice?.isGuess ? [] : rivalUploads(submission, files);
    const doubt = `several uploads could be the program: ${listPaths(rivals)}`;
    if (rivals.length > 0) remarks.doubts.push(doubt);
    const project = { files, plan, commands, programName, runner, ...remarks };
    return { ...remarks, sources, ...await markProject(project, rubric) };
  } catch (error) {
    const results = skipAll(
      [...rubric.checks, ...rubric.restrictions],
      "build",
    );
    return { ...remarks, sources, results, problem: problemOf(error, name) };
  }
}

/** The loose uploads that may each be a version of the program, if there are several. */
function rivalUploads(
  { uploads }: Student,
  files: readonly SubmittedFile[],
): string[] {
  if (uploads.length < 2) return [];
  const paths = files.filter((file) =>
    !isSpare(file.path) && !file.path.includes("/") &&
    (isArchive(file.path) || /\.(cpp|c|py)\.txt$/i.test(file.path) ||
      (isCOrCpp(file.path) && (file.text === "" || hasMain(file))))
  ).map(({ path }) => path);
  return paths.length > 1 || paths.some(isArchive) ? paths : [];
}

async function markProject(
  project: Project,
  rubric: Rubric,
): Promise<Pick<Marks, "results" | "preamble">> {
  const { plan, commands, runner, notes } = project;
  const built = await build(project);
  const hasCpp = plan.sources.some(({ path }) => isCpp(path));
  const facts = hasCpp && rubric.restrictions.length > 0
    ? await gatherFacts(project, built)
    : undefined;

  const program: Program = (request) => runner.run(built, request);
  const answer = commands.preamble === undefined
    ? await rubric.assignment.menuAnswer?.(program, rubric.rules)
    : undefined;
  if (answer) {
    notes.push(`It begins with a question, so the grader answered ${answer}.`);
  }
  const preamble = commands.preamble ?? answer;
  const { deadline } = runner.limits;
  const results = await mark(rubric, withPreamble(program, preamble), deadline);
  if (!facts) return { results, preamble };

  // A program that does not start earns nothing, however clean its source is.
  const failure = startFailure(results);
  const restrictions = failure
    ? skipAll(rubric.restrictions, failure.seenIn.id)
    : rubric.restrictions.map((check) => judgeRestriction(check, facts));
  return { results: [...results, ...restrictions], preamble };
}

/** Any error that the student did not cause stops the whole grader. */
function problemOf(error: unknown, name: string): SetupProblem {
  if (error instanceof SetupError) return error.problem;
  if (error instanceof OutOfTime) {
    return { cause: "cannot be marked", reason: "time ran out" };
  }
  if (error instanceof Failure) {
    throw new Failure(`${error.message} (found while marking ${quote(name)})`);
  }
  const reason = shorten(reasonOf(error), 200);
  if (OWN_FAULTS.some((kind) => error instanceof kind)) {
    return { cause: "cannot be marked", reason };
  }
  throw new Failure(`cannot go on marking: ${reason}`);
}
