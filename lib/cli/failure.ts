/** How a program fails: one line, and an exit code. */

/** Ends the program with `message` as one line on stderr. */
export class Failure extends Error {
  readonly exitCode: number;

  constructor(message: string, exitCode = 1) {
    super(message);
    this.exitCode = exitCode;
  }
}

/** A wrong flag, value or argument. */
export function usageFailure(message: string): Failure {
  return new Failure(`${message} (try --help)`, 2);
}

/** The system's reason for an I/O error, without its error number or path. */
export function reasonOf(error: unknown): string {
  if (error instanceof Deno.errors.NotCapable) {
    const [flag] = error.message.match(/--allow-(?!all )\w+(?= flag$)/) ?? [];
    return `Deno needs ${flag ?? "--allow-all (-A) for that"}`;
  }
  if (error instanceof Deno.errors.IsADirectory) return "it is a folder";
  if ((error as { code?: string }).code === "EAGAIN") {
    return "another program has made it non-blocking";
  }
  const message = error instanceof Error ? error.message : String(error);
  const [reason] = message.split(/ \(os error|\n/);
  return reason.charAt(0).toLowerCase() + reason.slice(1);
}
