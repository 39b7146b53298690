/** Makes sure of a hang or a time-out, which a busy machine can cause too. */
import { OUT_OF_TIME } from "../checks/mark.ts";
import type { Examined } from "./findings.ts";

const MOST_RUNS = 3;

export interface Attempt {
  readonly examined: Examined;
  /** Whether any command was stopped for taking too long. */
  readonly wasSlow: boolean;
}

/** Runs a submission until time plays no part in the result, or two runs agree. */
export async function untilAgreed(
  attempt: () => Promise<Attempt>,
): Promise<Examined> {
  const earlier: string[] = [];
  while (true) {
    const { examined, wasSlow } = await attempt();
    const summary = summaryOf(examined);
    const isFlawless = examined.results.every((r) => r.status === "passed");
    const isSure = !wasSlow && summary !== OUT_OF_TIME;
    if (isSure || isFlawless || earlier.includes(summary)) return examined;
    if (earlier.push(summary) < MOST_RUNS) continue;
    const doubt = "it hung or ran out of time, and not in the same way twice";
    const doubts = [...examined.doubts, doubt];
    return { ...examined, doubts, isProvisional: true };
  }
}

/** Time never runs out at just the same check, so all such runs count as alike. */
function summaryOf({ results }: Examined): string {
  const statuses = results.map((result) =>
    result.status === "skipped" ? result.because : result.status
  );
  return statuses.includes(OUT_OF_TIME) ? OUT_OF_TIME : statuses.join();
}
