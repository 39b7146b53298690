/** Finds the file in which a submission's program starts. */
import { basename, parse } from "node:path";
import { firstOfEach } from "../../../text/collections.ts";
import {
  codeOf,
  isGrammar,
  isMakefile,
  isPython,
  needsCompiler,
  type SubmittedFile,
} from "../intake/file_kinds.ts";

/** A word in a path that says that the file is not the program itself. */
const SPARE = /(?<![a-z])(old|backup|bak|copy|orig|draft|tests?)(?![a-z])/i;
/** What a later upload of one name gets, as in main-1 or "main (1)". */
const UPLOAD_NUMBER = /(-\d+| ?\(\d+\))$/;
const MAIN_FUNCTION = /\bmain\s*\(/;

export interface Choice {
  readonly path: string;
  /** The other files that could have been chosen. */
  readonly others: readonly string[];
  /** Whether one of those has as good a name. */
  readonly isGuess: boolean;
}

export function isSpare(path: string): boolean {
  return SPARE.test(path);
}

export function hasMain(file: SubmittedFile): boolean {
  return MAIN_FUNCTION.test(codeOf(file));
}

/** `usual` is the name that the assignment gives to the program. */
export function chooseEntryPoint(
  files: readonly SubmittedFile[],
  usual?: string,
): Choice | undefined {
  // Two files with the same text are the same program, so only one is kept.
  const sorted = candidatesIn(files).sort((a, b) =>
    compare(a.path, b.path, usual)
  );
  const paths = firstOfEach(sorted, ({ text }) => text).map(({ path }) => path);
  const makefiles = files.filter(({ path }) => isMakefile(path));
  const mentioned = makefiles.flatMap(({ text }) => text.split(/[\s:=/]+/));
  return choose(paths, mentioned, usual);
}

/** Prefers a file whose name is among those `mentioned`, and then a usual name. */
export function choose(
  paths: readonly string[],
  mentioned: readonly string[],
  usual?: string,
): Choice | undefined {
  const rank = (path: string): number =>
    rankOfName(path, usual) + (mentioned.includes(basename(path)) ? 4 : 0);
  const [path, ...others] = paths.toSorted((a, b) =>
    rank(b) - rank(a) || compare(a, b, usual)
  );
  if (path === undefined) return undefined;
  // Such a name as main_final may be a later version.
  const isVersion = (other: string): boolean =>
    !isSpare(other) && basename(other).startsWith(parse(path).name) &&
    parse(other).ext !== "";
  const isGuess = others.some((other) =>
    rank(other) === rank(path) || isVersion(other)
  );
  return { path, others, isGuess };
}

function compare(a: string, b: string, usual?: string): number {
  const depth = (path: string): number => path.split("/").length;
  const upload = (path: string): number =>
    Number(UPLOAD_NUMBER.exec(parse(path).name)?.[0].replace(/\D/g, "") ?? 0);
  return rankOfName(b, usual) - rankOfName(a, usual) || depth(a) - depth(b) ||
    upload(b) - upload(a) ||
    a.localeCompare(b);
}

function rankOfName(path: string, usual?: string): number {
  if (isSpare(path)) return 0;
  const name = parse(path).name.toLowerCase().replace(UPLOAD_NUMBER, "");
  return name === usual ? 3 : name === "main" ? 2 : 1;
}

/** Python beside compiled source is only a helper, such as a test. */
function candidatesIn(files: readonly SubmittedFile[]): SubmittedFile[] {
  const compiled = files.filter(({ path }) => needsCompiler(path));
  if (compiled.length > 0) return compiledCandidates(compiled);
  return pythonCandidates(files.filter(({ path }) => isPython(path)));
}

function compiledCandidates(sources: SubmittedFile[]): SubmittedFile[] {
  const mains = sources.filter(hasMain);
  if (mains.some(({ path }) => !isSpare(path))) return mains;
  // Flex's library has a main, and a broken source must not give way to a backup.
  const grammars = sources.filter(({ path }) => isGrammar(path));
  return grammars.length > 0 ? grammars.slice(0, 1) : sources;
}

/** A module that the program imports is not where it starts. */
function pythonCandidates(modules: SubmittedFile[]): SubmittedFile[] {
  const imported = modules.filter(({ path }) => !isSpare(path))
    .flatMap(({ text }) => text.match(/^[ \t]*(import|from) .*/gm) ?? [])
    .flatMap((line) => line.match(/\w+/g)!);
  return modules.filter(({ path }) => {
    const { name } = parse(path);
    if (name === "__init__" || name === "parsetab") return false;
    return name === "main" || !imported.includes(name);
  });
}
