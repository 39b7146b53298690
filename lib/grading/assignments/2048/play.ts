/** Types some commands into a 2048 program, and reads its answers. */
import type { Program, Request, Run } from "../../checks/program.ts";
import { beforeException } from "../../checks/stopped.ts";
import type { TraceBoard } from "../../trace/board.ts";
import { readTrace, type Trace } from "../../trace/recover.ts";
import { END_MARKERS, LAST_MARKER } from "./lines.ts";

/** No check needs more of stderr, and a flood has plenty. */
const MOST_CHARACTERS = 200_000;

export interface Played {
  readonly run: Run;
  readonly trace: Trace;
}

/** The end markers are typed after the lines. */
export async function play(
  program: Program,
  lines: readonly string[],
  watch: Request["watch"] = "stderr",
): Promise<Played> {
  const typed = [...lines, ...END_MARKERS];
  const isEnough = (output: string): boolean => LAST_MARKER.test(output);
  const run = await program({ lines: typed, watch, isEnough });
  const values = new Set(typed.join(" ").match(/\d+(?= TO)/g)?.map(Number));
  const text = beforeException(run).slice(0, MOST_CHARACTERS);
  return { run, trace: readTrace(text, [...values]) };
}

export function statesOf({ trace }: Played): TraceBoard[] {
  return trace.answers.flatMap((a) => a.kind === "state" ? [a.state] : []);
}
