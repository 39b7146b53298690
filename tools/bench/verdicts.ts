/** Times `world check` on worlds that are hard to decide. */
import { type Bench, DENO, ROOT } from "./bench.ts";
import type { Job } from "./measure.ts";
import { levers } from "./rule_worlds.ts";

const SOUND = ["gannet-rock", "counting-house", "tide-mill"];
const LOST = ["pit", "spent-twice-scored", "ten-pebbles"];

export function verdicts(bench: Bench): void {
  const checking = (world: string, exitCode: number): Job => ({
    command: [...DENO, `${ROOT}/bin/world.ts`, "check", world],
    exitCode,
  });
  const kept = (name: string): string => `${ROOT}/testdata/worlds/${name}.txt`;
  const jobs: Record<string, Job> = {};
  for (const name of SOUND) jobs[name] = checking(name, 0);
  jobs["scored-winnable"] = checking(kept("scored-winnable"), 0);
  for (const count of [1000, 10_000]) {
    const file = bench.file(`levers-${count}`, 1, () => levers(count));
    jobs[`${count} rules in one room`] = checking(file, 0);
  }
  for (const name of LOST) jobs[`${name}, lost`] = checking(kept(name), 1);
  for (const file of bench.options.lostWorlds) {
    jobs[`${file.split("/").at(-1)}, lost`] = checking(file, 1);
  }
  bench.table("Checking worlds with rules", jobs);
}
