/** A student's interpreter as a function, which misbehaves to order. */
import { type Bug, traceOf } from "../../referee/_test_interpreter.ts";
import type { Dialect } from "../../referee/dialect.ts";
import { marksOf } from "../_test_marks.ts";
import type { Ending, Program } from "../program.ts";

export interface Student {
  dialect?: Partial<Dialect>;
  bug?: Bug;
  /** Changes what it writes. */
  edit?(trace: string): string;
  /** The first line that matches ends it, after it has written `last`. */
  stop?: { on: RegExp; ending: Ending; last?: string };
  /** For every run; by default each has its own. */
  seed?: number;
}

let runs = 0;

export function student({ dialect, bug, edit, stop, seed }: Student): Program {
  return ({ lines }) => {
    const at = lines.findIndex((line) => stop?.on.test(line));
    const read = at < 0 ? [...lines] : lines.slice(0, at);
    const trace = traceOf(read, dialect, bug, seed ?? ++runs) +
      (at < 0 ? "" : stop!.last ?? "");
    const ending: Ending = at < 0 ? { kind: "exit", code: 0 } : stop!.ending;
    return Promise.resolve({
      output: edit?.(trace) ?? trace,
      aside: "",
      ending,
    });
  };
}

export const marks = (who: Student, rubric?: object) =>
  marksOf("2048", student(who), rubric);
