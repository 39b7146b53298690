/** Runs a test that says what it expects, and finds what went wrong. */
import { count } from "../../../text/english.ts";
import { escapeProse, shorten } from "../../../text/quote.ts";
import { indent } from "../../../text/wrap.ts";
import type { Check, GivenFile, Problem } from "../../checks/check.ts";
import {
  describeEnding,
  type Program,
  type Run,
} from "../../checks/program.ts";
import { lastWords, trueEnding } from "../../checks/stopped.ts";
import { type Comparison, differenceIn, showDifference } from "./compare.ts";
import { pathsOf, type Test } from "./tests.ts";

/** Feedback shows this much of an input. */
const SHOWN = { lines: 20, characters: 200 };

export interface TestCheck extends Check {
  readonly test: Test;
  readonly args: readonly string[];
}

export function testCheck(
  test: Test,
  args: readonly string[],
  file?: GivenFile,
): TestCheck {
  return {
    id: test.id,
    subject: "a test",
    rule: "It gives what the test expects.",
    weight: 1,
    needs: [],
    lines: [],
    howToSee: (preamble) => howToSee(test, args, preamble),
    compare: showDifference,
    hint: test.hint,
    test,
    args,
    file,
  };
}

export async function examineTest(
  program: Program,
  { test, args, file }: TestCheck,
  how: Comparison,
): Promise<Problem | undefined> {
  const run = await program({
    lines: [],
    watch: "stderr",
    batch: {
      args,
      input: test.input ?? "",
      files: file ? { [file.name]: file.text } : {},
      collect: test.fileToWrite === undefined
        ? undefined
        : pathsOf(test).toWrite,
    },
  });
  // An exception is only an exit, and may be the way in which a test wants one.
  const wrong = run.ending.kind === "exit" && wrongPart(test, run, how);
  if (wrong === undefined) return undefined;
  const ending = trueEnding(run);
  if (wrong && ending.kind === "exit") {
    return { ...wrong, cause: `test ${test.id}: ${wrong.cause}` };
  }
  // It does not name the test, so that one crash is one cause.
  const cause = ending.kind === "hang"
    ? `it does not end within ${ending.seconds} s`
    : describeEnding(ending);
  return { cause, ending, found: lastWords(run, false) };
}

function wrongPart(test: Test, run: Run, how: Comparison): Problem | undefined {
  const parts = [
    ["output", test.output, run.aside],
    ["error output", test.errors, run.output],
    ["file", test.fileToWrite, run.collected],
  ] as const;
  for (const [what, expected, found] of parts) {
    if (expected === undefined) continue;
    if (found === undefined) {
      const detail = `It should have written ${pathsOf(test).toWrite}.`;
      return { cause: "no file was written", detail };
    }
    const difference = differenceIn(what, expected, found, how);
    if (difference) return { cause: `wrong ${what}`, ...difference };
  }
  if (test.exitCode === undefined || run.ending.kind !== "exit") return;
  const [shouldFail, { code }] = [Number(test.exitCode) !== 0, run.ending];
  if (shouldFail === (code !== 0)) return undefined;
  const expected = shouldFail ? "any but 0" : "0";
  return { cause: "wrong exit code", expected, found: `${code}` };
}

function howToSee(
  { input = "" }: Test,
  args: readonly string[],
  preamble: readonly string[],
): string[] {
  const words = args.map((word) =>
    /^[\w./=+-]+$/.test(word) ? word : JSON.stringify(word)
  );
  const lines = input === "" ? [] : input.replace(/\n$/, "").split("\n");
  const shown = lines.slice(0, SHOWN.lines)
    .map((line) => shorten(line, SHOWN.characters));
  const rest = lines.length - shown.length;
  return [
    ...words.length > 0 ? [escapeProse(`Arguments: ${words.join(" ")}`)] : [],
    lines.length + preamble.length > 0 ? "Input:" : "It is given no input.",
    ...indent([...preamble, ...shown]),
    ...rest > 0 ? indent([`... and ${count(rest, "more line")}`]) : [],
  ];
}
