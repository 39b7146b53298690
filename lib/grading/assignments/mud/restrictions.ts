/** The MUD lab's restrictions, which are about the source and not about a run. */
import { list } from "../../../text/english.ts";
import type { Check, Restriction } from "../../checks/check.ts";
import { CPP_FLAGS, type SourceFacts } from "../../checks/source.ts";
import { excerpt } from "../../checks/stopped.ts";

type Verdict = ReturnType<Restriction["violation"]>;

/** The lab does not say whether `string` counts as resizable, so it is allowed. */
const CONTAINERS =
  /^(vector|deque|(forward_)?list|stack|queue|(unordered_)?(multi)?(map|set))$/;
/** One or more comments, with no empty line between them. */
const COMMENTS = /^([ \t]*(\/\/.*\n|\/\*([^*]|\*(?!\/))*\*\/[ \t]*\n?))+/;
const INCLUDES = /^(\s*(#|using ).*\n)*/;

/** A container allocates too, and is charged by its own check. */
const ALLOCATES =
  /\b(new|[mc]alloc|realloc|make_unique|make_shared)\b|(vector|deque|list|map)\s*</;
/** An array of this many records is for rooms, and not for one room's exits. */
const MANY = 20;

/** It fails too if the source does not compile. */
const NO_WARNINGS = "restrictions/warnings";

/** Their weights are marks out of 100. */
export const RESTRICTIONS: readonly Restriction[] = [
  {
    ...check("streams", 2, "The program uses neither cout nor cin."),
    needs: [NO_WARNINGS],
    violation: (facts) => findUse(facts, /^w?(cout|cin)$/),
  },
  {
    ...check(
      "vectors",
      2,
      "The program uses no vector or other resizable container.",
    ),
    needs: [NO_WARNINGS],
    violation: (facts) => findUse(facts, CONTAINERS),
  },
  {
    ...check(
      "allocation",
      2,
      "The memory for the rooms is allocated dynamically, as with new.",
    ),
    violation: findFixedMemory,
  },
  {
    ...check("header", 2, "The source begins with a header comment."),
    violation: findMissingHeader,
  },
  {
    ...check("warnings", 2, `g++ ${CPP_FLAGS} gives no warning.`),
    violation: findWarning,
  },
];

function check(name: string, weight: number, rule: string): Check {
  const id = `restrictions/${name}`;
  const subject = "the source";
  return {
    id,
    weight,
    rule,
    subject,
    needs: [],
    lines: [],
    howToSee: () => [],
  };
}

function findUse(facts: SourceFacts, forbidden: RegExp): Verdict {
  if (!facts.libraryNames) return "unknown";
  // The library's own code does not count: std::regex has vectors inside it.
  const uses = [...facts.libraryNames].filter((name) => forbidden.test(name))
    .sort().map((name) => ({ name, at: facts.code.search(`\\b${name}\\b`) }))
    .filter(({ at }) => at >= 0);
  if (uses.length === 0) return undefined;
  const lines = new Set(uses.map(({ at }) => lineAt(facts, at)));
  return {
    cause: `it uses ${list(uses.map(({ name }) => name), "and")}`,
    found: [...lines].join("\n"),
  };
}

/** The student's own line, for a place in the code. */
function lineAt({ source, code }: SourceFacts, place: number): string {
  const number = code.slice(0, place).split("\n").length;
  return excerpt(source.split("\n")[number - 1].trim(), 1);
}

function findFixedMemory(facts: SourceFacts): Verdict {
  const { code } = facts;
  const records = new Set(
    code.match(/(?<=\b(struct|class)\s+)\w+|(?<=\}\s*)\w+(?=\s*;)/g),
  );
  const arrays = [
    ...code.matchAll(/\b(\w+)[\s*]+\w+\s*\[\s*(\w+)\s*\]\s*[;,={]/g),
    ...code.matchAll(/\barray\s*<\s*(\w+)[\s*]*,\s*(\w+)\s*>/g),
  ];
  const fixed = arrays.find(([, type, size]) =>
    records.has(type) && valueOf(size, code) >= MANY
  );
  if (fixed) {
    const found = lineAt(facts, fixed.index);
    return { cause: "the rooms are in an array of fixed size", found };
  }
  if (ALLOCATES.test(code)) return undefined;
  return { cause: "nothing is allocated with new or malloc" };
}

/** A number, or the number that a constant or a macro stands for. */
function valueOf(word: string, code: string): number {
  const constant =
    `(?:#\\s*define\\s+${word}|const[\\w ]* ${word}\\s*=)\\s*(\\d+)`;
  return Number(code.match(constant)?.[1] ?? word);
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
