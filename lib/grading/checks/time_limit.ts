/** Keeps a program's runs within a deadline. */
import type { Program } from "./program.ts";

/** Thrown in place of a run that would start after the deadline. */
export class OutOfTime extends Error {}

export function withinTime(program: Program, deadline: number): Program {
  return (request) =>
    performance.now() > deadline
      ? Promise.reject(new OutOfTime())
      : program(request);
}
