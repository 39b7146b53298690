/** Looks for the shortest input that shows a finding every time. */
import type { Assignment, Evidence, Examine, Finding } from "./check.ts";
import { OutOfTime } from "./time_limit.ts";

/** How often an input is tried, to tell a bug from chance. */
const TRIES = 3;
/** The most shorter inputs that are run for one finding. */
export const MOST_INPUTS = 80;

/** The result is `byChance` if its input did not show it every time. */
export async function shrink(
  evidence: Evidence,
  examine: Examine,
  assignment: Assignment,
): Promise<Evidence> {
  const { seenIn, cause, ending } = evidence;
  const isSame = (other: Finding): boolean =>
    ending
      ? JSON.stringify(other.ending) === JSON.stringify(ending)
      : other.cause === cause && other.isPlainest === evidence.isPlainest;
  const findAgain = async (lines: readonly string[]) =>
    // A stop at the start is seen only if some answer is due.
    (await examine(seenIn, evidence.atStart ? undefined : lines)).find(isSame);
  const tried = new Set<string>();
  let best = evidence;

  async function showsEveryTime(lines: readonly string[]): Promise<boolean> {
    for (let i = 0; i < TRIES; i++) if (!await findAgain(lines)) return false;
    return true;
  }

  async function shrinksTo(lines: readonly string[]): Promise<boolean> {
    const key = JSON.stringify(lines);
    if (tried.has(key) || tried.size === MOST_INPUTS) return false;
    if (lines.length >= best.lines.length) return false;
    if (!assignment.isFair(evidence, lines)) return false;
    tried.add(key);
    for (let i = 0; i < TRIES; i++) {
      const same = await findAgain(lines);
      if (same?.byChance && !evidence.byChance) continue;
      if (!same || same.lines.length >= best.lines.length) return false;
      best = { ...same, seenIn };
      return true;
    }
    return false;
  }

  try {
    // Often the last line is enough, and each try of a hang is slow.
    await shrinksTo(best.lines.slice(-1));
    for (let size = best.lines.length; size > 0;) {
      size = Math.ceil(size / 2);
      const { length } = best.lines;
      for (let at = 0; at < best.lines.length;) {
        if (!await shrinksTo(best.lines.toSpliced(at, size))) at += size;
      }
      if (size === 1 && best.lines.length === length) break;
    }
    // A few tries can't disprove this, if the program seeds its generator from the clock.
    if (ending && evidence.byChance) return { ...best, byChance: true };
    if (best.byChance || ending?.kind === "hang") return best;
    if (await showsEveryTime(best.lines)) return best;
    // A line may have been dropped thanks to a lucky run.
    if (best !== evidence && await showsEveryTime(evidence.lines)) {
      return evidence;
    }
    return { ...evidence, byChance: true };
  } catch (error) {
    if (!(error instanceof OutOfTime)) throw error;
    return best;
  }
}
