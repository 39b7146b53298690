/**
 * Counts a submission's processes and files while it runs. The system's own
 * limits would not do: they are for one file at a time, and root is above some.
 */
import { statfsSync } from "node:fs";
import { LIMITS, MEBIBYTE, MOST_FILES, MOST_PROCESSES } from "./limits.ts";
import { SetupError } from "./setup_error.ts";

/** Measuring a folder starts a process, so it is done less often than the rest. */
const MEASURE_EVERY_MS = 250;

interface Usage {
  readonly bytes: number;
  readonly files: number;
}

const NOTHING: Usage = { bytes: 0, files: 0 };

export class Watchdog {
  readonly #folder: string;
  readonly #atStart: Usage;
  #latest: Usage;
  #nextMeasure = performance.now() + MEASURE_EVERY_MS;

  private constructor(folder: string, usage: Usage) {
    this.#folder = folder;
    this.#atStart = this.#latest = usage;
  }

  /** What is in the folder already does not count. */
  static async start(folder: string): Promise<Watchdog> {
    return new Watchdog(folder, await measure(folder));
  }

  /** Throws if a limit has been passed. `leader` is the running command, if any. */
  check(leader?: number): void {
    const processes = leader === undefined ? [] : processesOf(leader);
    if (processes.length > MOST_PROCESSES) {
      const reason = `it had over ${MOST_PROCESSES} at once`;
      throw new SetupError("starts too many processes", reason);
    }
    this.#measureSoon();
    const tmp = ownTmpOf(processes.at(-1));
    const added = (what: keyof Usage): number =>
      this.#latest[what] - this.#atStart[what] + tmp[what];
    if (added("bytes") > LIMITS.written * MEBIBYTE) {
      const reason = `its files came to over ${LIMITS.written} MiB`;
      throw new SetupError("writes too much", reason);
    }
    if (added("files") > MOST_FILES) {
      const reason = `it made over ${MOST_FILES} files`;
      throw new SetupError("writes too much", reason);
    }
  }

  async #measureSoon(): Promise<void> {
    if (performance.now() < this.#nextMeasure) return;
    this.#nextMeasure = Infinity;
    this.#latest = await measure(this.#folder).catch(() => this.#latest);
    this.#nextMeasure = performance.now() + MEASURE_EVERY_MS;
  }
}

/** `du` prints a line for each file, and ends with the kibibytes of the whole. */
async function measure(folder: string): Promise<Usage> {
  const args = ["-c", 'PATH=$PATH:/usr/bin:/bin; exec du -ak "$0"', folder];
  const { stdout } = await new Deno.Command("/bin/sh", { args }).output();
  const lines = new TextDecoder().decode(stdout).trimEnd().split("\n");
  return { bytes: 1024 * (parseInt(lines.at(-1)!) || 0), files: lines.length };
}

/** A command's processes. The search stops once they are too many. */
function processesOf(leader: number): number[] {
  if (Deno.build.os !== "linux") {
    const args = ["-g", `${leader}`];
    const { stdout } = new Deno.Command("pgrep", { args }).outputSync();
    return numbersIn(new TextDecoder().decode(stdout));
  }
  const found = [leader];
  // Processes are added as they are read.
  for (const id of found) {
    if (found.length > MOST_PROCESSES) break;
    found.push(...childrenOf(id));
  }
  return found;
}

function childrenOf(id: number): number[] {
  try {
    return [...Deno.readDirSync(`/proc/${id}/task`)].flatMap(({ name }) =>
      numbersIn(Deno.readTextFileSync(`/proc/${id}/task/${name}/children`))
    );
  } catch {
    // It has just ended.
    return [];
  }
}

function numbersIn(text: string): number[] {
  return text.match(/\d+/g)?.map(Number) ?? [];
}

/** What is in a process's /tmp, if that is a sandbox's own, which lies in memory. */
function ownTmpOf(id: number | undefined): Usage {
  if (id === undefined) return NOTHING;
  try {
    const root = `/proc/${id}/root/`;
    if (Deno.statSync(root).dev === Deno.statSync("/").dev) return NOTHING;
    const { blocks, bfree, bsize, files, ffree } = statfsSync(`${root}tmp`);
    return { bytes: (blocks - bfree) * bsize, files: files - ffree };
  } catch {
    // It has just ended, or this system has no /proc.
    return NOTHING;
  }
}
