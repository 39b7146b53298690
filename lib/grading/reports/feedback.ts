/** What a student is told: the mark, and each cause of lost marks once. */
import { count } from "../../text/english.ts";
import { escape, quote, showPath } from "../../text/quote.ts";
import { wrap } from "../../text/wrap.ts";
import type { Check, Evidence } from "../checks/check.ts";
import {
  byTopic,
  type Cause,
  causesOf,
  inputOf,
  type Marks,
  MAX_SCORE,
  maxScoreOf,
  scoreOf,
} from "./marks.ts";
import { sideBySide } from "./side_by_side.ts";

const WIDTH = 76;
/** A longer rooms file is only named. */
const MOST_FILE_LINES = 60;
const CHANCE = "This depends on chance, such as where a random tile falls, " +
  "so it may take several tries.";

export function feedback(marks: Marks): string {
  const topics = byTopic(marks).map(([topic, results]) =>
    `${topic} ${scoreOf(results)}/${maxScoreOf(results)}`
  );
  const causes = causesOf(marks);
  const files = new Set(
    causes.flatMap(({ finding }) => finding.seenIn.file ?? []),
  );
  const { obstacle } = marks;
  const paragraphs = [
    [
      `${showPath(marks.submission)}: ${
        scoreOf(marks.results)
      } out of ${MAX_SCORE}`,
      topics.join(", "),
    ],
    ...obstacle
      ? [[`It ${obstacle.cause}:`, ...indent(obstacle.words.split("\n"))]]
      : causes.length === 0
      ? [["Every check passed."]]
      : causes.map((cause, i) => describeCause(marks, cause, i + 1)),
    ...files.values().map(describeFile),
  ];
  return paragraphs.map((lines) => lines.join("\n") + "\n").join("\n");
}

function describeCause(marks: Marks, cause: Cause, number: number): string[] {
  const { finding, failed, skipped, cost } = cause;
  const last = finding.lines.at(-1);
  // The ids of checks on one subject say how they differ.
  const ids = failed.map(({ check, lines }) =>
    lines.length === 0 || lines.at(-1) === last ||
      check.subject === failed[0].check.subject
      ? check.id
      : `${check.id} (on ${lines.map((line) => quote(line)).join(", then ")})`
  );
  const waiting = skipped.map(({ id }) => id).join(", ");
  return [
    `${number}. ${finding.cause} (costs ${count(cost, "mark")})`,
    ...indent([
      ...explain(marks, failed[0].check, finding),
      ...wrap(`Failed: ${ids.join(", ")}`, WIDTH),
      ...waiting ? wrap(`Skipped until this is mended: ${waiting}`, WIDTH) : [],
    ]),
  ];
}

/** The rule, the lines that break it, and expected beside found. */
export function explain(
  marks: Marks,
  check: Check,
  finding: Evidence,
): string[] {
  const input = inputOf(marks, finding).map(escape);
  const { file } = finding.seenIn;
  const given = file ? ` with the rooms file "${file.name}"` : "";
  return [
    ...wrap(`Rule: ${check.rule}`, WIDTH),
    input.length > 0
      ? `To see it, start it${given} and type:`
      : `To see it, just start it${given}.`,
    ...indent(input),
    ...finding.byChance ? wrap(CHANCE, WIDTH) : [],
    ...finding.detail ? wrap(`Note: ${finding.detail}`, WIDTH) : [],
    ...indent(sideBySide(finding)),
  ];
}

function describeFile({ name, text }: NonNullable<Check["file"]>): string[] {
  const lines = text.trimEnd().split("\n");
  return lines.length > MOST_FILE_LINES
    ? [`The rooms file "${name}" is long: grade mud --rooms ${name} prints it.`]
    : [`The rooms file "${name}":`, ...lines];
}

function indent(lines: string[]): string[] {
  return lines.map((line) => `   ${line}`);
}
