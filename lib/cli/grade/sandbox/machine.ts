/** Stops the grader for a fault of this machine, which must not become a mark. */
import { quote } from "../../../text/quote.ts";
import { Failure } from "../../failure.ts";
import { namesNotFound } from "../build/tool_output.ts";

/** The programs that we or an ordinary submission use, by Debian package. */
const PACKAGES: Record<string, string[]> = {
  binutils: ["nm", "ld", "as", "ar"],
  bison: ["bison", "yacc"],
  bsdutils: ["script"],
  clang: ["clang", "clang++"],
  cmake: ["cmake"],
  coreutils: ["cp", "chmod", "chown", "du", "head", "rm", "stty", "wc"],
  "default-jdk": ["java", "javac"],
  findutils: ["find"],
  flex: ["flex", "lex", "flex++"],
  "g++": ["g++", "c++"],
  gcc: ["gcc", "cc"],
  "libarchive-tools": ["bsdtar"],
  m4: ["m4"],
  make: ["make"],
  "ncurses-bin": ["clear"],
  nodejs: ["node"],
  "python-is-python3": ["python"],
  python3: ["python3"],
  "util-linux": ["setpriv"],
};

/** The programs that a sandbox must show, wherever they are installed. */
export const TOOLS = [...Object.values(PACKAGES).flat(), "deno"];

/** What a build may need, beside a program. */
interface Part {
  /** What a build says without it, with GNU's tools or with Apple's. */
  readonly symptom: RegExp;
  /** A shell command that succeeds if it is there. */
  readonly test: string;
  readonly remedy: string;
}

const FLEX = "flex's library: install libfl-dev, or on a Mac Homebrew's flex";
const PARTS: readonly Part[] = [
  {
    symptom: /cannot find -lf?l\b|library (not found for -lfl|'fl' not found)/,
    test: "echo 'int yylex(void) { return 0; }' | cc -xc - -lfl -o /dev/null",
    remedy: FLEX,
  },
  {
    symptom: /FlexLexer\.h(: No such file|' file not found)/,
    test: "echo '#include <FlexLexer.h>' | g++ -E -xc++ -",
    remedy: FLEX,
  },
  {
    symptom: /cannot find -ly\b|library (not found for -ly|'y' not found)/,
    test: "echo 'int main(void) {}' | cc -xc - -ly -o /dev/null",
    remedy: "bison's library: install libbison-dev",
  },
  {
    symptom:
      /^\S*(bison|yacc): .*option|\.y\w*:\d\S*: (invalid directive|syntax error|require)/m,
    test: "bison --version | grep -q ' [3-9]\\.'",
    remedy: "bison 3: install it, and put it first on PATH",
  },
  {
    symptom: /'bits\/stdc\+\+\.h' file not found|cannot execute .cc1plus/,
    test: "echo '#include <bits/stdc++.h>' | g++ -E -xc++ -",
    remedy: "GCC's g++: install it, on a Mac with Homebrew",
  },
  {
    symptom: /(cannot (find|open)|not found).*(asan|ubsan)/,
    test: "echo 'int main() {}' | g++ -xc++ - -fsanitize=address -o /dev/null",
    remedy:
      "the compiler's sanitizers: install libasan, or clang's libclang-rt",
  },
  {
    symptom: /m4 subprocess failed/,
    test: "command -v m4",
    remedy: "m4: install it",
  },
];

/**
 * Looks in a failed command's output for a tool that is not installed. Any other
 * name may be a student's mistake, unless the instructor gave it in `given`.
 */
export function requireTools(
  log: string,
  given?: string,
  env?: Record<string, string>,
): void {
  // A student's build can print anything, so each complaint is checked.
  const succeeds = (...args: string[]): boolean =>
    new Deno.Command("/bin/sh", { args: ["-c", ...args], env }).outputSync()
      .success;
  for (const name of namesNotFound(log)) {
    const debian = Object.keys(PACKAGES).find((p) =>
      PACKAGES[p].includes(name)
    );
    if (!debian && name !== programOf(given)) continue;
    if (succeeds('command -v "$0"', name)) continue;
    const hint = debian ? ` (Debian's package is ${debian})` : "";
    throw new Failure(`cannot find ${quote(name)}: install it${hint}`);
  }
  const part = PARTS.find((p) => p.symptom.test(log) && !succeeds(p.test));
  if (part) throw new Failure(`a build needs ${part.remedy}`);
}

/** The program that a command begins with, unless it is in the submission. */
export function programOf(command = ""): string | undefined {
  return /^([\w+][\w.+-]*|\/[\w./+-]+)(?=\s|$)/.exec(command)?.[0];
}
