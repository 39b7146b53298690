/** Reads what compilers, interpreters and other tools print during a build or a run. */
import { basename } from "node:path";
import { withoutColours } from "../../../grading/trace/recover.ts";
import { shorten } from "../../../text/quote.ts";
import { isSpare } from "./entry_point.ts";

const MOST_LOG_LINES = 20;
const MOST_LINE_LENGTH = 160;
/** The linker gives its reason before g++ says that the linker failed. */
const ERROR_LINE =
  /\berror:|undefined (reference|symbols)|multiple definition|\bld: (?!.*(warning|in function))|\*\*\*|not found$/i;
/** Its length is bounded, or a flood with no spaces would take hours to search. */
const NOT_FOUND =
  /([^\s:'‘’]{1,100})['’]?: (?:(?:command )?not found|No such file or directory)/gi;

/** A flag with which some programs are run, when a build fails without it. */
export interface Repair {
  readonly symptom: RegExp;
  readonly programs: readonly string[];
  readonly flags: string;
  readonly note: string;
}

const REPAIRS: readonly Repair[] = [
  {
    symptom: /multiple definition of|duplicate symbol/,
    programs: ["cc", "gcc", "clang"],
    flags: "-fcommon",
    note: "Several files define one variable, so the grader added -fcommon, " +
      "which was the default up to GCC 9.",
  },
  {
    symptom:
      /error: .{0,300}\[-W(error,-W)?(implicit|int-conversion|incompatible|return)/,
    programs: ["cc", "gcc", "clang"],
    flags: "-std=gnu17 -Wno-implicit-function-declaration -Wno-implicit-int " +
      "-Wno-int-conversion -Wno-incompatible-pointer-types " +
      "-Wno-return-type -Wno-return-mismatch",
    note: "The C is too old for this compiler, so the grader added flags " +
      "that accept what GCC 13 did, such as a call with no declaration.",
  },
  {
    symptom: /\[-Werror/,
    programs: ["cc", "gcc", "clang", "c++", "g++", "clang++"],
    flags: "-w",
    note: "A warning stopped the build, so the grader added -w to ignore it.",
  },
  {
    symptom: /^rm: .*No such file/m,
    programs: ["rm"],
    flags: "-f",
    note: "The build removes a file that is not there, so the grader added " +
      "-f to rm.",
  },
];

export function repairsFor(log: string): Repair[] {
  return REPAIRS.filter(({ symptom }) => symptom.test(withoutColours(log)));
}

/** What the shell, `make` or `env` says that it could not find. */
export function namesNotFound(log: string): string[] {
  return [...log.matchAll(NOT_FOUND)].map(([, path]) => basename(path));
}

export function missingPythonModule(log: string): string | undefined {
  return /^ModuleNotFoundError: No module named '([^']+)'/m.exec(log)?.[1];
}

export function saysDiskIsFull(log: string): boolean {
  return /No space left on device|disk full/.test(log);
}

/** The programs, other than tests, that `make` starts with a line like `./game`. */
export function programsStarted(log: string): string[] {
  return [...log.matchAll(/^\.\/(\S+)[ \t]*\n/gm)].map(([, name]) => name)
    .filter((name) => !isSpare(name));
}

/** The warnings and errors, each as `file:line: text`. */
export function diagnosticsIn(log: string): string[] {
  return linesOf(log).flatMap((line) => {
    const [, path, number, text] =
      /^(.+?):(\d+):\d+: (?:warning|error|fatal error): (.*)/.exec(line) ?? [];
    return text ? [`${basename(path)}:${number}: ${text}`] : [];
  });
}

/** The names in `std` among the symbols that `nm -C` lists. */
export function libraryNamesIn(symbols: string): Set<string> {
  const matches = symbols.matchAll(/\bstd::(?:__\w+::)?(\w+)/g);
  return new Set(matches.map(([, name]) => name));
}

/**
 * A failed build's first error, which the later ones often follow from, and the
 * lines around it. Both are safe to print.
 */
export function firstError(log: string): { line?: string; context: string[] } {
  const lines = linesOf(log);
  const at = lines.findIndex((line) => ERROR_LINE.test(line));
  const shown = lines.map((line) => shorten(line, MOST_LINE_LENGTH));
  if (at < 0) {
    return { line: shown.at(-1), context: shown.slice(-MOST_LOG_LINES) };
  }
  const from = Math.max(at - 2, 0);
  return { line: shown[at], context: shown.slice(from, from + MOST_LOG_LINES) };
}

function linesOf(log: string): string[] {
  return withoutColours(log).replaceAll("\t", " ").split("\n")
    .filter((line) => line.trim());
}
