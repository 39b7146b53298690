/** Times whole processes. */

/** A process to time. */
export interface Job {
  readonly command: readonly string[];
  /** The file on its stdin. */
  readonly input?: string;
  /** Any other is a failure. Default: 0. */
  readonly exitCode?: number;
  /** So slow that one run tells enough. */
  readonly isSlow?: boolean;
}

/** A job's least time (a busy machine only ever adds), its largest peak memory, and what it wrote. */
export interface Measure {
  readonly seconds: number;
  readonly megabytes: number;
  readonly outputBytes: number;
}

/** Times whole processes, with their output going to files in a folder. */
export class Stopwatch {
  readonly stdout: string;
  readonly stderr: string;
  readonly #memory: string;
  /** What the shell and `time` add, which would flatter a ratio of starts. */
  #overhead = 0;

  constructor(folder: string) {
    this.stdout = `${folder}/stdout`;
    this.stderr = `${folder}/stderr`;
    this.#memory = `${folder}/memory`;
    this.#overhead = this.compare([{ command: ["true"] }], 21)[0].seconds;
  }

  /** Runs the jobs in turn, `runs` times, so that drift falls on all alike. */
  compare(jobs: readonly Job[], runs: number): Measure[] {
    const samples = jobs.map((): Measure[] => []);
    for (let run = 0; run < runs; run++) {
      jobs.forEach((job, index) => {
        if (run === 0 || !job.isSlow) samples[index].push(this.once(job));
      });
    }
    return samples.map((measures) => ({
      ...measures.toSorted((a, b) => a.seconds - b.seconds)[0],
      megabytes: Math.max(...measures.map((measure) => measure.megabytes)),
    }));
  }

  once({ command, input = "/dev/null", exitCode = 0 }: Job): Measure {
    const files = [this.stdout, this.stderr, this.#memory];
    // Freeing the last run's output is no part of this one.
    shell('rm -f "$@"', files);
    const start = performance.now();
    const code = shell(
      'exec <"$1" >"$2" 2>"$3"; shift 3; exec time -q -f %M -o "$@"',
      [input, ...files, ...command],
    );
    const seconds = (performance.now() - start) / 1000 - this.#overhead;
    if (code !== exitCode) {
      const cause = Deno.readTextFileSync(this.stderr).slice(-200).trim();
      throw new Error(`${command.join(" ")} failed: ${cause}`);
    }
    return {
      seconds,
      megabytes: Number(Deno.readTextFileSync(this.#memory)) * 1024 / 1e6,
      outputBytes: Deno.statSync(this.stdout).size +
        Deno.statSync(this.stderr).size,
    };
  }
}

function shell(script: string, args: readonly string[]): number {
  const options = { args: ["-c", script, "sh", ...args] };
  return new Deno.Command("sh", options).outputSync().code;
}
