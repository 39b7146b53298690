/** A student's interpreter as a function, with the bugs that a test asks for. */
import type { Ending, Program } from "../../checks/program.ts";
import { type Bug, traceOf } from "../../referee/_test_interpreter.ts";
import type { Dialect } from "../../referee/dialect.ts";
import { marksOf } from "../_test_marks.ts";

export interface Student {
  dialect?: Partial<Dialect>;
  bug?: Bug;
  /** Changes what it writes. */
  edit?(trace: string): string;
  /** The first line that matches ends it, after it has written `last`. */
  stop?: { on: Pick<RegExp, "test">; ending: Ending; last?: string };
  /** For every run; by default each has its own. */
  seed?: number;
}

let runs = 0;

export function student({ dialect, bug, edit, stop, seed }: Student): Program {
  return ({ lines, watch }) => {
    const at = lines.findIndex((line) => stop?.on.test(line));
    const read = at < 0 ? [...lines] : lines.slice(0, at);
    // On the screen, a query's value is shown whatever goes to stderr.
    const choices = watch === "screen" ? { query: "value" } as const : dialect;
    const trace = traceOf(read, choices, bug, seed ?? ++runs) +
      (at < 0 ? "" : stop!.last ?? "");
    const ending: Ending = at < 0 ? { kind: "exit", code: 0 } : stop!.ending;
    return Promise.resolve({
      output: edit?.(trace) ?? trace,
      aside: "",
      ending,
    });
  };
}

/** A right program, except that it takes some lines for others. */
export function reading(
  change: (line: string) => string | string[],
  who: Student = {},
): Program {
  return (request) =>
    student(who)({ ...request, lines: request.lines.flatMap(change) });
}

export const marks = (who: Student, rubric?: object) =>
  marksOf("2048", student(who), rubric);
