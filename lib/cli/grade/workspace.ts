/** The temporary folder and the processes of a run, none of which outlive it. */

const SIGNALS = { SIGHUP: 1, SIGINT: 2, SIGTERM: 15 } as const;
/** Marks every process that is started, and whatever those start. */
const TAG = "PARLOR_WORKSPACE";

export class Workspace implements Disposable {
  readonly folder = Deno.makeTempDirSync({ prefix: "parlor-" });
  /** What is running: processes by their id, and groups by its negative. */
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

export function kill(id: number): void {
  try {
    Deno.kill(id, "SIGKILL");
  } catch {
    // It has ended already.
  }
}

/** Even if a program has taken away the right to write in it. */
export function remove(folder: string): void {
  try {
    Deno.removeSync(folder, { recursive: true });
  } catch {
    const args = ["-c", 'chmod -R u+rwx "$0"; rm -rf "$0"', folder];
    new Deno.Command("sh", { args }).outputSync();
  }
}

/** Finds what has left its process group, where the system has a /proc. */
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
