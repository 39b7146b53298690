/** Finds the dialect that explains a trace best. */
import type { Comparison } from "./comparison.ts";
import type { Dialect } from "./dialect.ts";
import type { RawFault } from "./fault.ts";
import { PROOF } from "./realign.ts";

/** Past this many faults in every dialect, the one that got farthest wins. */
const MOST_ROUNDS = 2000;

/** A comparison that has begun, and the faults that it has yet to find. */
export interface Candidate {
  readonly comparison: Comparison;
  readonly faults: Generator<RawFault>;
}

/** A finished comparison. */
export interface Fit {
  readonly comparison: Comparison;
  readonly faultCount: number;
}

/** Of dialects that do equally well, the first is taken. */
export function bestFit(
  dialects: readonly Dialect[],
  begin: (dialect: Dialect) => Candidate,
  maySkipRepeats: boolean,
): Fit {
  let candidates = dialects.map(begin);
  let best = fewestFaults(candidates);
  // Silent dialects would double the work, so they are tried only on a clue.
  if (maySkipRepeats && best.comparison.missedRepeat) {
    const silent = dialects.map((d): Dialect => ({
      ...d,
      unchanged: "silent",
    }));
    // A query that writes nothing would pass for a silent state.
    silent.sort((a, b) =>
      Number(a.query === "state") - Number(b.query === "state")
    );
    const others = [best.comparison.dialect, ...silent].map(begin);
    const other = fewestFaults(others);
    if (
      other.comparison.dialect.unchanged && !other.comparison.isRarelySilent
    ) {
      [best, candidates] = [other, others];
    }
  }

  // After a collapse, any dialect may fit the noise best: go by what came first.
  const sound = Math.max(...candidates.map((c) => c.comparison.soundUntil));
  if (best.comparison.faultsSince <= PROOF || sound === 0) return best;
  const { dialect } = fewestFaults(
    [best, ...candidates].map(({ comparison }) => begin(comparison.dialect)),
    sound,
  ).comparison;
  return dialect === best.comparison.dialect
    ? best
    : fewestFaults([begin(dialect)]);
}

/**
 * Each round takes every candidate to its next fault, so the first to finish
 * has the fewest, and a wrong dialect reads only as far as it takes to lose.
 */
function fewestFaults(candidates: Candidate[], lastLine = Infinity): Fit {
  const finishes = ({ faults }: Candidate): boolean => {
    const { done, value } = faults.next();
    return done || (value.entry?.line ?? 0) > lastLine;
  };
  let left = candidates;
  try {
    for (let faultCount = 0;; faultCount++) {
      const winner = left.find(finishes);
      if (winner) return { comparison: winner.comparison, faultCount };
      if (faultCount !== MOST_ROUNDS) continue;
      left = [
        left.reduce((a, b) =>
          b.comparison.reached > a.comparison.reached ? b : a
        ),
      ];
    }
  } finally {
    for (const { faults } of candidates) faults.return(undefined);
  }
}
