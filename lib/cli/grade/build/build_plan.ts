/** Decides from a submission's files how to build it and how to start it. */
import { basename, dirname, parse, relative } from "node:path";
import type { Commands } from "../../../grading/checks/rubric.ts";
import { CPP_FLAGS } from "../../../grading/checks/source.ts";
import {
  isCOrCpp,
  isCpp,
  isGrammar,
  isHeader,
  isJava,
  isMakefile,
  isPython,
  type SubmittedFile,
} from "../intake/file_kinds.ts";
import { shellPath, shellWord } from "../sandbox/shell_words.ts";
import {
  type Choice,
  chooseEntryPoint,
  hasMain,
  isSpare,
} from "./entry_point.ts";

/** The names that `make` looks for by itself. */
const USUAL_MAKEFILES = ["GNUmakefile", "makefile", "Makefile"];
/** A submission may have a folder with the sheet's name, but hardly with this. */
const OWN_PROGRAM = "parlor-program";

export interface BuildPlan {
  readonly build?: string;
  /** Whether `build` compiles `sources` with `CPP_FLAGS`. */
  readonly usesOurFlags?: boolean;
  /** What starts the program if the build makes no executable. */
  readonly start?: string;
  /** The program's C and C++ files. The one with `main` comes first. */
  readonly sources: readonly SubmittedFile[];
  /** The entry point, if the grader and not a makefile had to choose it. */
  readonly choice?: Choice;
}

/** `name` is what the assignment calls the main source and the executable. */
export function planBuild(
  files: readonly SubmittedFile[],
  commands: Commands = {},
  name?: string,
): BuildPlan {
  const choice = chooseEntryPoint(files, name);
  const entry = files.find(({ path }) => path === choice?.path);
  const sources = entry && isCOrCpp(entry.path)
    ? sourcesOf(entry, files, name)
    : [];
  const start = entry && startCommand(entry);
  // The choice means nothing if the instructor's command makes it for us.
  const isOurs = (start ? commands.run : commands.build) === undefined;
  const plan = { sources, start, choice: isOurs ? choice : undefined };
  if (commands.build !== undefined) return { ...plan, build: commands.build };

  const makefile = makefileFor(files, entry);
  if (makefile) {
    const others = choice?.others.filter((path) => !isUnder(makefile, path));
    const rivals = others?.length ? { ...choice!, others } : undefined;
    return { ...plan, build: makeCommand(makefile.path), choice: rivals };
  }
  const paths = files.map(({ path }) => path);
  if (entry && isJava(entry.path)) {
    const classes = paths.filter((path) => isJava(path) && !isSpare(path));
    return { ...plan, build: `javac -d . ${classes.map(shellPath).join(" ")}` };
  }
  // There is no point in building a program that --run will not start.
  const program = name ?? parse(entry?.path ?? "").name;
  if (commands.run?.includes(program) === false) return { sources };
  // Only a makefile can say how flex and bison are to be run.
  if (sources.length === 0 || paths.some(isGrammar)) return plan;

  // An instructor's test may expect the program's name in a message.
  const isTaken = paths.some((path) => path.split("/")[0] === program);
  const isNamed = commands.run || (name === undefined && !isTaken);
  const output = isNamed ? shellPath(program) : OWN_PROGRAM;
  const usesOurFlags = sources.some(({ path }) => isCpp(path));
  const build = usesOurFlags
    ? `${cppCommand(sources, files)} -o ${output}`
    : `gcc ${inputsOf(sources, files)} -lm -o ${output}`;
  return { ...plan, build, usesOurFlags };
}

/** Our own g++ command, without the name of the output. */
export function cppCommand(
  sources: readonly SubmittedFile[],
  files: readonly SubmittedFile[],
): string {
  return `g++ ${CPP_FLAGS} -x c++ ${inputsOf(sources, files)}`;
}

function inputsOf(
  sources: readonly SubmittedFile[],
  files: readonly SubmittedFile[],
): string {
  const headers = files.map(({ path }) => path).filter(isHeader);
  return [
    ...sources.map(({ path }) => shellPath(path)),
    ...new Set(headers.map((path) => `-I${shellPath(dirname(path))}`)),
  ].join(" ");
}

/** The entry point, and the files beside or below it that it is linked with. */
function sourcesOf(
  entry: SubmittedFile,
  files: readonly SubmittedFile[],
  name: string | undefined,
): SubmittedFile[] {
  const included = files.flatMap(includesOf);
  // A sheet's command compiles the file that it names, and nothing beside it.
  const isAlone = parse(entry.path).name.toLowerCase() === name &&
    includesOf(entry).length === 0;
  const parts = files.filter((file) =>
    file !== entry && isCOrCpp(file.path) && isUnder(entry, file.path) &&
    !isSpare(file.path) && !hasMain(file) &&
    !included.includes(basename(file.path))
  );
  return isAlone ? [entry] : [entry, ...parts];
}

/** The names in its lines of the form `#include "name"`. */
export function includesOf({ text }: SubmittedFile): string[] {
  return [...text.matchAll(/^[ \t]*#[ \t]*include[ \t]*"(.+?)"/gm)]
    .map(([, path]) => basename(path));
}

/** Whether `path` is in the same folder as `file`, or in one below that. */
function isUnder(file: SubmittedFile, path: string): boolean {
  return !relative(`/${dirname(file.path)}`, `/${path}`).startsWith("../");
}

/** The topmost makefile that could build the entry point. */
function makefileFor(
  files: readonly SubmittedFile[],
  entry?: SubmittedFile,
): SubmittedFile | undefined {
  const [makefile] = files.filter((file) =>
    isMakefile(file.path) && (!entry || isUnder(file, entry.path))
  ).sort((a, b) => a.path.length - b.path.length);
  const onlyStartsPython = entry && isPython(entry.path) &&
    /python|\.\/\S+\.py/i.test(makefile?.text ?? "");
  return onlyStartsPython ? undefined : makefile;
}

function makeCommand(path: string): string {
  const [folder, name] = [dirname(path), basename(path)];
  const make = USUAL_MAKEFILES.includes(name) ? "make" : `make -f ${name}`;
  return folder === "." ? make : `cd ${shellWord(`./${folder}`)} && ${make}`;
}

function startCommand({ path, text }: SubmittedFile): string | undefined {
  if (isPython(path)) return `python3 ${shellPath(path)}`;
  if (!isJava(path)) return undefined;
  const [, javaPackage] = /^\s*package\s+([\w.]+)/m.exec(text) ?? [];
  const name = (javaPackage ? `${javaPackage}.` : "") + parse(path).name;
  return `java -cp . ${shellWord(name)}`;
}
