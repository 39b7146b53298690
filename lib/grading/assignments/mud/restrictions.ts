/** The MUD lab's restrictions, which are about the source and not about a run. */
import { list } from "../../../text/english.ts";
import { shorten } from "../../../text/quote.ts";
import { wrap } from "../../../text/wrap.ts";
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
/** The ways to allocate a number of records at once. */
const BLOCKS = [
  /\bnew\s+(?<type>\w+)[\s*]*\[\s*(?<size>[^\]]*?)\s*\]/g,
  /\b[mc]alloc\s*\(\s*(?<size>[^;,*]*?)\s*[*,]\s*sizeof\W+(struct\s+)?(?<type>\w+)/g,
  /\bmalloc\s*\(\s*sizeof\W+(struct\s+)?(?<type>\w+)[\s*]*\)\s*\*\s*(?<size>[^;)]*?)\s*\)/g,
];
/** An array of this many records is for rooms, and not for one room's exits. */
const MANY = 20;

const MOST_WARNINGS = 5;

/** It fails too if the source does not compile. */
const NO_WARNINGS = "restrictions/warnings";

/** Their weights are marks out of 100. */
export const RESTRICTIONS: readonly Restriction[] = [
  {
    ...check("streams", 2, "It uses printf and scanf, and not cout or cin."),
    needs: [NO_WARNINGS],
    violation: (facts) => findUse(facts, /^w?(cout|cin)$/) ?? findUnused(facts),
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
      "Memory is allocated, as with new, for as many rooms as the file has.",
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

function findUnused({ code }: SourceFacts): Verdict {
  const unused = ["printf", "scanf"]
    .filter((name) => !new RegExp(`\\bf?${name}\\s*\\(`).test(code));
  if (unused.length === 0) return undefined;
  return { cause: `it does not use ${list(unused, "or")}` };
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
    ...code.matchAll(
      /\b(?<type>\w+)[\s*]+\w+\s*\[\s*(?<size>\w+)\s*\]\s*[;,={]/g,
    ),
    ...code.matchAll(/\barray\s*<\s*(?<type>\w+)[\s*]*,\s*(?<size>\w+)\s*>/g),
  ];
  const isFixed = ({ groups }: RegExpExecArray): boolean =>
    valueOf(groups!.size, code) >= MANY;
  const isOfRecords = ({ groups }: RegExpExecArray): boolean =>
    records.has(groups!.type);
  const blocks = BLOCKS.flatMap((pattern) => [...code.matchAll(pattern)])
    .filter(isOfRecords);
  // A block of a fixed size may be only the first, which grows later.
  const neverGrows = blocks.every(isFixed) && !/\brealloc\b/.test(code);
  const fixed = arrays.filter(isOfRecords).find(isFixed) ??
    (neverGrows ? blocks[0] : undefined);
  if (fixed) {
    const found = lineAt(facts, fixed.index);
    return { cause: "the rooms are in an array of fixed size", found };
  }
  if (ALLOCATES.test(code)) return undefined;
  return { cause: "nothing is allocated with new or malloc" };
}

/** A number, or the number that a constant or a macro stands for. */
function valueOf(word: string, code: string): number {
  if (!/^\w+$/.test(word)) return NaN;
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
  const hasWord = /\p{L}{2}/u.test(comments);
  if (hasWord && (rest === source || standsApart)) return;
  return { cause: "no header comment", found: excerpt(source, 3) };
}

function findWarning({ diagnostics }: SourceFacts): Verdict {
  if (diagnostics.length === 0) return undefined;
  const lines = diagnostics.slice(0, MOST_WARNINGS)
    .flatMap((warning) => wrap(shorten(warning, 1000), 70));
  const more = diagnostics.length > MOST_WARNINGS ? ["..."] : [];
  return {
    cause: "a compiler warning",
    detail:
      "The lab's own command has -Werror too, so it would not build this.",
    found: [...lines, ...more].join("\n"),
  };
}
