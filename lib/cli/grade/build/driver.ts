/** Finds a student's C++ classes, and builds a driver of ours against them. */
import { basename, dirname, parse } from "node:path";
import type { Driver } from "../../../grading/checks/check.ts";
import {
  MISSING,
  type Program,
  type Run,
} from "../../../grading/checks/program.ts";
import { cached } from "../../../text/collections.ts";
import { quote } from "../../../text/quote.ts";
import {
  codeOf,
  isCpp,
  isHeader,
  type SubmittedFile,
} from "../intake/file_kinds.ts";
import { type Runner, succeeded } from "../sandbox/runner.ts";
import { SetupError } from "../sandbox/setup_error.ts";
import { shellWord } from "../sandbox/shell_words.ts";
import { includesOf } from "./build_plan.ts";
import { isSpare } from "./entry_point.ts";
import { listPaths, type Remarks } from "./project.ts";
import { firstError } from "./tool_output.ts";

/**
 * Homebrew's GCC has no sanitizers. On Linux, an older AddressSanitizer fails at
 * random in a program that may be loaded at any address.
 */
const COMPILER = Deno.build.os === "darwin"
  ? "clang++"
  : "g++ -fno-pie -no-pie";
/** Without these, reading outside an array or a vector often goes unseen. */
const FLAGS = "-std=c++20 -w -fsanitize=address,undefined " +
  "-fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS";
export const DRIVER_COMPILER = `${COMPILER} ${FLAGS}`;
const HALF_FOLDER = /(^|\/)((includes?|inc|headers?)(\/.*)?|src|sources?)$/i;
const ERROR_LINES = 3;
const OURS = "the grader's ";

/** The files of the classes, from the folder in which the most work was done. */
export function findClassFiles(
  { classes }: Driver,
  files: readonly SubmittedFile[],
  { doubts, notes }: Remarks,
): SubmittedFile[] {
  const own = files.filter(({ path }) =>
    (isCpp(path) || isHeader(path)) &&
    classes.some((name) => isSameName(name, parse(path).name))
  );
  const codeIn = (all: SubmittedFile[]): string => all.map(codeOf).join("");
  const folderOf = ([{ path }]: SubmittedFile[]): string => dirname(path);
  const spare = (all: SubmittedFile[]): number => +isSpare(folderOf(all));
  // The folders `include` and `src` hold two halves of one set.
  const setOf = ({ path }: SubmittedFile): string =>
    dirname(path).replace(HALF_FOLDER, "") || ".";
  const [best, ...others] = Map.groupBy(own, setOf).values().toArray()
    .sort((a, b) => spare(a) - spare(b) || codeIn(b).length - codeIn(a).length);
  if (!best) {
    const sent = listPaths(files.map(({ path }) => path)) || "nothing";
    throw new SetupError("has none of the classes", `it holds ${sent}`);
  }
  const rivals = others.filter((all) => codeIn(all) !== codeIn(best));
  if (rivals.length > 0) {
    const choice = `took the classes in ${quote(folderOf(best))}, not in ` +
      listPaths(rivals.map(folderOf));
    notes.push(`The grader ${choice}.`);
    doubts.push(`the grader ${choice}`);
  }
  return best;
}

/** If the classes don't compile together, each check gets only those that it needs. */
export async function driverProgram(
  driver: Driver,
  files: readonly SubmittedFile[],
  runner: Runner,
  remarks: Remarks,
): Promise<Program> {
  const { notes, doubts } = remarks;
  const code = files.map(codeOf).join("\n");
  notes.push(...driver.notes(code));
  doubts.push(...driver.doubts(code));
  const ours = `${runner.folder}/driver`;
  Deno.mkdirSync(ours);
  writeAliases(driver, files, ours);
  await runner.handOver();
  const folders = [
    ...new Set(
      files.flatMap(({ path }) => [dirname(path), dirname(dirname(path))]).map((
        folder,
      ) => `./${folder}`),
    ),
    ours,
  ];
  const includes = folders.map((folder) => `-I ${shellWord(folder)}`).join(" ");
  const compile = (args: string): Promise<Run> =>
    runner.tool(`${DRIVER_COMPILER} ${includes} ${args}`);

  const compiled = new Map<string, Promise<Run>>();
  async function build(classes: readonly string[]): Promise<Run> {
    let objects = "";
    for (const name of classes) {
      // A class may be written wholly in its header.
      const file = files.find(({ path }) =>
        isCpp(path) && isSameName(name, parse(path).name)
      );
      if (!file) continue;
      const object = `"$TMPDIR/${name}.o"`;
      const args = `-Dmain=ownMain -c ${
        shellWord(`./${file.path}`)
      } -o ${object}`;
      const run = await cached(compiled, name, () => compile(args));
      if (!succeeded(run)) return run;
      objects += ` ${object}`;
    }
    const source = `${ours}/tests.cpp`;
    Deno.writeTextFileSync(source, driver.source(classes, code));
    return compile(`${shellWord(source)}${objects} -o ${pathOf(classes)}`);
  }

  const built = new Map<string, Promise<Run>>();
  const buildOnce = (classes: readonly string[]): Promise<Run> =>
    cached(built, pathOf(classes), () => build(classes));
  const isWhole = succeeded(await buildOnce(driver.classes));
  const missing = driver.classes.filter((name) => !headerOf(name, files));
  const present = driver.classes.filter((name) => !missing.includes(name));
  if (!isWhole && !succeeded(await buildOnce(present))) {
    doubts.push("some of its classes do not compile with our tests");
    remarks.isProvisional = true;
  }
  return async (request) => {
    const classes = isWhole ? driver.classes : driver.classesFor(request.lines);
    const absent = classes.find((name) => missing.includes(name));
    if (absent) {
      const buildError = `${MISSING} ${absent}`;
      return { output: "", aside: "", ending: { kind: "enough" }, buildError };
    }
    const run = await buildOnce(classes);
    if (!succeeded(run)) return { ...run, buildError: errorIn(run, runner) };
    const command = `exec ${pathOf(classes)}`;
    return runner.run({ command, isSanitized: true }, request);
  };
}

function pathOf(classes: readonly string[]): string {
  return `"$TMPDIR/${classes.join("-")}"`;
}

function errorIn({ output }: Run, { folder, tmp }: Runner): string {
  const log = output.replaceAll(`${folder}/driver/`, OURS)
    .replaceAll(`${tmp}/`, "").replace(/(?<=^|\s)(\.\/)+/gm, "");
  const { line = "", context } = firstError(log);
  // The lines of our driver would mean nothing to a student.
  if (line.startsWith(OURS)) return line;
  const from = context.indexOf(line);
  return context.slice(from, from + ERROR_LINES).join("\n");
}

/** On Windows and macOS, `#include "item.h"` finds Item.h. These headers do the same. */
function writeAliases(
  { classes }: Driver,
  files: readonly SubmittedFile[],
  folder: string,
): void {
  const names = files.map(({ path }) => basename(path));
  const aliases = [
    ...files.flatMap(includesOf)
      .map((name) => [name, names.find((other) => isSameName(other, name))]),
    ...classes.map((name) => [`${name}.h`, headerOf(name, files)]),
  ];
  for (const [name, real] of aliases) {
    if (!real || names.includes(name!)) continue;
    Deno.writeTextFileSync(`${folder}/${name}`, `#include "${real}"\n`);
  }
}

/** The name of the header that defines a class. It may be Item.hpp, or another class's. */
function headerOf(
  name: string,
  files: readonly SubmittedFile[],
): string | undefined {
  const definition = new RegExp(`\\b(class|struct)\\s+${name}\\b[^;]*\\{`);
  const header = files.filter(({ path }) => isHeader(path))
    .find((file) => definition.test(codeOf(file)));
  return header && basename(header.path);
}

function isSameName(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}
