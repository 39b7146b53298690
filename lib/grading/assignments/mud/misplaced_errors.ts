/**
 * If a program buffers all of its stdout, an error on stderr reaches the screen
 * before the first prompt. The wall then seems to give no error, but it does.
 */
import { cached } from "../../../text/collections.ts";
import type { Finding } from "../../checks/check.ts";
import type { Program } from "../../checks/program.ts";
import { NO_ERROR } from "./judge_move.ts";
import { MAPS, type RoomsMap, withWall } from "./maps.ts";

/** Returns a function that says whether a finding is such a false one. */
export function misplacedErrors(
  program: Program,
): (finding: Finding) => Promise<boolean> {
  const known = new Map<string, Promise<boolean>>();
  async function stderrLength(file: RoomsMap, way: string): Promise<number> {
    const lines = [way, "q"];
    const run = await program({ file: file.text, lines, watch: "stderr" });
    return run.output.trim().length;
  }
  const usesStderr = async (way: string): Promise<boolean> =>
    await stderrLength(withWall(way), way) >
      await stderrLength(MAPS.crossroads, way);
  return async ({ cause, lines }) => {
    const way = lines.at(-1)!;
    return cause === NO_ERROR &&
      await cached(known, way, () => usesStderr(way));
  };
}
