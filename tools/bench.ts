#!/usr/bin/env -S deno run -A
/** The benchmark. */
import { Failure, reasonOf, usageFailure } from "../lib/cli/failure.ts";
import { runProgram } from "../lib/cli/program.ts";
import { MAX_SEED } from "../lib/game/random.ts";
import { Bench } from "./bench/bench.ts";
import { SUITES } from "./bench/suites.ts";

const HELP = `Usage: deno task bench [OPTIONS] [${
  Object.keys(SUITES).join("|")
}]...

Times whole processes on generated work. Needs sh, GNU time and 5 GB of disk.

Options:
  --baseline DIR     also time another checkout of Parlor, such as a release
  --game-peer FILE   also time this build of the original 2048 program
  --lab2a-peer FILE  also time this build of a C++ lab2a
  --lost A,B         also time the check of these worlds, which can't be won
  --runs N           runs of each job, of which the best counts (default: 9)
  --seed N           seed of the workloads (default: 1)

Examples:
  deno task bench
  deno task bench --game-peer ../original/game game`;

await runProgram({
  name: "bench",
  help: HELP,
  values: ["baseline", "game-peer", "lab2a-peer", "lost", "runs", "seed"],
  async main(flags, { out }): Promise<void> {
    const names = flags.operands.length ? flags.operands : Object.keys(SUITES);
    const stranger = names.find((name) => !Object.hasOwn(SUITES, name));
    if (stranger) throw usageFailure(`there is no suite "${stranger}"`);
    const options = {
      runs: flags.integer("runs", 1, 1000) ?? 9,
      seed: flags.integer("seed", 0, MAX_SEED) ?? 1,
      baseline: flags.text("baseline"),
      gamePeer: flags.text("game-peer"),
      labPeer: flags.text("lab2a-peer"),
      lostWorlds: flags.text("lost")?.split(",") ?? [],
    };
    const folder = Deno.makeTempDirSync();
    try {
      const bench = new Bench(folder, options, out);
      for (const name of names) await SUITES[name](bench);
    } catch (error) {
      throw new Failure(reasonOf(error));
    } finally {
      Deno.removeSync(folder, { recursive: true });
    }
  },
});
