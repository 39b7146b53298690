/** The finding for a program that crashed, hung, flooded or left too soon. */
import { quote, shorten } from "../../text/quote.ts";
import { withoutColours } from "../trace/recover.ts";
import type { Finding } from "./check.ts";
import { describeEnding, type Ending, type Run } from "./program.ts";

/** What Python, Java and JavaScript write as they die of an exception. */
const UNCAUGHT =
  /^(Traceback \(most| {2}File ".+", line \d+$|Exception in thread|.*Uncaught |Node\.js v\d)/m;

/** When a program stopped, if it never answered anything. */
export const AT_THE_START = "before any answer";

/**
 * The last of `lines` is the command to blame, unless it's at the start. Stops
 * on commands of one `kind` are taken for one bug.
 */
export function stopped(
  run: Run,
  lines: readonly string[],
  when: "on" | "after" | typeof AT_THE_START,
  kind = "",
): Finding {
  const ending = trueEnding(run);
  const what = describeEnding(ending);
  const command = when === AT_THE_START ? undefined : lines.at(-1)!;
  return {
    cause: `${what} ${when}${command ? ` ${quote(command)}` : ""}`,
    group: `${what} ${kind}`,
    lines,
    ending,
    atStart: when === AT_THE_START,
    expected: "an answer, and then the next command",
    found: lastWords(run, when === AT_THE_START),
  };
}

/** To die of an exception is a crash, though the system sees an exit. */
export function trueEnding({ ending, output }: Run): Ending {
  if (ending.kind !== "exit" || ending.code === 0) return ending;
  if (!UNCAUGHT.test(withoutColours(output))) return ending;
  return { kind: "crash", signal: `uncaught exception, code ${ending.code}` };
}

/** The part of what a program wrote that is likeliest to say why it stopped. */
export function lastWords(run: Run, atStart: boolean): string {
  const said = withoutColours(run.output.trim() ? run.output : run.aside);
  if (run.ending.kind === "flood") {
    return atStart
      ? excerpt(said.slice(0, 2000), 6)
      : excerpt(said.slice(-2000, -200), -3);
  }
  const exception = withoutColours(
    run.output.slice(beforeException(run).length),
  );
  // Python ends with the error, and the others begin with it.
  const errorIsFirst = exception && !exception.startsWith("Traceback");
  return errorIsFirst ? excerpt(exception, 4) : excerpt(said, -4);
}

/** What a program wrote before it died of an exception, if it did. */
export function beforeException({ output, ending }: Run): string {
  const at = ending.kind === "exit" ? output.search(UNCAUGHT) : -1;
  return at < 0 ? output : output.slice(0, at);
}

/** The first lines of a text, or the last if `most` is negative. Safe to print. */
export function excerpt(text: string, most: number): string {
  const lines = text.split("\n").map((line) =>
    line.replaceAll("\t", "  ").trimEnd()
  ).filter(Boolean);
  if (lines.length === 0) return "(nothing)";
  const shown = most < 0 ? lines.slice(most) : lines.slice(0, most);
  const more = lines.length > most && most > 0 ? ["..."] : [];
  return [...shown.map((line) => shorten(line, 76)), ...more].join("\n");
}
