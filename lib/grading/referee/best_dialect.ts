/** Finds the dialect that explains a trace best. */
import type { Comparison } from "./comparison.ts";
import { type Dialect, silentVariantsOf } from "./dialect.ts";
import type { RawFault } from "./fault.ts";
import { PROOF } from "./realign.ts";

/** Past this many faults in every dialect, the one that got farthest wins. */
const MOST_ROUNDS = 2000;
/** A second opinion gets only this many, since it costs as much again. */
const FEW_ROUNDS = 100;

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

type Begin = (dialect: Dialect) => Candidate;

/** Of dialects that do equally well, the first is taken. */
export function bestFit(
  dialects: readonly Dialect[],
  begin: Begin,
  mayBeSilent: boolean,
): Fit {
  const candidates = dialects.map(begin);
  const best = firstToFinish(candidates, MOST_ROUNDS) ??
    finish(begin(farthest(candidates).comparison.dialect));
  return (mayBeSilent ? silentFit(best, dialects, begin) : undefined) ??
    fitBeforeCollapse(best, candidates, begin) ?? best;
}

/** Silent dialects would double the work, so they are tried only on a clue. */
function silentFit(
  { comparison }: Fit,
  dialects: readonly Dialect[],
  begin: Begin,
): Fit | undefined {
  if (!comparison.seemsSilent) return undefined;
  const plain = begin(comparison.dialect);
  // A query that writes nothing would pass for a silent state, so it goes first.
  const silent = dialects
    .toSorted((a, b) =>
      Number(a.query === "state") - Number(b.query === "state")
    )
    .flatMap((dialect) => silentVariantsOf(dialect, comparison.isLenient))
    .map(begin);
  let fit = firstToFinish([plain, ...silent], FEW_ROUNDS);
  if (!fit) {
    const { dialect, reached } = farthest(silent).comparison;
    if (reached < 2 * plain.comparison.reached) return undefined;
    fit = finish(begin(dialect));
  }
  const { dialect, losesLines } = fit.comparison;
  return dialect.unchanged && !losesLines ? fit : undefined;
}

/** Any dialect may fit the noise of a collapse best: go by what came first. */
function fitBeforeCollapse(
  { comparison }: Fit,
  candidates: Candidate[],
  begin: Begin,
): Fit | undefined {
  const sound = Math.max(...candidates.map((c) => c.comparison.soundUntil));
  if (comparison.faultsSince <= PROOF || sound === 0) return undefined;
  const dialects = [comparison, ...candidates.map((c) => c.comparison)]
    .map(({ dialect }) => dialect);
  const dialect = firstToFinish(dialects.map(begin), FEW_ROUNDS, sound)
    ?.comparison.dialect;
  if (!dialect || dialect === comparison.dialect) return undefined;
  return finish(begin(dialect));
}

function finish({ comparison, faults }: Candidate): Fit {
  return { comparison, faultCount: faults.reduce((count) => count + 1, 0) };
}

function farthest(candidates: Candidate[]): Candidate {
  return candidates.reduce((a, b) =>
    b.comparison.reached > a.comparison.reached ? b : a
  );
}

/**
 * Each round takes every candidate to its next fault, so the first to finish
 * has the fewest, and a wrong dialect reads only as far as it takes to lose.
 */
function firstToFinish(
  candidates: Candidate[],
  rounds: number,
  lastLine = Infinity,
): Fit | undefined {
  const finishes = ({ comparison, faults }: Candidate): boolean => {
    const { done, value } = faults.next();
    return done ? !comparison.ruledOut : (value.entry?.line ?? 0) > lastLine;
  };
  try {
    for (let faultCount = 0; faultCount <= rounds; faultCount++) {
      const winner = candidates.find(finishes);
      if (winner) return { comparison: winner.comparison, faultCount };
    }
  } finally {
    for (const { faults } of candidates) faults.return(undefined);
  }
}
