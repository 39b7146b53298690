/** Runs an assignment's checks on one program, and says what each earned. */
import type {
  Assignment,
  Check,
  Evidence,
  Examine,
  Restriction,
  Rules,
} from "./check.ts";
import type { Program } from "./program.ts";
import { shrink } from "./shrink.ts";
import type { SourceFacts } from "./source.ts";
import { OutOfTime, withinTime } from "./time_limit.ts";

/** A longer input is shrunk only once for each cause and kind of command. */
const QUICK_TO_SHRINK = 12;

/** What is marked: an assignment, as a rubric has changed it. */
export interface Scheme {
  readonly assignment: Assignment;
  readonly rules: Rules;
  /** Their weights add up to 100. */
  readonly checks: readonly Check[];
}

export type Result =
  & { readonly check: Check }
  & (
    | { readonly status: "passed" }
    | {
      readonly status: "failed";
      readonly finding: Evidence;
      /** Its input, or only the last line if it shares an earlier finding. */
      readonly lines: readonly string[];
    }
    | { readonly status: "skipped"; readonly because: string }
  );

/** The `because` of a check that was skipped since the time was up. */
export const OUT_OF_TIME = "time";

/**
 * The checks run one by one, since they share the program's folder. No run
 * starts after `deadline`, which is a time as `performance.now()` gives it.
 */
export async function mark(
  scheme: Scheme,
  program: Program,
  deadline = Infinity,
): Promise<Result[]> {
  const { assignment, rules, checks } = scheme;
  const examine = assignment.examiner(withinTime(program, deadline), rules);
  const { findings, skipped } = await runAll(checks, examine);
  const shrunk = new Map<string | undefined, Evidence>();
  const results: Result[] = [];
  for (const check of checks) {
    const because = skipped.get(check.id);
    const raw = findings.get(check.id);
    if (because) results.push({ check, status: "skipped", because });
    else if (!raw) results.push({ check, status: "passed" });
    else {
      const word = raw.lines.at(-1)?.split(" ")[0];
      const key = raw.group ?? `${raw.seenIn.subject} ${raw.cause} ${word}`;
      const isShared = raw.group || raw.lines.length > QUICK_TO_SHRINK;
      const known = isShared && (shrunk.get(raw.otherGroup) ?? shrunk.get(key));
      const finding = known || asTyped(await shrink(raw, examine, assignment));
      if (!known && !shrunk.has(key)) shrunk.set(key, finding);
      const lines = known ? asTyped(raw).lines.slice(-1) : finding.lines;
      results.push({ check, status: "failed", finding, lines });
    }
  }
  return results;
}

export function judgeRestriction(
  check: Restriction,
  facts: SourceFacts,
): Result {
  const violation = check.violation(facts);
  if (!violation) return { check, status: "passed" };
  if (violation === "unknown") {
    return { check, status: "skipped", because: check.needs[0] };
  }
  const finding = { ...violation, lines: [], seenIn: check };
  return { check, status: "failed", finding, lines: [] };
}

function asTyped(evidence: Evidence): Evidence {
  return { ...evidence, lines: evidence.typed ?? evidence.lines };
}

/** By check: the finding that fails it, or the reason why it was skipped. */
async function runAll(
  checks: readonly Check[],
  examine: Examine,
): Promise<{ findings: Map<string, Evidence>; skipped: Map<string, string> }> {
  const findings = new Map<string, Evidence>();
  const skipped = new Map<string, string>();
  /** The checks whose failure makes those that need them meaningless. */
  const blocking = new Set<string>();
  const hasPassed = (id: string): boolean =>
    !findings.has(id) && !skipped.has(id) && checks.some((c) => c.id === id);

  async function run(check: Check): Promise<void> {
    if (check.countsStops) {
      const stop = findings.values()
        .find(({ ending }) => ending && ending.kind !== "exit");
      if (stop) findings.set(check.id, stop);
      return;
    }
    const lost = [...findings.keys(), ...skipped.keys()];
    const seenIn = { ...check, lines: check.avoiding?.(lost) ?? check.lines };
    for (const finding of await examine(seenIn)) {
      const { chargedTo, ending, group } = finding;
      const evidence = { ...finding, seenIn };
      if (!chargedTo) {
        blocking.add(check.id);
        findings.set(check.id, evidence);
        continue;
      }
      const isCounted = group && !ending &&
        findings.values().some((other) => other.group === group);
      const isClaimed = check.claimsNewFindings && hasPassed(chargedTo);
      const id = isClaimed ? check.id : chargedTo;
      if (!isCounted && !findings.has(id)) findings.set(id, evidence);
    }
  }

  for (const check of checks) {
    const blocks = (id: string): boolean =>
      blocking.has(id) &&
      (!check.needsOnlyAStart || findings.get(id)!.atStart === true);
    const because = check.needs
      .map((id) => blocks(id) ? id : skipped.get(id)).find(Boolean);
    try {
      if (because) skipped.set(check.id, because);
      else await run(check);
    } catch (error) {
      if (!(error instanceof OutOfTime)) throw error;
      skipped.set(check.id, OUT_OF_TIME);
    }
  }
  return { findings, skipped };
}
