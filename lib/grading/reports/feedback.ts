/** What a student is told: the mark, and each cause of lost marks once. */
import { count } from "../../text/english.ts";
import { escape, quote } from "../../text/quote.ts";
import { sideBySide } from "../../text/width.ts";
import { indent, wrap } from "../../text/wrap.ts";
import type { Check, Evidence, GivenFile } from "../checks/check.ts";
import { OUT_OF_TIME } from "../checks/mark.ts";
import {
  byTopic,
  type Cause,
  causesOf,
  inputOf,
  markOf,
  type Marks,
  maxScoreOf,
  nameOf,
  scoreOf,
  skippedFor,
  startFailure,
} from "../gradebook/marks.ts";

const WIDTH = 76;
/** A longer file is only named. */
const MOST_FILE_LINES = 60;
/** More checks than this are only counted. */
const MOST_IDS = 8;
const CHANCE = "This depends on chance, so it may take several tries.";

export function feedback(marks: Marks): string {
  const { notes = [], results } = marks;
  const { comment = "" } = marks.override ?? {};
  const topics = [...byTopic(marks)].map(([topic, results]) =>
    `${topic} ${scoreOf(results)}/${maxScoreOf(results)}`
  );
  const files = new Set(
    causesOf(marks).flatMap(({ finding }) => finding.seenIn.file ?? []),
  );
  const paragraphs = [
    [
      `${nameOf(marks)}: ${markOf(marks)} out of ${maxScoreOf(results)}`,
      ...markOf(marks) === scoreOf(results) ? [] : [
        `Your instructor set this mark. The checks alone gave ${
          scoreOf(results)
        }:`,
      ],
      topics.join(", "),
    ],
    comment.split(/\r?\n/).flatMap((line) => wrap(escape(line), WIDTH)),
    notes.flatMap(describeNote),
    ...describeLosses(marks),
    ...files.values().map(describeFile),
  ];
  return paragraphs.filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n") + "\n").join("\n");
}

/** A note's later lines are commands, which stay whole so that they can be pasted. */
function describeNote(note: string): string[] {
  const [sentence, ...commands] = note.split("\n");
  return [...wrap(sentence, WIDTH), ...indent(commands)];
}

/** A paragraph for each reason why marks were lost. */
function describeLosses(marks: Marks): string[][] {
  if (marks.problem) {
    const { cause, reason, log = reason } = marks.problem;
    return [[`It ${cause}:`, ...indent(log.split("\n"))]];
  }
  const failure = startFailure(marks.results);
  if (failure) {
    const sentence = `Nothing could be checked: ${failure.cause}. It printed:`;
    const printed = String(failure.found).split("\n");
    return [[...wrap(sentence, WIDTH), ...indent(printed)]];
  }
  if (marks.results.every(({ status }) => status === "passed")) {
    return [["Every check passed."]];
  }
  const unchecked = idsOf(skippedFor(marks, [OUT_OF_TIME]));
  return [
    ...causesOf(marks).map((cause, i) => describeCause(marks, cause, i + 1)),
    unchecked ? wrap(`Skipped, since time ran out: ${unchecked}`, WIDTH) : [],
  ];
}

function describeCause(marks: Marks, cause: Cause, number: number): string[] {
  const { finding, failed, skipped, cost } = cause;
  const last = finding.lines.at(-1);
  // A check's input is shown only if its id does not already describe it.
  const ids = failed.map(({ check, lines }) =>
    lines.length === 0 || lines.at(-1) === last ||
      check.subject === failed[0].check.subject
      ? check.id
      : `${check.id} (on ${lines.map((line) => quote(line)).join(", then ")})`
  );
  const waiting = idsOf(skipped);
  return [
    `${number}. ${finding.cause} (costs ${count(cost, "mark")})`,
    ...indent([
      ...explain(marks, failed[0].check, finding),
      ...wrap(`Failed: ${ids.join(", ")}`, WIDTH),
      ...waiting ? wrap(`Skipped until this is mended: ${waiting}`, WIDTH) : [],
    ]),
  ];
}

/** The rule, the input that breaks it, and what was expected and found. */
export function explain(
  marks: Marks,
  check: Check,
  finding: Evidence,
): string[] {
  const { seenIn, byChance, detail } = finding;
  const input = inputOf(marks, finding).map(escape);
  return [
    ...wrap(`Rule: ${check.rule}`, WIDTH),
    ...seenIn.howToSee?.(input) ?? howToSee(input, seenIn.file),
    ...byChance ? wrap(CHANCE, WIDTH) : [],
    ...detail ? wrap(`Note: ${detail}`, WIDTH) : [],
    ...indent(seenIn.compare?.(finding) ?? compare(finding)),
  ];
}

function howToSee(input: string[], file?: GivenFile): string[] {
  const given = file ? ` with the ${file.kind} "${file.name}"` : "";
  return input.length > 0
    ? [`To see it, start it${given} and type:`, ...indent(input)]
    : [`To see it, just start it${given}.`];
}

function compare({ expected, found }: Evidence): string[] {
  const panels = Object.entries({ expected, found })
    .filter(([, text]) => text !== undefined)
    .map(([title, text]) => [title, ...String(text).split("\n")]);
  return sideBySide(panels);
}

function describeFile({ name, text, kind, printedBy }: GivenFile): string[] {
  const lines = text.trimEnd().split("\n");
  return lines.length > MOST_FILE_LINES
    ? [`The ${kind} "${name}" is long: ${printedBy} prints it.`]
    : [`The ${kind} "${name}":`, ...lines];
}

function idsOf(checks: readonly Check[]): string {
  if (checks.length > MOST_IDS) return count(checks.length, "check");
  return checks.map(({ id }) => id).join(", ");
}
