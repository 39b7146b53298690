/** Adds an instructor's tests to an assignment's own checks. */
import { quote } from "../../../text/quote.ts";
import {
  type Assignment,
  type Check,
  type Examine,
  type Rules,
  topicOf,
} from "../../checks/check.ts";
import { SettingsError } from "../../checks/json_reader.ts";
import type { Program } from "../../checks/program.ts";
import { type Comparison, COMPARISONS } from "./compare.ts";
import { examineTest, type TestCheck, testCheck } from "./examine.ts";
import {
  argumentsOf,
  expectsSomething,
  pathsOf,
  refuseTest,
  type Test,
} from "./tests.ts";

export async function withTests(
  assignment: Assignment,
  tests: readonly Test[],
): Promise<Assignment> {
  const added: Check[] = [];
  for (const test of tests) {
    added.push(
      expectsSomething(test)
        ? judgedByItself(test, assignment)
        : await judgedByModel(test, assignment),
    );
  }
  const ids = new Set(tests.map(({ id }) => id));
  refuseTakenNames(assignment, added);
  return {
    ...assignment,
    openPoints: { ...assignment.openPoints, compare: COMPARISONS },
    checks: (rules) => [...assignment.checks(rules), ...added],
    examiner: (program, rules) => examiner(assignment, ids, program, rules),
  };
}

function examiner(
  assignment: Assignment,
  testIds: ReadonlySet<string>,
  program: Program,
  rules: Rules,
): Examine {
  let isPrivate = false;
  const run: Program = (request) => program({ ...request, isPrivate });
  const examineOwn = assignment.examiner(run, rules);
  const how = (rules.compare ?? "lines") as Comparison;
  return async (check, fewer) => {
    isPrivate = testIds.has(check.id);
    if (!("test" in check)) return examineOwn(check, fewer);
    const problem = await examineTest(run, check as TestCheck, how);
    return problem ? [{ ...problem, lines: [] }] : [];
  };
}

/** A rubric names checks and topics alike, so no two may share a name. */
function refuseTakenNames(assignment: Assignment, added: Check[]): void {
  const { checks, restrictions = [], openPoints } = assignment;
  // With a rule for every open point, it has all of its checks.
  const rules = Object.entries(openPoints).map((
    [key, [first]],
  ) => [key, first]);
  const own = [...checks(Object.fromEntries(rules)), ...restrictions];
  const topics = [...own, ...added].map(({ id }) => topicOf(id));
  const taken = new Set([...own.map(({ id }) => id), ...topics]);
  const twin = added.find(({ id }) => taken.has(id));
  if (twin) refuseTest(twin.id, "has the name of a topic or of our own check");
}

function judgedByItself(test: Test, { usualFile }: Assignment): TestCheck {
  const args = argumentsOf(test);
  const needsFile = args === undefined && test.input !== undefined;
  const text = test.fileToRead ?? (needsFile ? usualFile?.text : undefined);
  if (text === undefined) return testCheck(test, args ?? []);
  const file = { name: pathsOf(test).toRead, text, kind: "file" };
  return testCheck(test, args ?? (usualFile ? [file.name] : []), file);
}

async function judgedByModel(
  test: Test,
  { checkOfInput }: Assignment,
): Promise<Check> {
  const { id, input = "", fileToRead: text, hint } = test;
  if (!checkOfInput) {
    const names = `${quote(`${id}.out`, 200)}, or a stdout.txt in its folder`;
    refuseTest(id, `has nothing to judge: add ${names}`);
  }
  const lines = input.split("\n").map((line) => line.trim()).filter(Boolean);
  if (lines.length === 0) refuseTest(id, "has no input and nothing to judge");
  const file = text === undefined ? undefined : { name: id, text };
  try {
    return {
      id,
      subject: "a command in a test",
      rule: "Each command of the test gets a right answer.",
      weight: 1,
      claimsNewFindings: true,
      hint,
      ...await checkOfInput(lines, file),
    };
  } catch (error) {
    if (!(error instanceof SettingsError)) throw error;
    refuseTest(id, error.message);
  }
}
