/**
 * A stamp says what an instructor had before them when they made a decision: the
 * version of the work, a short code for each reason to look at it, and a code for
 * what the marks by hand were out of.
 */
import type { Rubric } from "../checks/rubric.ts";
import type { Override } from "./decisions.ts";
import { NO_MARK, type Reason } from "./review.ts";

const VERSION_LENGTH = 8;

export function stampOf(
  version: string,
  reasons: readonly Reason[],
  byHand: Rubric["byHand"],
): string {
  const codes = reasons.map(({ kind }) => codeOf(kind));
  const scale = byHand.size > 0 ? `.${codeOf([...byHand].sort().join())}` : "";
  return [version.slice(0, VERSION_LENGTH), ...codes].join("-") + scale;
}

/** Why an override no longer holds for the work that has this stamp, if so. */
export function whyLapsed(
  override: Override,
  stamp: string,
): string | undefined {
  const [oldWork, oldScale] = (override.for ?? stamp).split(".");
  const [work, scale] = stamp.split(".");
  const [then, ...oldCodes] = oldWork.split("-");
  const [now, ...codes] = work.split("-");
  if (then !== now) return "the work has changed since you settled it";
  if (codes.some((code) => !oldCodes.includes(code))) {
    return "there is a new reason to look since you settled it";
  }
  if (override.marks && (oldScale ?? scale) !== scale) {
    return "the rubric's byHand has changed since you gave its marks";
  }
  const isMended = oldCodes.includes(codeOf(NO_MARK)) &&
    !codes.includes(codeOf(NO_MARK));
  if (isMended && override.score !== undefined) {
    return "you gave it a score when it would not run, and now it runs";
  }
}

/** Four letters or digits. Stamps are stored, so this must never change. */
function codeOf(kind: string): string {
  let hash = 0;
  for (const letter of kind) {
    hash = (hash * 131 + letter.codePointAt(0)!) % 1_679_609;
  }
  return hash.toString(36).padStart(4, "0");
}
