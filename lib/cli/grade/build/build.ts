/** Builds a submission in its copy, and finds the program to run. */
import { Buffer } from "node:buffer";
import {
  describeEnding,
  type Ending,
  type Run,
} from "../../../grading/checks/program.ts";
import { escape, quote } from "../../../text/quote.ts";
import {
  isClutter,
  isGenerated,
  isGrammar,
  isMakefile,
  isScript,
  type SubmittedFile,
} from "../intake/file_kinds.ts";
import { compiledFilesIn, isCompiled, readFiles } from "../intake/folder.ts";
import { type Executable, succeeded } from "../sandbox/runner.ts";
import { SetupError } from "../sandbox/setup_error.ts";
import { shellWord } from "../sandbox/shell_words.ts";
import { choose } from "./entry_point.ts";
import { listPaths, type Project } from "./project.ts";
import { buildWithRepairs } from "./repair.ts";
import { firstError, programsStarted } from "./tool_output.ts";

export interface Built extends Executable {
  /** The executable, within the copy, unless an interpreter or --run starts it. */
  readonly path?: string;
  readonly log: string;
}

export async function build(project: Project): Promise<Built> {
  const { plan, commands, runner, notes } = project;
  notePlan(project);
  const putBack = setAsideProducts(project);
  mendMakefiles(project);
  const binary = plan.sources.find(({ path }) =>
    Deno.readFileSync(`${runner.copy}/${path}`).includes(0)
  );
  await runner.handOver();

  const run = plan.build && await buildWithRepairs(plan.build, project);
  const made = executablesMade(project);
  if (run) requireSuccess(run, made, binary, project);

  const log = run ? run.output : "";
  const built = {
    log,
    isSanitized: made.some((path) => usesSanitizer(`${runner.copy}/${path}`)),
  };
  if (commands.run !== undefined) {
    await putBack();
    return { ...built, command: commands.run };
  }
  if (made.length === 0 && plan.start !== undefined) {
    notes.push(`The grader started it with:\n${escape(plan.start)}`);
    return { ...built, command: `exec ${plan.start}` };
  }
  const path = chooseExecutable(made, log, project);
  return { ...built, path, command: `exec ${shellWord(`./${path}`)}` };
}

function notePlan({ plan, commands, notes, doubts }: Project): void {
  const { choice, build } = plan;
  if (choice?.others.length) {
    const chosen = `${quote(choice.path)}, not ${listPaths(choice.others)}`;
    notes.push(`The grader took the program to be in ${chosen}.`);
    const doubt = `several sources could be the one: the grader took ${chosen}`;
    if (choice.isGuess) doubts.push(doubt);
  }
  if (build && build !== "make" && commands.build === undefined) {
    notes.push(`The grader built it with:\n${escape(build)}`);
  }
}

/**
 * What came compiled or generated would be marked in place of its source. Returns
 * a function that puts back what the build has not replaced, for --run to name.
 */
function setAsideProducts(
  { runner, commands, notes }: Project,
): () => Promise<void> {
  const { copy, folder } = runner;
  const generated = readFiles(copy).filter(isGenerated).map(({ path }) => path);
  const paths = [...compiledFilesIn(copy), ...generated];
  const aside = (at: number): string => `${folder}/aside-${at}`;
  for (const [at, path] of paths.entries()) {
    Deno.renameSync(`${copy}/${path}`, aside(at));
    Deno.chmodSync(aside(at), 0o755);
  }
  if (paths.length > 0 && commands.run === undefined) {
    const what = "what came compiled or generated";
    notes.push(`The grader left out ${what}: ${listPaths(paths)}.`);
  }
  // This is confined, since the build may have put links in the way.
  return async () => {
    for (const [at, path] of paths.entries()) {
      const [from, to] = [shellWord(aside(at)), shellWord(`./${path}`)];
      await runner.tool(`[ -e ${to} ] || cp ${from} ${to}`);
    }
  };
}

/** `make` would take a carriage return for a part of a command. */
function mendMakefiles({ runner, files, notes }: Project): void {
  for (const { path, text } of files) {
    if (!isMakefile(path) || !text.includes("\r")) continue;
    Deno.writeTextFileSync(
      `${runner.copy}/${path}`,
      text.replace(/\r\n?/g, "\n"),
    );
    notes.push(`The grader removed Windows line ends from ${quote(path)}.`);
  }
}

/** The compiled programs, which can only be the build's, and any new scripts. */
function executablesMade({ runner, files }: Project): string[] {
  const root = runner.copy;
  const submitted = new Set(files.filter(isScript).map(({ path }) => path));
  const scripts = readFiles(root).filter(isScript).map(({ path }) => path);
  const programs = compiledFilesIn(root).filter((path) =>
    !isClutter(path) && isCompiled(`${root}/${path}`)
  );
  return [...programs, ...scripts].filter((path) =>
    !submitted.has(path) && Deno.statSync(`${root}/${path}`).mode! & 0o100
  );
}

/** A script that was submitted is run only if the build made nothing. */
function chooseExecutable(
  made: string[],
  log: string,
  project: Project,
): string {
  const scripts = project.files.filter(isScript).map(({ path }) => path);
  const candidates = made.length > 0 ? made : scripts;
  const choice = choose(candidates, programsStarted(log), project.programName);
  if (!choice) {
    const advice = "use --build and --run, or the rubric";
    const why = whyNone(project);
    const hasCode = project.files.some(({ text }) => text !== "");
    throw new SetupError(
      "has no executable",
      hasCode ? `${why}; ${advice}` : why,
      why,
    );
  }
  const { path, others, isGuess } = choice;
  if (isGuess) {
    const paths = listPaths([path, ...others].map((path) => `./${path}`));
    const advice = "say which to start with --run, or in the rubric";
    throw new SetupError(
      "has several executables",
      `${paths}; ${advice}`,
      paths,
    );
  }
  if (others.length > 0 || made.length === 0) {
    const not = others.length > 0 ? `, not ${listPaths(others)}` : "";
    project.notes.push(`The grader ran ${quote(path)}${not}.`);
  }
  return path;
}

function whyNone({ plan, files }: Project): string {
  if (plan.build) return "the build made none";
  const paths = files.map(({ path }) => path);
  if (paths.some(isGrammar)) return "flex and bison need a makefile";
  const others = paths.length > 0 ? `, only ${listPaths(paths)}` : "";
  return `there is no source to build${others}`;
}

function usesSanitizer(path: string): boolean {
  return Buffer.from(Deno.readFileSync(path)).includes("__asan_init");
}

function requireSuccess(
  run: Run,
  made: string[],
  binary: SubmittedFile | undefined,
  project: Project,
): void {
  const { commands, runner, notes } = project;
  const root = runner.copy;
  const { output, ending } = run;
  if (succeeded(run) || ending.kind === "enough") return;
  const how = describeBuildEnding(ending);
  // A makefile may fail only after it has made the program, as when it tests it.
  const products = made.length === 1
    ? made
    : compiledFilesIn(root).filter((path) => path.endsWith(".class"));
  if (commands.build === undefined && products.length > 0) {
    notes.push(
      `It made ${listPaths(products)}, and then ${how}. That costs no marks.`,
    );
    return;
  }
  if (binary) {
    const reason = `${quote(binary.path)} is UTF-16 or binary, not UTF-8 text`;
    throw new SetupError("does not build", reason);
  }
  const { line, context } = firstError(
    output.replaceAll(`${root}/`, "").replaceAll(`${runner.tmp}/`, ""),
  );
  const reason = ending.kind === "exit" ? line ?? how : how;
  throw new SetupError("does not build", reason, [...context, how].join("\n"));
}

function describeBuildEnding(ending: Ending): string {
  if (ending.kind === "hang") return `the build took over ${ending.seconds} s`;
  if (ending.kind === "exit") {
    return `the build ended with exit code ${ending.code}`;
  }
  return `the build ended in ${describeEnding(ending)}`;
}
