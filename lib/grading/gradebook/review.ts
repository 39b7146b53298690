/** Decides which marks a person should look at before they are released. */
import { count } from "../../text/english.ts";
import { OUT_OF_TIME } from "../checks/mark.ts";
import {
  causesOf,
  type Marks,
  maxScoreOf,
  skippedFor,
  whyNoMark,
} from "./marks.ts";

/** One sentence with every reason to look, if there is any and it is not settled. */
export function reviewOf(marks: Marks): string | undefined {
  if (marks.override) return undefined;
  const noMark = whyNoMark(marks);
  const reasons = [
    ...noMark ? [`it ${noMark}`] : doubtfulResults(marks),
    ...marks.doubts ?? [],
  ].join("; ");
  if (reasons === "") return undefined;
  const fullStop = reasons.endsWith(".") ? "" : ".";
  return reasons[0].toUpperCase() + reasons.slice(1) + fullStop;
}

function doubtfulResults(marks: Marks): string[] {
  const reasons: string[] = [];
  const unchecked = skippedFor(marks, [OUT_OF_TIME]).length;
  if (unchecked > 0) {
    reasons.push(`time ran out with ${count(unchecked, "check")} left`);
  }
  const causes = causesOf(marks);
  for (const { finding, cost } of causes) {
    if (cost > maxScoreOf(marks.results) / 2) {
      reasons.push(`one cause cost over half the marks: ${finding.cause}`);
    }
  }
  const chancy = causes.find(({ failed }) =>
    failed.some(({ finding }) => finding.byChance)
  );
  if (chancy) {
    reasons.push(`a finding depends on chance: ${chancy.finding.cause}`);
  }
  return reasons;
}
