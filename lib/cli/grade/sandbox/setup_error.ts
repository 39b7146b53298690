/** How the marking of one submission fails, while that of the class goes on. */
import type { SetupProblem } from "../../../grading/gradebook/marks.ts";

/** The submission gets a row that says why. */
export class SetupError extends Error {
  readonly problem: SetupProblem;

  constructor(cause: string, reason: string, log?: string) {
    super(cause);
    this.problem = { cause, reason, log };
  }
}
