/** Undoes whatever a run has written in some folders. */
import { lstatSync } from "node:fs";
import { basename } from "node:path";
import { remove } from "./scratch.ts";

export class Snapshot {
  readonly #folders: readonly string[];
  readonly #store: string;
  #state: string;

  /** `store` is a new folder for the copies, which no program can reach. */
  constructor(folders: readonly string[], store: string) {
    this.#folders = folders;
    this.#store = store;
    Deno.mkdirSync(store, { mode: 0o700 });
    for (const folder of folders) copy(folder, store);
    this.#state = this.#describe();
  }

  /** Most runs write nothing, and then it only looks. */
  restore(): void {
    if (this.#describe() === this.#state) return;
    for (const folder of this.#folders) {
      remove(folder);
      copy(`${this.#store}/${basename(folder)}`, folder);
    }
    this.#state = this.#describe();
  }

  #describe(): string {
    try {
      return this.#folders.map(changeTimes).join();
    } catch {
      // What cannot be read counts as changed.
      return crypto.randomUUID();
    }
  }
}

/** No program can set the time of a file's last change of status. */
function changeTimes(path: string): string {
  const info = lstatSync(path, { bigint: true });
  const inner = info.isDirectory() ? [...Deno.readDirSync(path)] : [];
  const times = inner.map(({ name }) => name + changeTimes(`${path}/${name}`));
  return `${info.ctimeNs} ${info.size} ${times}`;
}

function copy(from: string, to: string): void {
  const args = ["-c", 'PATH=$PATH:/usr/bin:/bin; cp -PRp "$0" "$1"', from, to];
  new Deno.Command("/bin/sh", { args }).outputSync();
}
