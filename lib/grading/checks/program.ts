/** A student's program as the checks see it: lines go in, and text comes out. */

/** Runs the program once, in a fresh process. */
export type Program = (request: Request) => Promise<Run>;

export interface Request {
  readonly lines: readonly string[];
  /** The text of a file, whose path is the last argument. */
  readonly file?: string;
  /** What is judged: stderr, or both streams as a terminal shows them. */
  readonly watch: "stderr" | "screen";
  /** Leaves out the end of the input. */
  readonly keepOpen?: boolean;
  /** Once the output is such, the file is emptied and more lines are typed. */
  readonly takeFile?: {
    when(output: string): boolean;
    readonly lines: readonly string[];
  };
  /** Present if nothing is typed, and it runs from files, with no terminal. */
  readonly batch?: Batch;
  /** Whether all that it writes is undone afterwards, so that it can keep no input. */
  readonly isPrivate?: boolean;
  /** Whether the output is enough, so that the program can be stopped. */
  isEnough?(output: string): boolean;
}

export interface Batch {
  readonly args: readonly string[];
  /** The text of its stdin. */
  readonly input: string;
  /** Files to put in its folder, by their paths. */
  readonly files: Readonly<Record<string, string>>;
  /** The path of a file that it should write. */
  readonly collect?: string;
}

export interface Run {
  /** What was watched. */
  readonly output: string;
  /** Its stdout, if only stderr was watched. */
  readonly aside: string;
  readonly ending: Ending;
  /** What the compiler said, if a driver could not be built. Safe to print. */
  readonly buildError?: string;
  /** Whether it still had the file open when that was taken. */
  readonly keptFileOpen?: boolean;
  /** The text of the file that it should write, if it did. */
  readonly collected?: string;
}

/** How a `buildError` starts if a class was not handed in. */
export const MISSING = "no header defines the class";

export type Ending =
  | { readonly kind: "enough" }
  | { readonly kind: "exit"; readonly code: number }
  | { readonly kind: "crash"; readonly signal: string }
  | { readonly kind: "hang"; readonly seconds: number }
  | { readonly kind: "flood"; readonly mebibytes: number };

/** The same program, with this line typed before all others. */
export function withPreamble(program: Program, line?: string): Program {
  if (line === undefined) return program;
  return ({ lines, batch, ...request }) =>
    batch
      ? program({
        ...request,
        lines,
        batch: { ...batch, input: `${line}\n${batch.input}` },
      })
      : program({ ...request, lines: [line, ...lines] });
}

const SIGNALS: Record<string, string> = {
  SIGSEGV: "segmentation fault",
  SIGABRT: "abort",
  SIGFPE: "arithmetic error",
  SIGBUS: "bus error",
  SIGILL: "illegal instruction",
};

export function describeEnding(ending: Ending): string {
  switch (ending.kind) {
    case "enough":
      return "no end";
    case "exit":
      return `an early exit (code ${ending.code})`;
    case "crash": {
      const meaning = SIGNALS[ending.signal];
      return `a crash (${ending.signal}${meaning ? `, ${meaning}` : ""})`;
    }
    case "hang":
      return `a hang (no output for ${ending.seconds} s)`;
    case "flood":
      return `a flood (over the output limit of ${ending.mebibytes} MiB)`;
  }
}
