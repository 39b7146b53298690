/** Builds a submission in a copy of its folder, and finds what to run. */
import { describeEnding, type Run } from "../../grading/checks/program.ts";
import type { Recipe } from "../../grading/checks/rubric.ts";
import { withoutColours } from "../../grading/checks/stopped.ts";
import type { Obstacle } from "../../grading/reports/marks.ts";
import { list } from "../../text/english.ts";
import { quote, shorten } from "../../text/quote.ts";
import { shellWord } from "./process.ts";

const LAB_BUILD =
  "g++ -g -O0 -std=c++17 -Wall -Wextra -pedantic -Werror -o lab2a";
const MAKEFILES = ["GNUmakefile", "makefile", "Makefile"];
/** What archivers and editors leave about. */
const CLUTTER = /^(\.|__MACOSX$)/;
/** The first bytes of ELF and Mach-O files. */
const COMPILED = ["7f454c46", "cffaedfe", "cafebabe"];
const SHEBANG = "2321";
const MOST_LOG_LINES = 20;

/** Runs a command of the build in a folder. */
export type Shell = (command: string, cwd: string) => Promise<Run>;

/** A command that starts the program, and where to give it. */
export interface Built {
  readonly command: string;
  readonly cwd: string;
}

/** `copy` is the submission's own temporary copy. */
export async function build(
  copy: string,
  recipe: Recipe,
  shell: Shell,
): Promise<Built | Obstacle> {
  const cwd = unwrap(copy);
  const command = recipe.build ?? usualBuild(cwd);
  // A program that came ready-made would be marked in place of its source.
  if (command === "make" && recipe.build === undefined) removeCompiled(cwd);
  const before = executablesIn(cwd);
  const run = command ? await shell(command, cwd) : undefined;
  const after = executablesIn(cwd);
  const fresh = after.keys().filter((path) =>
    after.get(path) !== before.get(path)
  )
    .toArray();

  // Many a makefile goes on to start the game, which then fails for lack of input.
  const startedIt = recipe.build === undefined && fresh.length === 1;
  if (run && !succeeded(run) && !startedIt) return buildFailure(run);
  if (recipe.run !== undefined) return { command: recipe.run, cwd };

  const paths = fresh.length > 0 ? fresh : [...after.keys()];
  if (paths.length === 1) {
    return { command: `exec ${shellWord(paths[0])}`, cwd };
  }
  const advice = "say which to start with --run, or in the rubric";
  if (paths.length > 1) {
    const names = list(
      paths.sort().slice(0, 5).map((path) => quote(path)),
      "and",
    );
    return { cause: "has several executables", words: `${names}; ${advice}` };
  }
  const why = command
    ? "the build made none"
    : "no makefile, and no lone .cpp file";
  return {
    cause: "has no executable",
    words: `${why}; use --build and --run, or the rubric`,
  };
}

function entriesOf(folder: string): Deno.DirEntry[] {
  return [...Deno.readDirSync(folder)].filter(({ name }) =>
    !CLUTTER.test(name)
  );
}

/** An archive often unpacks to one folder, which holds the real thing. */
function unwrap(folder: string): string {
  const [first, other] = entriesOf(folder);
  return first?.isDirectory && !other
    ? unwrap(`${folder}/${first.name}`)
    : folder;
}

function usualBuild(folder: string): string | undefined {
  const names = entriesOf(folder).map(({ name }) => name);
  if (names.some((name) => MAKEFILES.includes(name))) return "make";
  const [source, other] = names.filter((name) => name.endsWith(".cpp"));
  if (source === undefined || other !== undefined) return undefined;
  return `${LAB_BUILD} ${shellWord(source.replace(/^-/, "./-"))}`;
}

/** Paths within `folder`, each beginning with `./`. */
function* filesIn(folder: string, within = "."): Generator<string> {
  for (
    const { name, isFile, isDirectory } of entriesOf(`${folder}/${within}`)
  ) {
    if (isFile) yield `${within}/${name}`;
    else if (isDirectory) yield* filesIn(folder, `${within}/${name}`);
  }
}

function kindOf(path: string): "compiled" | "script" | undefined {
  if (/\.(class|so|dylib)$/.test(path)) return undefined;
  using file = Deno.openSync(path);
  const start = new Uint8Array(4);
  file.readSync(start);
  if (COMPILED.includes(start.toHex())) return "compiled";
  return start.toHex().startsWith(SHEBANG) ? "script" : undefined;
}

function removeCompiled(folder: string): void {
  for (const file of filesIn(folder)) {
    const path = `${folder}/${file}`;
    if (kindOf(path) === "compiled") Deno.removeSync(path);
  }
}

/** Each with a stamp that a build would change. */
function executablesIn(folder: string): Map<string, string> {
  return new Map(
    filesIn(folder).flatMap((file): [string, string][] => {
      const path = `${folder}/${file}`;
      const { mode, ctime, ino } = Deno.statSync(path);
      const isProgram = (mode! & 0o100) !== 0 && kindOf(path);
      return isProgram ? [[file, `${ino} ${ctime?.getTime()}`]] : [];
    }),
  );
}

function succeeded({ ending }: Run): boolean {
  return ending.kind === "exit" && ending.code === 0;
}

/** The log from just before its first error, since later ones follow from it. */
function buildFailure({ output, ending }: Run): Obstacle {
  const lines = withoutColours(output).split("\n").filter((line) =>
    line.trim()
  );
  const error = lines.findIndex((line) =>
    /\berror\b|\*\*\*|undefined|multiple/i.test(line)
  );
  const from = error < 0 ? lines.length - MOST_LOG_LINES : error - 2;
  const shown = lines.slice(Math.max(from, 0)).slice(0, MOST_LOG_LINES)
    .map((line) => shorten(line.replaceAll("\t", " "), 160));
  const how = ending.kind === "exit"
    ? `the build ended with exit code ${ending.code}`
    : `the build ended in ${describeEnding(ending)}`;
  const words = ending.kind === "exit" ? [...shown, how] : [how, ...shown];
  return { cause: "does not build", words: words.join("\n") };
}
