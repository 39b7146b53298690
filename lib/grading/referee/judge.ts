import { checkReading, type Reading, READINGS } from "../../game/rules.ts";
import { encode } from "../../text/output.ts";
import { type Dialect, OURS, variantsOf } from "./dialect.ts";
import { type Entry, readEntries, usualLineEnds } from "./entries.ts";
import { Script } from "./script.ts";
import { type Fault, Walk } from "./walk.ts";

/** A text, or a function that gives its UTF-8 afresh each time it is called. */
export type TextSource = string | (() => Iterable<Uint8Array>);

/** Options for {@linkcode judge}. */
export interface JudgeOptions {
  /** The reading of SUBTRACT. Default: the menu's answer, or the better fit. */
  subtract?: Reading;
  /** Allows only what Parlor's own shell does. Default: false. */
  strict?: boolean;
}

/** What the referee makes of a trace. */
export interface Verdict {
  /** Whether it has no fault. */
  readonly ok: boolean;
  /** The dialect that explains it with the fewest faults. */
  readonly dialect: Dialect;
  /** How many faults it has in that dialect. */
  readonly faultCount: number;
  /** The faults, in order. It reads the texts again, so none is kept. */
  faults(): Generator<Fault>;
}

/** Past this many faults in every dialect, the one that got farthest wins. */
const MOST_ROUNDS = 2000;

/**
 * Judges an interpreter's trace against the commands that it was given. It is
 * a `RangeError` if there are none, or if they contradict `subtract`.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { judge } from "@parlor/parlor";
 *
 * const start = "2 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 \n";
 * assertEquals(judge("VALUE IN 1,1.\n", start + "2\n").ok, true);
 *
 * const [fault] = judge("VALUE IN 1,1.\n", start + "4\n").faults();
 * assertEquals(fault.command, 1);
 * assertEquals(fault.reason, "the query must give 2, not 4");
 * ```
 */
export function judge(
  commands: TextSource,
  trace: TextSource,
  options: JudgeOptions = {},
): Verdict {
  return refereeFor(commands, options)(trace);
}

/** {@linkcode judge}, for any number of traces of the same commands. */
export function refereeFor(
  commands: TextSource,
  { subtract, strict = false }: JudgeOptions,
): (trace: TextSource) => Verdict {
  checkReading(subtract);
  const script = new Script(opener(commands));
  if (script.isEmpty) throw new RangeError("there are no commands");
  const reading = subtract ?? script.reading;
  if (script.reading && script.reading !== reading) {
    const answer = `the first line answers the menu with ${script.reading}`;
    throw new RangeError(`${answer}, but reading ${reading} was asked for`);
  }

  return (trace) => {
    const open = opener(trace);
    const entries = (): Generator<Entry> => readEntries(open(), strict);
    const ends = strict ? undefined : usualLineEnds(open());
    const dialects = ends
      ? variantsOf({ ...OURS, ...ends })
      : READINGS.map((subtract) => ({ ...OURS, subtract }));
    const walks = dialects
      .filter((dialect) => !reading || dialect.subtract === reading)
      .map((dialect) => new Walk(dialect, strict));
    const { walk, faultCount } = race(
      walks,
      (w) => w.faults(script, entries()),
    );
    const names = walk.reordered && !strict ? "any-order" : "in-order";
    return {
      ok: faultCount === 0,
      dialect: { ...walk.dialect, names },
      faultCount,
      *faults(): Generator<Fault> {
        if (faultCount === 0) return;
        for (const build of walk.faults(script, entries())) yield build();
      },
    };
  };
}

function opener(source: TextSource): () => Iterable<Uint8Array> {
  if (typeof source !== "string") return source;
  const bytes = encode(source);
  return () => [bytes];
}

/**
 * Each round takes every walk to its next fault, so the first to finish has the
 * fewest, and a wrong dialect reads only as far as it takes to lose.
 */
function race(
  walks: Walk[],
  start: (walk: Walk) => Generator<unknown>,
): { walk: Walk; faultCount: number } {
  const runners = walks.map((walk) => ({ walk, faults: start(walk) }));
  let field = runners;
  try {
    for (let faultCount = 0;; faultCount++) {
      const winner = field.find(({ faults }) => faults.next().done);
      if (winner) return { walk: winner.walk, faultCount };
      if (faultCount !== MOST_ROUNDS) continue;
      field = [
        runners.reduce((a, b) => b.walk.reached > a.walk.reached ? b : a),
      ];
    }
  } finally {
    for (const { faults } of runners) faults.return(undefined);
  }
}
