/** A submission's copy, as the steps of a build see it. */
import type { Commands } from "../../../grading/checks/rubric.ts";
import { listSome } from "../../../text/english.ts";
import { quote } from "../../../text/quote.ts";
import type { SubmittedFile } from "../intake/file_kinds.ts";
import type { Runner } from "../sandbox/runner.ts";
import type { BuildPlan } from "./build_plan.ts";

/** What is found out about a submission on the way. Each step adds to it. */
export interface Remarks {
  /** What the grader chose or changed. */
  readonly notes: string[];
  /** What a person should confirm. */
  readonly doubts: string[];
  /** Whether some part did not compile, for which the machine may be to blame. */
  isProvisional?: boolean;
}

export interface Project extends Remarks {
  /** The files as they were before the build, without the generated ones. */
  readonly files: readonly SubmittedFile[];
  readonly plan: BuildPlan;
  readonly commands: Commands;
  /** What the assignment calls the program. */
  readonly programName?: string;
  readonly runner: Runner;
}

/** A few paths, for a note. */
export function listPaths(paths: readonly string[]): string {
  return listSome(paths.map((path) => quote(path)));
}
