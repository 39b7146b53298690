/** What the benchmark's suites share. */
import { Random } from "../../lib/game/random.ts";
import type { Output } from "../../lib/text/output.ts";
import { type Job, type Measure, Stopwatch } from "./measure.ts";
import { writeLines } from "./workloads.ts";

interface BenchOptions {
  runs: number;
  seed: number;
  gamePeer?: string;
  labPeer?: string;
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

  /** Prints a row for each job, with its time as a ratio of the first's. */
  table(
    title: string,
    jobs: Record<string, Job | undefined>,
    runs = this.options.runs,
  ): Measure[] {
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
    return measures;
  }

  say(line: string): void {
    this.#out.line(line);
    this.#out.flush();
  }
}
