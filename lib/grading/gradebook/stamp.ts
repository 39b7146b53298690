/**
 * A stamp says what an instructor had before them when they made a decision: the
 * version of the work, and a short code for each reason to look at it.
 */
import type { Override } from "./decisions.ts";
import { NO_MARK, type Reason } from "./review.ts";

const VERSION_LENGTH = 8;

export function stampOf(version: string, reasons: readonly Reason[]): string {
  const codes = reasons.map(({ kind }) => codeOf(kind));
  return [version.slice(0, VERSION_LENGTH), ...codes].join("-");
}

/** Why an override no longer holds for the work that has this stamp, if so. */
export function whyLapsed(
  override: Override,
  stamp: string,
): string | undefined {
  const [then, ...oldCodes] = (override.for ?? stamp).split("-");
  const [now, ...codes] = stamp.split("-");
  if (then !== now) return "the work has changed since you settled it";
  if (codes.some((code) => !oldCodes.includes(code))) {
    return "there is a new reason to look since you settled it";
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
