/** Checks a world for its author. */
import { mergeByLine } from "../../text/merge.ts";
import { type Draft, draftWorld, type WorldSource } from "../world/loader.ts";
import {
  keyProblems,
  proseProblems,
  routeProblems,
} from "./layout_problems.ts";
import { type Problem, problem } from "./problem.ts";
import { Reach } from "./reach.ts";

/**
 * Every problem of a world's text, in the order of their lines. They are found
 * as they are taken, so millions need no memory.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { checkWorld } from "@parlor/parlor";
 *
 * const [first] = await checkWorld("Hall ~ Cold. ~\nn 0\nlock n Key\ngoal ~");
 * assertEquals([first.line, first.cause], [3, 'the key "Key" exists nowhere']);
 * ```
 */
export async function checkWorld(
  source: WorldSource,
): Promise<Generator<Problem>> {
  return problemsOf(await draftWorld(source));
}

export function problemsOf(draft: Draft): Generator<Problem> {
  const { world, isWhole } = draft;
  const sources: Iterator<Problem>[] = [
    draft.mistakes().map(({ line, cause }) => problem("mistake", line, cause)),
    proseProblems(draft),
  ];
  // In part of a file, the rest would mostly be false alarms.
  if (!isWhole) return mergeByLine(sources);
  const reach = new Reach(world);
  sources.push(keyProblems(world, reach), routeProblems(world, reach));
  return mergeByLine(sources);
}
