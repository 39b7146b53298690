/** What the benchmark's suites share. */
import { Random } from "../../lib/game/random.ts";
import type { Output } from "../../lib/cli/output.ts";
import { type Job, Stopwatch } from "./measure.ts";
import { writeLines } from "./workloads.ts";

export const ROOT = `${import.meta.dirname}/../..`;
export const DENO = [Deno.execPath(), "run", "-R"];

interface BenchOptions {
  runs: number;
  seed: number;
  /** Another checkout of Parlor. */
  baseline?: string;
  gamePeer?: string;
  labPeer?: string;
  /** Files of worlds that can't be won. */
  lostWorlds: string[];
}

/** What the suites share: a scratch folder, a stopwatch and the report. */
export class Bench {
  readonly stopwatch: Stopwatch;
  readonly #out: Output;

  constructor(
    readonly folder: string,
    readonly options: BenchOptions,
    out: Output,
  ) {
    this.stopwatch = new Stopwatch(folder);
    this.#out = out;
  }

  /** Writes a workload of `count` lines from the seed. */
  file(
    name: string,
    count: number,
    line: (random: Random, index: number) => string,
  ): string {
    const random = new Random(this.options.seed);
    return writeLines(`${this.folder}/${name}`, count, (i) => line(random, i));
  }

  /** A job for one of our scripts, and one for the baseline's, if there is one. */
  beside(
    name: string,
    script: string,
    args: string[],
    input?: string,
  ): Record<string, Job | undefined> {
    const { baseline } = this.options;
    const job = (root: string): Job => ({
      command: [...DENO, `${root}/${script}`, ...args],
      input,
    });
    return {
      [name]: job(ROOT),
      [`${name}, baseline`]: baseline ? job(baseline) : undefined,
    };
  }

  /** Prints a row for each job, with its time as a ratio of the first's. */
  table(
    title: string,
    jobs: Record<string, Job | undefined>,
    runs = this.options.runs,
  ): void {
    const rows = Object.entries(jobs).filter(([, job]) => job);
    const measures = this.stopwatch.compare(rows.map(([, job]) => job!), runs);
    this.say(`\n${title}`);
    measures.forEach(({ seconds, megabytes, outputBytes }, row) =>
      this.say([
        `  ${rows[row][0].padEnd(28)}`,
        `${seconds.toFixed(3).padStart(8)} s`,
        `${(seconds / measures[0].seconds).toFixed(2).padStart(8)} x`,
        `${megabytes.toFixed(0).padStart(6)} MB peak`,
        `${(outputBytes / 1e6).toFixed(1).padStart(8)} MB written`,
      ].join(""))
    );
    measures.forEach((theirs, row) => {
      if (!rows[row][0].endsWith(", baseline")) return;
      const ratio = (of: "seconds" | "megabytes"): string =>
        (measures[row - 1][of] / theirs[of]).toFixed(2);
      this.say(
        `  ${rows[row - 1][0]}: ${ratio("seconds")} of the baseline's time, ${
          ratio("megabytes")
        } of its memory`,
      );
    });
  }

  say(line: string): void {
    this.#out.line(line);
    this.#out.flush();
  }
}
