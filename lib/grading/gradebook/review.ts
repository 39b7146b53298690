/** Decides which marks a person should look at before they are released. */
import { count, listSome } from "../../text/english.ts";
import { quote } from "../../text/quote.ts";
import { OUT_OF_TIME } from "../checks/mark.ts";
import {
  causesOf,
  type Marks,
  maxScoreOf,
  skippedFor,
  whyNoMark,
} from "./marks.ts";
import type { Student } from "./student.ts";

/** The kind of reason that work has if it did not build or start. */
export const NO_MARK = "no mark";

export interface Reason {
  /** A decision that has dealt with one reason has dealt with all of its kind. */
  readonly kind: string;
  /** A clause, which is safe to print. */
  readonly text: string;
}

/** `twins` are the names of the students who handed in the same. */
export function reasonsToLook(
  marks: Marks,
  doubts: readonly string[],
  twins: readonly string[],
): Reason[] {
  const noMark = whyNoMark(marks);
  const reasons = [
    ...noMark ? [{ kind: NO_MARK, text: `it ${noMark}` }] : doubtful(marks),
    ...doubts.map((text) => ({ kind: text, text })),
  ];
  if (twins.length === 0) return reasons;
  const names = listSome(twins.map((name) => quote(name)));
  const text = `apart from comments and spaces, it is the same as ${names}`;
  return [...reasons, { kind: "copy", text }];
}

/** Whether it is the right work, in the right row. */
export function doubtsAbout(student: Student, isFromSite: boolean): Reason[] {
  const reasons: Reason[] = [];
  if (student.versions?.slice(0, -1).includes(student.version)) {
    const text = "it is older work, and newer work was marked here before";
    reasons.push({ kind: "older", text });
  }
  if (isFromSite && !student.site) {
    const text =
      "it has no id from Canvas or Moodle, and is named for no row " +
      "(the next run with --class drops it)";
    reasons.push({ kind: "no id", text });
  }
  return reasons;
}

function doubtful(marks: Marks): Reason[] {
  const reasons: Reason[] = [];
  const unchecked = skippedFor(marks, [OUT_OF_TIME]).length;
  if (unchecked > 0) {
    const text = `time ran out with ${count(unchecked, "check")} left`;
    reasons.push({ kind: "time", text });
  }
  const causes = causesOf(marks);
  for (const { finding, cost } of causes) {
    if (cost <= maxScoreOf(marks.results) / 2) continue;
    const text = `one cause cost over half the marks: ${finding.cause}`;
    reasons.push({ kind: text, text });
  }
  const chancy = causes.find(({ failed }) =>
    failed.some(({ finding }) => finding.byChance)
  );
  if (chancy) {
    const text = `a finding depends on chance: ${chancy.finding.cause}`;
    reasons.push({ kind: "chance", text });
  }
  return reasons;
}
