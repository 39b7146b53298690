/** What an instructor chose for a class, and which of it changes how work runs. */
import { sum } from "../../text/collections.ts";
import type { Check } from "../checks/check.ts";
import { type Commands, type Rubric, scaleTo } from "../checks/rubric.ts";
import type { HandTopic } from "./marks.ts";
import type { Student } from "./student.ts";

export const USUAL_NUMBERS = { "out-of": 100, "timeout": 5, "time-limit": 120 };

/** The flags that a feedback folder remembers, by their names. */
export interface Options extends Commands, Partial<typeof USUAL_NUMBERS> {
  readonly expose?: readonly string[];
  readonly user?: string;
}

/** An instructor's own tests. */
export interface TestFolder {
  readonly path: string;
  /** Each text, by its path in the folder. */
  readonly files: Readonly<Record<string, string>>;
  readonly hash: string;
}

/** The settings as plain data, which is how a feedback folder keeps them. */
export interface KeptSettings {
  readonly assignment: string;
  /** The path is missing if the text came through a pipe. */
  readonly rubricFile?: { readonly path?: string; readonly text: string };
  readonly tests?: TestFolder;
  readonly options: Options;
  /** A hash of the grader, the compilers and the sandbox that were used last. */
  readonly machine?: string;
}

export interface Settings extends KeptSettings {
  readonly rubric: Rubric;
}

export function numberOf(
  { options }: KeptSettings,
  name: keyof typeof USUAL_NUMBERS,
): number {
  return options[name] ?? USUAL_NUMBERS[name];
}

export function handTopicsOf(settings: Settings): HandTopic[] {
  const outOf = numberOf(settings, "out-of");
  return Array.from(
    settings.rubric.byHand,
    ([topic, most]) => ({ topic, most, weight: most * outOf / 100 }),
  );
}

/** What the checks are worth together, on the class's own scale. */
export function checksShareOf(settings: Settings): number {
  const byHand = sum(handTopicsOf(settings).map(({ weight }) => weight));
  return numberOf(settings, "out-of") - byHand;
}

/** Every check, and one for each topic that a person marks, on the class's scale. */
export function scaledChecks(settings: Settings): Check[] {
  const { checks, restrictions } = settings.rubric;
  const byHand = handTopicsOf(settings).map(({ topic, weight }): Check => ({
    id: `${topic}/by-hand`,
    subject: topic,
    rule: "A person gives these marks.",
    weight,
    needs: [],
    lines: [],
  }));
  return [
    ...scaleTo(checksShareOf(settings), [...checks, ...restrictions]),
    ...byHand,
  ];
}

/** The names by which a rubric can refer to a student, the most exact first. */
export function rubricKeys({ name, id, fileNames }: Student): string[] {
  return [name, id ?? name, ...fileNames];
}

/** A student's entry in the rubric overrides the flags. */
export function commandsFor(settings: Settings, student: Student): Commands {
  const { build, run, preamble } = settings.options;
  const own = rubricKeys(student)
    .map((key) => settings.rubric.submissions.get(key)).find(Boolean);
  return { build, run, preamble, ...own };
}

/**
 * All that decides what the checks will see of this student's work. Weights and
 * the scale are no part of it, so changing them runs nothing.
 */
export function conditionsFor(settings: Settings, student: Student): string {
  const { machine, options, rubric } = settings;
  return JSON.stringify([
    machine,
    Object.entries(rubric.rules).sort(),
    [...rubric.checks, ...rubric.restrictions].map(({ id }) => id),
    commandsFor(settings, student),
    numberOf(settings, "timeout"),
    numberOf(settings, "time-limit"),
    options.expose,
    options.user,
    settings.tests?.hash,
  ]);
}
