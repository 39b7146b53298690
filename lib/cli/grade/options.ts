/** Works out a run's settings, from its flags and from what its folder remembers. */
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { ASSIGNMENTS } from "../../grading/assignments/assignments.ts";
import { parseTests } from "../../grading/assignments/custom/tests.ts";
import { withTests } from "../../grading/assignments/custom/with_tests.ts";
import type { Assignment } from "../../grading/checks/check.ts";
import { COMMAND_KEYS, parseRubric } from "../../grading/checks/rubric.ts";
import type {
  KeptSettings,
  Options,
  Settings,
  TestFolder,
} from "../../grading/gradebook/settings.ts";
import { list } from "../../text/english.ts";
import { quote, showPath } from "../../text/quote.ts";
import { Failure, usageFailure } from "../failure.ts";
import type { Flags } from "../flags.ts";
import { readTestFolder } from "./intake/test_folder.ts";
import {
  BAD_SETTINGS,
  parseSettings,
  readSettingsFile,
  settingsFailure,
} from "./settings_file.ts";

/** The flags that take a number. */
const NUMBERS = {
  "timeout": { unit: "seconds", most: 3600 },
  "time-limit": { unit: "seconds", most: 86400 },
  "out-of": { unit: "marks", most: 1_000_000 },
};
const TEXTS = [...COMMAND_KEYS, "user"];
/** `--unconfined` is not among them, since it must never be on by accident. */
export const REMEMBERED = [
  "rubric",
  "tests",
  ...Object.keys(NUMBERS),
  ...TEXTS,
  "expose",
];

/** What a feedback folder knows from its earlier runs. */
export interface Memory {
  readonly assignment?: string;
  readonly settings?: KeptSettings;
}

export async function readSettings(
  flags: Flags,
  memory: Memory = {},
): Promise<Settings> {
  const { name, driver } = readAssignment(flags, memory.assignment);
  const command = COMMAND_KEYS.find((key) => flags.has(key));
  if (command && driver) {
    throw usageFailure(`--${command} does not go with ${name}`);
  }
  const forgotten = flags.texts("forget").map(flagToForget);
  if (flags.has("tests") && driver) {
    throw usageFailure(`--tests does not go with ${name}`);
  }
  const { options = {}, rubricFile, tests, machine } = memory.settings ?? {};
  const kept = Object.entries(options)
    .filter(([flag]) => !forgotten.includes(flag));
  return withRubric({
    assignment: name,
    rubricFile: await readRubricFile(
      flags.text("rubric"),
      forgotten.includes("rubric") ? undefined : rubricFile,
    ),
    tests: readTests(
      flags.text("tests"),
      forgotten.includes("tests") ? undefined : tests,
    ),
    options: { ...Object.fromEntries(kept), ...readOptions(flags) },
    machine,
  });
}

export async function withRubric(settings: KeptSettings): Promise<Settings> {
  const assignment = await assignmentOf(settings);
  const { path = "the rubric", text = "{}" } = settings.rubricFile ?? {};
  const rubric = parseSettings(
    showPath(path),
    text,
    (text) => parseRubric(assignment, text),
  );
  return { ...settings, rubric };
}

async function assignmentOf(settings: KeptSettings): Promise<Assignment> {
  const [own, { tests }] = [assignmentNamed(settings.assignment)!, settings];
  if (!tests) {
    if (own.checks({}).length > 0) return own;
    throw usageFailure(`${own.name} needs --tests FOLDER`);
  }
  try {
    return await withTests(own, parseTests(tests.files));
  } catch (error) {
    throw settingsFailure(showPath(tests.path), error);
  }
}

/** The operands, without the name of the assignment. */
export function submissionPaths({ operands }: Flags): string[] {
  return operands.slice(assignmentNamed(operands[0]) ? 1 : 0);
}

function assignmentNamed(name?: string): Assignment | undefined {
  return ASSIGNMENTS.find((each) => each.name === name?.toLowerCase());
}

/** The first operand names it, unless the folder knows it. */
export function readAssignment(flags: Flags, known?: string): Assignment {
  const [word] = flags.operands;
  const assignment = assignmentNamed(word) ?? assignmentNamed(known);
  if (!assignment) {
    const names = list(ASSIGNMENTS.map(({ name }) => name), "or");
    const given = word === undefined ? "" : `, not ${quote(word)}`;
    throw usageFailure(`name the assignment first: ${names}${given}`);
  }
  if (known === undefined || known === assignment.name) return assignment;
  throw new Failure(
    `${showPath(flags.text("feedback")!)} holds the marks for ${known}, so ` +
      `give --feedback another folder for ${assignment.name}`,
    BAD_SETTINGS,
  );
}

function flagToForget(text: string): string {
  const name = text.replace(/^--/, "");
  if (REMEMBERED.includes(name)) return name;
  const names = list(REMEMBERED, "or");
  throw usageFailure(`--forget takes ${names}, not ${quote(text)}`);
}

/** A remembered rubric is read again from its file. If that is gone, our copy serves. */
async function readRubricFile(
  given: string | undefined,
  kept: KeptSettings["rubricFile"],
): Promise<KeptSettings["rubricFile"]> {
  const isFile = (path: string): boolean =>
    existsSync(path) && Deno.statSync(path).isFile;
  const path = given ?? kept?.path;
  if (path === undefined || (given === undefined && !isFile(path))) return kept;
  const text = await readSettingsFile(path);
  return { path: isFile(path) ? Deno.realPathSync(path) : undefined, text };
}

/** As for the rubric, our copy serves if the remembered folder is gone. */
function readTests(given?: string, kept?: TestFolder): TestFolder | undefined {
  if (given !== undefined) return readTestFolder(given);
  return kept && existsSync(kept.path) ? readTestFolder(kept.path) : kept;
}

function readOptions(flags: Flags): Options {
  const given = (names: string[]): string[] =>
    names.filter((name) => flags.has(name));
  const folders = flags.texts("expose").map((path) => resolve(path));
  return Object.fromEntries([
    ...given(Object.keys(NUMBERS)).map((
      name,
    ) => [name, readNumber(flags, name)]),
    ...given(TEXTS).map((name) => [name, flags.text(name)]),
    ...folders.length > 0 ? [["expose", folders]] : [],
  ]);
}

function readNumber(flags: Flags, name: string): number {
  const { unit, most } = NUMBERS[name as keyof typeof NUMBERS];
  const text = flags.text(name)!;
  const number = /^\d*\.?\d+$/.test(text) ? Number(text) : 0;
  if (number > 0 && number <= most) return number;
  const wanted = `${unit}, above 0 and up to ${most}`;
  throw usageFailure(`--${name} takes ${wanted}, not ${quote(text)}`);
}
