import { count } from "../../text/english.ts";
import { shorten } from "../../text/quote.ts";
import type { Dialect } from "./dialect.ts";
import type { Entry } from "./entries.ts";
import type { Expectation } from "./expectation.ts";
import { Lookahead } from "./lookahead.ts";
import { Realigner, type Resumption } from "./realign.ts";
import type { Script, Step } from "./script.ts";
import { showTile, type Sketch, sketch, type State } from "./state.ts";
import { isReordered, Umpire } from "./umpire.ts";

/** A broken rule. Its texts are escaped and shortened, so safe to print. */
export interface Fault {
  /** The command's line in the commands file; 0 for the start state. */
  readonly command: number;
  /** That command. */
  readonly text: string;
  /** The rule, in plain words. */
  readonly reason: string;
  /** The line of the trace, unless the trace had ended. */
  readonly traceLine?: number;
  /** The board before the command, if the trace had shown it. */
  readonly before?: Sketch;
  /** The board, less any random tile, or the number that was due. */
  readonly expected?: Sketch | string;
  /** The board or the other line that the trace has. */
  readonly found?: Sketch | string;
}

/** One reading of a trace in one dialect. */
export class Walk {
  /** The last command reached. */
  reached = 0;
  /** Whether names have come in another order than Parlor's. */
  reordered = false;

  constructor(readonly dialect: Dialect, readonly strict: boolean) {}

  /** Yields each fault unbuilt, since most are only counted. */
  *faults(script: Script, trace: Generator<Entry>): Generator<() => Fault> {
    using steps = new Lookahead(script.steps(this.dialect));
    using entries = new Lookahead(trace);
    const umpire = new Umpire(this.dialect, this.strict);
    const realigner = new Realigner(umpire, steps, entries);
    let state: State | undefined;
    let last: Step | undefined;

    for (let step; (step = steps.peek()); last = step) {
      const [before, at, entry] = [state, step, entries.peek()];
      const wanted = umpire.expect(before, step);
      this.reached = step.number;
      if (!entry) {
        const blank = step.command && step.text?.trim() === "";
        const reason = "the trace ends early: it has no line from here on" +
          (blank ? " (a blank line is a command too, and gives -1)" : "");
        return yield () => describe(reason, at, undefined, before, wanted);
      }
      let reason = umpire.fault(before, step, wanted, entry);
      if (reason === undefined) {
        reason = umpire.formFault(before && wanted, entry);
        if (before) this.reordered ||= isReordered(wanted, entry);
        if (entry.kind === "state") state = entry.state;
        steps.skip(1);
        entries.skip(1);
      } else {
        const resumption = realigner.resume(before, entry);
        if (!resumption) {
          const final = `${reason}; the rest cannot be judged`;
          return yield () => describe(final, at, entry, before, wanted);
        }
        reason = slipReason(resumption, entry) ?? reason;
        state = resumption.state;
        steps.skip(resumption.steps);
        entries.skip(resumption.entries);
      }
      if (reason) yield () => describe(reason, at, entry, before, wanted);
    }

    const extra = entries.peek();
    if (!extra) return;
    const what = extra.kind === "text" ? ", and holds other text" : "";
    const reason = `the trace runs on after the last command${what}`;
    yield () => describe(reason, last, extra);
  }
}

function slipReason(
  { steps, entries }: Resumption,
  entry: Entry,
): string | undefined {
  if (entry.kind === "text") return undefined;
  if (steps === 0) {
    return `each command must give one line, and the trace has ${
      count(entries, "extra line")
    } here`;
  }
  if (entries > 0) return undefined;
  return `each command must give one line, and the trace lacks ${
    count(steps, "line")
  } here`;
}

function describe(
  reason: string,
  step: Step | undefined,
  entry: Entry | undefined,
  before?: State,
  wanted?: Expectation,
): Fault {
  const known = before || wanted?.kind === "error";
  return {
    command: step?.number ?? 0,
    text: shorten(step?.text ?? "", 60),
    reason,
    traceLine: entry?.line,
    before: before && sketch(before),
    expected: wanted && known ? showExpected(wanted) : undefined,
    found: entry && showEntry(entry),
  };
}

function showExpected(wanted: Expectation): Sketch | string {
  if (wanted.kind === "error") return "-1";
  return wanted.kind === "value"
    ? showTile(wanted.value)
    : sketch(wanted.state);
}

function showEntry(entry: Entry): Sketch | string {
  if (entry.kind === "state") return sketch(entry.state);
  const more = entry.kind === "text" && entry.lines > 1;
  return shorten(entry.text ?? "...") + (more ? ` (${entry.lines} lines)` : "");
}
