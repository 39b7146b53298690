/** Runs one check of the inventory, and compares its answers with the model's. */
import { quote, shorten } from "../../../text/quote.ts";
import type { Examine, Finding } from "../../checks/check.ts";
import {
  describeEnding,
  MISSING,
  type Program,
  type Run,
} from "../../checks/program.ts";
import type { ClassCheck } from "./checks.ts";
import { repliesIn } from "./driver.ts";
import { type Answer, isQuestion, modelAnswers } from "./model.ts";

/** The words in which a sanitizer or the library says why it stops a program. */
const COMPLAINT =
  /(?<=runtime error: ).*|(?<=ERROR: AddressSanitizer: )((?! on | 0x| \().)*|(?<=instance of ').*(?=')|Assertion .* failed/;

/** A finding, and the index of the check's line that went wrong. */
type Failure = Finding & { readonly at: number };

export function examineClasses(program: Program): Examine {
  /** For each check that has failed, the first check that its bug failed. */
  const groups = new Map<string, string>();
  /** For each check that has failed, the questions that it answered before that. */
  const answered = new Map<string, string[]>();
  /** Each class's `toString` check, and what it expected and found. */
  const texts = new Map<string, [expected: string, found: string]>();

  /** A mistake in a text is charged once: not in a child, nor through a pointer. */
  function isRight(id: string, expected: string, found: string): boolean {
    if (id.endsWith("/text")) texts.set(id, [expected, found]);
    return found === expected ||
      texts.entries().some(([other, [right, given]]) =>
        other !== id && expected.startsWith(right) &&
        found === given + expected.slice(right.length)
      );
  }

  return async (given) => {
    const check = given as ClassCheck;
    const { id, follows } = check;
    const run = await program({ lines: [id], watch: "stderr" });
    const failure = run.buildError === undefined
      ? judge(check, run, (...answers) => isRight(id, ...answers))
      : unbuilt(check, run.buildError);
    if (!failure) return [];
    const { at, ...finding } = failure;
    // A check that got this very question right cannot explain the wrong answer.
    const questions = check.lines.slice(0, at + 1).filter(isQuestion).map(
      callIn,
    );
    const wrong = questions.pop()!;
    const group = follows
      .filter((other) => !answered.get(other)?.includes(wrong))
      .map((other) => groups.get(other)).find(Boolean) ?? id;
    answered.set(id, questions.filter((question) => question !== wrong));
    groups.set(id, group);
    return [{ ...finding, group }];
  };
}

/** A question without the name of its object, such as `use(0)`. */
function callIn(question: string): string {
  return question.replace(/^\w+(\.|->)/, "");
}

function unbuilt({ subject }: ClassCheck, found: string): Failure {
  const fault = found.startsWith(MISSING) ? "is missing" : "does not compile";
  return { cause: `${subject} ${fault}`, lines: [], found, at: -1 };
}

function judge(
  check: ClassCheck,
  run: Run,
  isRight: (expected: string, found: string) => boolean,
): Failure | undefined {
  const [acquire = "acquire", ...replies] = repliesIn(run.output);
  const answers = modelAnswers(check.lines);
  const at = answers.findIndex((answer, at) =>
    at === replies.length ||
    (answer !== undefined && !isRight(`${answer}`, replies[at]))
  );
  if (at < 0) return undefined;

  const lines = testUpTo(at, check.lines, answers)
    .map((line) => line.replace("acquire", acquire));
  const answer = answers[at];
  const expected = answer === undefined ? "no crash" : JSON.stringify(answer);
  if (at < replies.length) {
    const found = typeof answer === "string"
      ? quote(replies[at], 100)
      : shorten(replies[at]);
    return {
      cause: `${check.subject}: wrong result`,
      lines,
      expected,
      found,
      at,
    };
  }
  const { ending, output } = run;
  const [complaint] = COMPLAINT.exec(output) ?? [];
  const isCrash = complaint || ending.kind === "crash";
  return {
    cause: `${check.subject}: ${isCrash ? "a crash" : describeEnding(ending)}`,
    at,
    lines,
    ending,
    expected,
    found: complaint
      ? shorten(complaint.replace(/ 0x\w+/g, ""), 100)
      : describeEnding(ending),
    detail: /Sanitizer|runtime error|Assertion/.test(output)
      ? "To see it every time, compile with -fsanitize=address,undefined."
      : undefined,
  };
}

/** The lines up to the wrong one, in the words of the course's tests. */
function testUpTo(
  wrong: number,
  lines: readonly string[],
  answers: (Answer | undefined)[],
): string[] {
  // An earlier question matters only if it changes something.
  const before = lines.slice(0, wrong)
    .filter((line) => !isQuestion(line) || line.includes("use("))
    .map((line) => isQuestion(line) ? `${line};` : line);
  const [line, answer] = [lines[wrong], answers[wrong]];
  if (answer === undefined) return [...before, line];
  const wanted = answer === true ? "" : ` == ${JSON.stringify(answer)}`;
  return [...before, `CHECK(${line}${wanted});`];
}
