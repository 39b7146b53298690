/** The MUD lab's restrictions, which are about the source and not about a run. */
import type { Check, Finding } from "../check.ts";
import type { Result } from "../mark.ts";
import { excerpt } from "../stopped.ts";

export const RESTRICTIONS_TOPIC = "restrictions";
/** The lab's flags, less `-Werror`, so that a warning does not stop the build. */
export const LAB_FLAGS = "-g -O0 -std=c++17 -Wall -Wextra -pedantic";

/** What is known about a submission's C++. */
export interface SourceFacts {
  /** The text of the file that has `main`. */
  readonly mainSource: string;
  /** All of the sources and headers, without comments and strings. */
  readonly code: string;
  /** The lines in which the compiler gives a warning or an error. */
  readonly diagnostics: readonly string[];
  /** The names in `std` that the compiled code uses, if it compiled. */
  readonly libraryNames?: ReadonlySet<string>;
}

/** A violation, if there is one. It is "unknown" if the source must compile first. */
type Verdict = Pick<Finding, "cause" | "found"> | "unknown" | undefined;

/** The lab does not say whether `string` counts as resizable, so it is allowed. */
const CONTAINERS =
  /^(vector|deque|(forward_)?list|stack|queue|(unordered_)?(multi)?(map|set))$/;
/** One or more comments, with no empty line between them. */
const COMMENTS = /^([ \t]*(\/\/.*\n|\/\*([^*]|\*(?!\/))*\*\/[ \t]*\n?))+/;
const INCLUDES = /^(\s*(#|using ).*\n)*/;

const NO_WARNINGS = `${RESTRICTIONS_TOPIC}/warnings`;

interface Restriction extends Check {
  violation(facts: SourceFacts): Verdict;
}

/** Their weights are marks out of 100. */
export const RESTRICTIONS: readonly Restriction[] = [
  {
    ...check("streams", 3, "The program uses neither cout nor cin."),
    violation: (facts) => findUse(facts, /^w?(cout|cin)$/),
  },
  {
    ...check(
      "vectors",
      3,
      "The program uses no vector or other resizable container.",
    ),
    violation: (facts) => findUse(facts, CONTAINERS),
  },
  {
    ...check("header", 2, "The source begins with a header comment."),
    violation: findMissingHeader,
  },
  {
    ...check("warnings", 2, `g++ ${LAB_FLAGS} gives no warning.`),
    violation: findWarning,
  },
];

function check(name: string, weight: number, rule: string): Check {
  const id = `${RESTRICTIONS_TOPIC}/${name}`;
  return { id, weight, rule, subject: "the source", needs: [], lines: [] };
}

/** `check` is one of the restrictions, with the weight that a rubric gave it. */
export function judgeRestriction(check: Check, facts: SourceFacts): Result {
  const violation = (check as Restriction).violation(facts);
  if (!violation) return { check, status: "passed" };
  if (violation === "unknown") {
    return { check, status: "skipped", because: NO_WARNINGS };
  }
  const finding = { ...violation, lines: [], seenIn: check };
  return { check, status: "failed", finding, lines: [] };
}

function findUse(
  { libraryNames, code }: SourceFacts,
  forbidden: RegExp,
): Verdict {
  if (!libraryNames) return "unknown";
  for (const name of [...libraryNames].filter((name) => forbidden.test(name))) {
    // The library's own code does not count: std::regex has vectors inside it.
    const word = new RegExp(`\\b${name}\\b`);
    const line = code.split("\n").find((line) => word.test(line));
    if (line) {
      return { cause: `it uses ${name}`, found: excerpt(line.trim(), 1) };
    }
  }
}

function findMissingHeader({ mainSource }: SourceFacts): Verdict {
  const source = mainSource.replace(/\r\n?/g, "\n");
  const rest = source.replace(INCLUDES, "");
  const [comments = ""] = COMMENTS.exec(rest.trimStart()) ?? [];
  // After the includes, a comment that touches a declaration is only about that.
  const standsApart = /^[ \t]*\n/.test(rest.trimStart().slice(comments.length));
  if (/\p{L}/u.test(comments) && (rest === source || standsApart)) return;
  return { cause: "no header comment", found: excerpt(source, 3) };
}

function findWarning({ diagnostics }: SourceFacts): Verdict {
  if (diagnostics.length === 0) return undefined;
  const found = excerpt(diagnostics.join("\n"), 5);
  return { cause: "a compiler warning", found };
}
