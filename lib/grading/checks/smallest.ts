/** Finds the least input that shows a finding again, whatever chance does. */
import type { Assignment, Evidence, Examine, Finding } from "./check.ts";
import { shrink } from "./shrink.ts";

/** How often an input is run to tell a bug from chance. */
const TRIES = 3;

/** It is `byChance` if no input was found that shows it every time. */
export async function smallest(
  evidence: Evidence,
  examine: Examine,
  assignment: Assignment,
): Promise<Evidence> {
  const { seenIn, cause, ending } = evidence;
  const isSame = (other: Finding): boolean =>
    ending
      ? JSON.stringify(other.ending) === JSON.stringify(ending)
      : other.cause === cause;
  const again = async (lines: readonly string[]) =>
    (await examine(seenIn, lines)).find(isSame);

  const least = await shrink(evidence, async (lines) => {
    // No open point allows a crash.
    if (!ending && !assignment.isFair(seenIn, lines)) return undefined;
    for (let i = 0; i < TRIES; i++) {
      const same = await again(lines);
      if (!same?.byChance || evidence.byChance) {
        return same && { ...same, seenIn };
      }
    }
  });
  // A hang has happened twice already, and is slow.
  if (least.byChance || ending?.kind === "hang") return least;
  for (let i = 0; i < TRIES; i++) {
    if (!await again(least.lines)) return { ...least, byChance: true };
  }
  return least;
}
