/** Runs several submissions at once, so that none can spoil the run of another. */
import type { Examined } from "../../grading/gradebook/findings.ts";
import { range } from "../../text/collections.ts";
import type { Output } from "../output.ts";
import { Progress } from "./progress.ts";
import { DiskFull, type Scratch } from "./sandbox/scratch.ts";

export interface Task {
  readonly name: string;
  /** `folder` is a name in the scratch folder that no other task has. */
  examine(folder: string): Promise<Examined>;
  /** What to keep instead, if it fills the disk by itself. */
  failed(cause: string, reason: string): Examined;
  keep(examined: Examined): void;
}

/** `screen` shows the progress. */
export async function examineClass(
  tasks: readonly Task[],
  scratch: Scratch,
  screen?: Output,
): Promise<void> {
  using progress = new Progress(tasks.length, screen);
  const crowdedOut: Task[] = [];
  // The workers share this iterator. `drop` makes it end for all if one fails.
  const waiting = tasks.entries().drop(0);
  async function work(): Promise<void> {
    for (const [at, task] of waiting) {
      progress.begin(task.name);
      if (!await hadRoom(task, `${at}`, scratch)) crowdedOut.push(task);
      progress.finish(task.name);
    }
  }
  // There are two for each core, since a run spends much of its time waiting.
  const workers = range(2 * navigator.hardwareConcurrency).map(work);
  // All must have stopped before a failure clears the scratch folder.
  await Promise.allSettled(workers);
  await Promise.all(workers);
  for (const task of crowdedOut) task.keep(await examineAlone(task, scratch));
}

/** Keeps nothing if the disk was full at any time, since anyone may be to blame. */
async function hadRoom(
  task: Task,
  folder: string,
  scratch: Scratch,
): Promise<boolean> {
  const before = scratch.timesFull;
  try {
    const examined = await task.examine(folder);
    if (scratch.timesFull > before) return false;
    task.keep(examined);
    return true;
  } catch (error) {
    if (scratch.timesFull === before && !scratch.isFull()) throw error;
    return false;
  }
}

async function examineAlone(task: Task, scratch: Scratch): Promise<Examined> {
  scratch.requireSpace();
  const room = Math.round(scratch.freeMebibytes());
  try {
    return await task.examine("alone");
  } catch (error) {
    if (!(error instanceof DiskFull)) throw error;
    return task.failed("fills the disk", `there were ${room} MiB free`);
  }
}
