/** The grader's temporary folder and processes, which never outlive it. */
import { statfsSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname } from "node:path";
import { showPath } from "../../../text/quote.ts";
import { encode } from "../../../text/utf8.ts";
import { Failure, reasonOf } from "../../failure.ts";
import { LIMITS, MEBIBYTE } from "./limits.ts";

const SIGNALS = { SIGHUP: 1, SIGINT: 2, SIGTERM: 15 } as const;
/** An environment variable that every process we start passes on to its own. */
const TAG = "PARLOR_SCRATCH";

/** Removes the folder `$0`, even if a program has made it read-only. */
const REMOVE = `PATH=$PATH:/usr/bin:/bin
rm -rf "$0" || { sleep 0.2; chmod -R u+rwx "$0"; rm -rf "$0"; }`;
/** First kills its arguments and, on Linux, any process that has left its group. */
const CLEAR = `PATH=$PATH:/usr/bin:/bin
kill -s KILL -- "$@"
for file in $(grep -lszxF -- "${TAG}=$0" /proc/[0-9]*/environ); do
  id=\${file#/proc/}; kill -s KILL "\${id%/*}"
done
${REMOVE}`;
/** Each line lists what is running. The input ends only if the grader is killed. */
const GUARD = `while read -r line; do ids=$line; done; set -- $ids\n${CLEAR}`;

export class DiskFull extends Failure {}

export class Scratch implements Disposable {
  readonly folder = makeFolder();
  /** The part of it that every sandbox may read. */
  readonly shared = `${this.folder}/shared`;
  readonly env = { [TAG]: this.folder };
  /** How often the disk has been found full. */
  timesFull = 0;
  /** The ids of running processes. A negative id stands for a process group. */
  readonly #running = new Set<number>();
  readonly #guard = startGuard(this.folder);
  readonly #toGuard = this.#guard.stdin.getWriter();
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

  track(id: number): void {
    this.#running.add(id);
    this.#tellGuard();
  }

  forget(id: number): void {
    this.#running.delete(id);
    this.#tellGuard();
  }

  /** Throws `DiskFull` unless the disk has this much room. */
  requireSpace(mebibytes: number = LIMITS.freeSpace): void {
    if (this.freeMebibytes() >= mebibytes) return;
    this.timesFull++;
    throw new DiskFull(
      `the disk that holds ${showPath(dirname(this.folder))} is full: ` +
        "free some space, or set TMPDIR to another folder",
    );
  }

  isFull(): boolean {
    return this.freeMebibytes() < LIMITS.freeSpace;
  }

  freeMebibytes(): number {
    const { bavail, bsize, files, ffree } = statfsSync(this.folder);
    const hasRoomForFiles = files === 0 || ffree > 100;
    return hasRoomForFiles ? bavail * bsize / MEBIBYTE : 0;
  }

  #tellGuard(): void {
    const line = encode([...this.#running].join(" ") + "\n");
    this.#toGuard.write(line).catch(() => {});
  }

  #clear(): void {
    shell(CLEAR, this.folder, ...[...this.#running].map(String));
    kill(this.#guard.pid);
    this.#toGuard.abort().catch(() => {});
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

/** It is in a session of its own, so that what kills the grader spares it. */
function startGuard(folder: string): Deno.ChildProcess {
  try {
    return new Deno.Command("/bin/sh", {
      args: ["-c", GUARD, folder],
      cwd: "/",
      detached: true,
      stdin: "piped",
      stdout: "null",
      stderr: "null",
    }).spawn();
  } catch (error) {
    Deno.removeSync(folder);
    throw new Failure(`cannot run /bin/sh; install it: ${reasonOf(error)}`);
  }
}

function shell(script: string, ...args: string[]): void {
  new Deno.Command("/bin/sh", { args: ["-c", script, ...args] }).outputSync();
}

export function kill(id: number): void {
  try {
    Deno.kill(id, "SIGKILL");
  } catch {
    // It has ended already.
  }
}

export function remove(folder: string): void {
  try {
    Deno.removeSync(folder, { recursive: true });
  } catch {
    shell(REMOVE, folder);
  }
}
