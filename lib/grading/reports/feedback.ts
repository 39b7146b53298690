/** What a student is told: the mark, and each cause of lost marks once. */
import { count, list } from "../../text/english.ts";
import { escape, escapeProse, quote } from "../../text/quote.ts";
import { sideBySide } from "../../text/width.ts";
import { indent, wrap } from "../../text/wrap.ts";
import type { Check, Evidence, GivenFile } from "../checks/check.ts";
import { OUT_OF_TIME } from "../checks/mark.ts";
import {
  adjustmentsOf,
  byTopic,
  type Cause,
  causesOf,
  handScoreOf,
  inputOf,
  isSecret,
  markOf,
  type Marks,
  maxScoreOf,
  nameOf,
  outOfOf,
  round,
  scoreOf,
  showAdjustment,
  skippedFor,
  startFailure,
  unmarkedOf,
} from "../gradebook/marks.ts";

const WIDTH = 76;
/** A longer file is only named. */
const MOST_FILE_LINES = 60;
/** More checks than this are only counted. */
const MOST_IDS = 8;
const CHANCE = "This depends on chance, so it may take several tries.";

export function feedback(marks: Marks): string {
  return describe(marks, withoutSecrets(marks));
}

/** For an instructor, from whom no check is hidden. */
export function fullFeedback(marks: Marks): string {
  return describe(marks, marks);
}

/** `open` has the results whose details may be shown. */
function describe(marks: Marks, open: Marks): string {
  const { notes = [], override } = marks;
  const files = new Set(
    causesOf(open).flatMap(({ finding }) => finding.seenIn.file ?? []),
  );
  const paragraphs = [
    describeMark(marks),
    wrapProse(override?.comment ?? ""),
    notes.flatMap(describeNote),
    ...describeLosses(marks, open),
    describeUnjudged(marks),
    ...files.values().map(describeFile),
  ];
  return paragraphs.filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n") + "\n").join("\n");
}

function describeMark(marks: Marks): string[] {
  const { results, override, byHand = [] } = marks;
  const topics = [
    ...byTopic(marks).entries().map(([topic, results]) =>
      `${topic} ${scoreOf(results)}/${maxScoreOf(results)}`
    ),
    ...byHand.map((one) =>
      `${one.topic} ${handScoreOf(marks, one) ?? "?"}/${round(one.weight)}`
    ),
  ];
  const isSet = override?.score !== undefined &&
    markOf(marks) !== scoreOf(results);
  const toGive = unmarkedOf(marks)
    .map(({ topic, weight }) => `${count(round(weight), "mark")} for ${topic}`);
  return [
    `${nameOf(marks)}: ${markOf(marks)} out of ${outOfOf(marks)}`,
    ...isSet
      ? [
        `Your instructor set this mark. The checks alone gave ${
          scoreOf(results)
        }:`,
      ]
      : [],
    topics.join(", "),
    ...adjustmentsOf(marks).map(showAdjustment).flatMap(wrapProse),
    ...toGive.length > 0
      ? wrap(`A person has yet to give up to ${list(toGive, "and")}.`, WIDTH)
      : [],
  ];
}

/** Without the hidden checks, and those that were skipped because of one. */
function withoutSecrets(marks: Marks): Marks {
  const secrets = marks.results.filter(isSecret).map(({ check }) => check.id);
  const results = marks.results.filter((result) =>
    !isSecret(result) &&
    !(result.status === "skipped" && secrets.includes(result.because))
  );
  return { ...marks, results };
}

function describeUnjudged({ unjudged }: Marks): string[] {
  if (unjudged === undefined) return [];
  return wrap(`Only a person can judge ${unjudged}, so no check does.`, WIDTH);
}

/** A note's later lines are commands, which stay whole so that they can be pasted. */
function describeNote(note: string): string[] {
  const [sentence, ...commands] = note.split("\n");
  return [...wrap(sentence, WIDTH), ...indent(commands)];
}

/** A paragraph for each reason why marks were lost. */
function describeLosses(marks: Marks, open: Marks): string[][] {
  if (marks.problem) {
    const { cause, reason, log = reason } = marks.problem;
    return [[`It ${cause}:`, ...indent(log.split("\n"))]];
  }
  const failure = startFailure(open.results);

  if (failure && startFailure(marks.results)) {
    const sentence = `Nothing could be checked: ${failure.cause}. It printed:`;
    const printed = String(failure.found).split("\n");
    return [[...wrap(sentence, WIDTH), ...indent(printed)]];
  }
  if (marks.results.every(({ status }) => status === "passed")) {
    return [["Every check passed."]];
  }
  const unchecked = idsOf(skippedFor(open, [OUT_OF_TIME]));
  const hidden = marks.results
    .filter((result) => result.status !== "passed")
    .filter((result) => !open.results.includes(result))
    .map(({ check }) =>
      `${check.id} (costs ${count(round(check.weight), "mark")})`
    );
  return [
    ...causesOf(open).map((cause, i) => describeCause(marks, cause, i + 1)),
    unchecked ? wrap(`Skipped, since time ran out: ${unchecked}`, WIDTH) : [],
    hidden.length > 0
      ? ["These did not pass, and their details are hidden:", ...indent(hidden)]
      : [],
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
  const many = `${ids[0]} and ${count(ids.length - 1, "more check")}`;
  const waiting = idsOf(skipped);
  return [
    `${number}. ${finding.cause} (costs ${count(cost, "mark")})`,
    ...indent([
      ...explain(marks, failed[0].check, finding),
      ...wrap(
        `Failed: ${failed.length > MOST_IDS ? many : ids.join(", ")}`,
        WIDTH,
      ),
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
    ...check.hint?.trim() ? wrapProse(`Hint: ${check.hint.trim()}`) : [],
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
  const lines = escapeProse(text).trimEnd().split("\n");
  const title = `The ${kind} "${name}"`;
  if (lines.length <= MOST_FILE_LINES) return [`${title}:`, ...lines];
  if (printedBy) return [`${title} is long: ${printedBy} prints it.`];
  return [`${title} begins:`, ...lines.slice(0, MOST_FILE_LINES), "..."];
}

/** An instructor's text, which may have several lines. */
function wrapProse(text: string): string[] {
  return text.split(/\r?\n/).flatMap((line) => wrap(escape(line), WIDTH));
}

function idsOf(checks: readonly Check[]): string {
  if (checks.length > MOST_IDS) return count(checks.length, "check");
  return checks.map(({ id }) => id).join(", ");
}
