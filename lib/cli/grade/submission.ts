/** Takes one submission from the files that were sent to its findings. */
import {
  judgeRestriction,
  mark,
  type Result,
} from "../../grading/checks/mark.ts";
import {
  type Program,
  type Run,
  withPreamble,
} from "../../grading/checks/program.ts";
import type { Commands, Rubric } from "../../grading/checks/rubric.ts";
import { OutOfTime } from "../../grading/checks/time_limit.ts";
import type { Attempt } from "../../grading/gradebook/agreement.ts";
import { type Examined, outcomeOf } from "../../grading/gradebook/findings.ts";
import {
  type SetupProblem,
  skipAll,
  startFailure,
} from "../../grading/gradebook/marks.ts";
import { numberOf, type Settings } from "../../grading/gradebook/settings.ts";
import { quote, shorten } from "../../text/quote.ts";
import { Failure, reasonOf } from "../failure.ts";
import { build } from "./build/build.ts";
import { planBuild } from "./build/build_plan.ts";
import {
  DRIVER_COMPILER,
  driverProgram,
  findClassFiles,
} from "./build/driver.ts";
import { hasMain, isSpare } from "./build/entry_point.ts";
import { listPaths, type Project, type Remarks } from "./build/project.ts";
import { gatherFacts } from "./build/source_facts.ts";
import { missingPythonModule } from "./build/tool_output.ts";
import { copySubmission } from "./intake/copy.ts";
import {
  essenceHash,
  isArchive,
  isCOrCpp,
  isCpp,
  isGenerated,
  isGrammar,
  isHeader,
  isSource,
  isSourceAsText,
  type SubmittedFile,
} from "./intake/file_kinds.ts";
import { readFiles } from "./intake/folder.ts";
import type { Sender } from "./intake/students.ts";
import type { Lab } from "./sandbox/lab.ts";
import { Runner } from "./sandbox/runner.ts";
import { DiskFull } from "./sandbox/scratch.ts";
import { SetupError } from "./sandbox/setup_error.ts";

/** The rest of the time limit is for stopping the program and clearing up. */
const RUNNING_SHARE = 0.97;
/** The errors that a program causes by deleting or locking its own files. */
const OWN_FAULTS = [
  Deno.errors.NotFound,
  Deno.errors.NotADirectory,
  Deno.errors.IsADirectory,
  Deno.errors.PermissionDenied,
];

/** What a student sent, and how it is to be built and run. */
export interface Submission extends Pick<Sender, "name" | "site" | "uploads"> {
  readonly commands: Commands;
}

/** What has been learnt about a submission so far. Each step adds to it. */
interface Learnt extends Remarks {
  sources: readonly SubmittedFile[];
  preamble?: string;
}

/** `folder` is a name in the scratch folder that no other submission has. */
export async function examineSubmission(
  submission: Submission,
  settings: Settings,
  lab: Lab,
  folder: string,
): Promise<Attempt> {
  const { rubric } = settings;
  const milliseconds = RUNNING_SHARE * numberOf(settings, "time-limit") * 1000;
  using runner = new Runner(lab.scratch, folder, lab.confinement, {
    seconds: numberOf(settings, "timeout"),
    deadline: performance.now() + milliseconds,
  });
  const learnt: Learnt = { notes: [], doubts: [], sources: [] };
  try {
    await copySubmission(submission, runner, learnt, settings.tests?.path);
    await runner.startWatchdog();
    const results = await runChecks(submission, rubric, lab, runner, learnt);
    const examined = {
      ...learnt,
      essence: essenceHash(learnt.sources),
      results: results.map(outcomeOf),
      isProvisional: learnt.isProvisional || !!startFailure(results),
    };
    return { examined, wasSlow: runner.hasHung };
  } catch (error) {
    const examined = unmarked(
      rubric,
      problemOf(error, submission.name),
      learnt,
    );
    return { examined, wasSlow: runner.hasHung || error instanceof OutOfTime };
  }
}

/** The findings for a submission that could not be run. */
export function unmarked(
  { checks, restrictions }: Rubric,
  problem: SetupProblem,
  learnt: Learnt = { notes: [], doubts: [], sources: [] },
): Examined {
  const results = skipAll([...checks, ...restrictions], "build").map(outcomeOf);
  const essence = essenceHash(learnt.sources);
  return { ...learnt, essence, results, problem, isProvisional: true };
}

async function runChecks(
  submission: Submission,
  rubric: Rubric,
  { trial }: Lab,
  runner: Runner,
  learnt: Learnt,
): Promise<Result[]> {
  const { commands } = submission;
  const { driver, programName } = rubric.assignment;
  const files = readFiles(runner.copy).filter((file) => !isGenerated(file));
  if (driver) {
    learnt.sources = findClassFiles(driver, files, learnt);
    await trial.compiler(DRIVER_COMPILER);
    const program = await driverProgram(driver, learnt.sources, runner, learnt);
    return mark(rubric, program, runner.limits.deadline);
  }
  learnt.sources = files.filter(({ path }) => isSource(path) || isHeader(path));
  const plan = planBuild(files, commands, programName);
  const rivals = plan.choice?.isGuess ? [] : rivalUploads(submission, files);
  const doubt = `several uploads could be the program: ${listPaths(rivals)}`;
  if (rivals.length > 0) learnt.doubts.push(doubt);
  const compiler = compilerFor(files);
  if (compiler && plan.build && commands.build === undefined) {
    await trial.compiler(compiler);
  }
  const { notes, doubts } = learnt;
  const project = { notes, doubts, files, plan, commands, programName, runner };
  return markProject(project, rubric, learnt);
}

function compilerFor(files: readonly SubmittedFile[]): string | undefined {
  const paths = files.map(({ path }) => path);
  if (paths.some(isCpp)) return "g++";
  if (paths.some((path) => isCOrCpp(path) || isGrammar(path))) return "gcc";
}

/** The loose uploads that may each be a version of the program, if there are several. */
function rivalUploads(
  { uploads }: Submission,
  files: readonly SubmittedFile[],
): string[] {
  if (uploads.length < 2) return [];
  const paths = files.filter((file) =>
    !isSpare(file.path) && !file.path.includes("/") &&
    (isArchive(file.path) || isSourceAsText(file.path) ||
      (isCOrCpp(file.path) && (file.text === "" || hasMain(file))))
  ).map(({ path }) => path);
  return paths.length > 1 || paths.some(isArchive) ? paths : [];
}

async function markProject(
  project: Project,
  rubric: Rubric,
  learnt: Learnt,
): Promise<Result[]> {
  const { plan, commands, runner, notes } = project;
  const built = await build(project);
  const hasCpp = plan.sources.some(({ path }) => isCpp(path));
  const facts = hasCpp && rubric.restrictions.length > 0
    ? await gatherFacts(project, built)
    : undefined;
  if (facts && !facts.libraryNames) learnt.isProvisional = true;

  const program: Program = async (request) =>
    withItsModules(await runner.run(built, request), learnt);
  const answer = commands.preamble === undefined
    ? await rubric.assignment.menuAnswer?.(program, rubric.rules)
    : undefined;
  if (answer) {
    notes.push(`It begins with a question, so the grader answered ${answer}.`);
  }
  const preamble = learnt.preamble = commands.preamble ?? answer;
  const { deadline } = runner.limits;
  const results = await mark(rubric, withPreamble(program, preamble), deadline);
  if (!facts) return results;

  // A program that does not start earns nothing, however clean its source is.
  const failure = startFailure(results);
  const restrictions = failure
    ? skipAll(rubric.restrictions, failure.seenIn.id)
    : rubric.restrictions.map((check) => judgeRestriction(check, facts));
  return [...results, ...restrictions];
}

/** The name must be in the source, or a program could pass a hidden input off as one. */
function withItsModules(run: Run, { sources }: Learnt): Run {
  const name = run.ending.kind === "exit" && missingPythonModule(run.output);
  if (!name || !sources.some(({ text }) => text.includes(name))) return run;
  const reason = `Python cannot find ${quote(name)}`;
  throw new SetupError("needs a missing module", reason);
}

/** Any error that the student did not cause stops the whole grader. */
function problemOf(error: unknown, name: string): SetupProblem {
  if (error instanceof SetupError) return error.problem;
  if (error instanceof OutOfTime) {
    return { cause: "cannot be marked", reason: "time ran out" };
  }
  if (error instanceof DiskFull) throw error;
  if (error instanceof Failure) {
    throw new Failure(`${error.message} (found while marking ${quote(name)})`);
  }
  const reason = shorten(reasonOf(error), 200);
  if (OWN_FAULTS.some((kind) => error instanceof kind)) {
    return { cause: "cannot be marked", reason };
  }
  throw new Failure(`cannot go on marking: ${reason}`);
}
