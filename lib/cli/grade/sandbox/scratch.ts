/** The grader's temporary folder and processes, which it clears as it ends. */
import { tmpdir } from "node:os";
import { showPath } from "../../../text/quote.ts";
import { Failure, reasonOf } from "../../failure.ts";

const SIGNALS = { SIGHUP: 1, SIGINT: 2, SIGTERM: 15 } as const;
/** An environment variable that every process we start passes on to its own. */
const TAG = "PARLOR_SCRATCH";

export class Scratch implements Disposable {
  readonly folder = makeFolder();
  /** The ids of running processes. A negative id stands for a process group. */
  readonly running = new Set<number>();
  readonly env = { [TAG]: this.folder };
  readonly #stopListening: (() => void)[] = [];

  constructor() {
    const clear = (): void => this.#clear();
    addEventListener("unload", clear);
    this.#stopListening.push(() => removeEventListener("unload", clear));
    for (const [name, number] of Object.entries(SIGNALS)) {
      const signal = name as keyof typeof SIGNALS;
      const exit = (): void => Deno.exit(128 + number);
      Deno.addSignalListener(signal, exit);
      this.#stopListening.push(() => Deno.removeSignalListener(signal, exit));
    }
  }

  [Symbol.dispose](): void {
    this.#clear();
    for (const stop of this.#stopListening) stop();
  }

  #clear(): void {
    this.running.forEach(kill);
    killTagged(`${TAG}=${this.folder}`);
    remove(this.folder);
  }
}

function makeFolder(): string {
  try {
    const folder = Deno.makeTempDirSync({ prefix: "parlor-" });
    return Deno.realPathSync(folder);
  } catch (error) {
    throw new Failure(
      `cannot write in ${showPath(tmpdir())}: ${reasonOf(error)}; ` +
        "set TMPDIR to another folder",
    );
  }
}

export function kill(id: number): void {
  try {
    Deno.kill(id, "SIGKILL");
  } catch {
    // It has ended already.
  }
}

/** Removes a folder, even if a program has made it read-only. */
export function remove(folder: string): void {
  try {
    Deno.removeSync(folder, { recursive: true });
  } catch {
    const args = ["-c", 'chmod -R u+rwx "$0"; rm -rf "$0"', folder];
    new Deno.Command("sh", { args }).outputSync();
  }
}

/** Kills the processes that have left their group. Only Linux can find them. */
function killTagged(tag: string): void {
  if (Deno.build.os !== "linux") return;
  for (const { name } of Deno.readDirSync("/proc")) {
    if (!/^\d+$/.test(name)) continue;
    try {
      const env = Deno.readTextFileSync(`/proc/${name}/environ`).split("\0");
      if (env.includes(tag)) kill(Number(name));
    } catch {
      // It has ended, or is another user's.
    }
  }
}
