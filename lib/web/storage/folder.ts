/** Stored records of one shape, each under an id. */
import type { Guard } from "./shape.ts";
import type { Store } from "./store.ts";

export class Folder<T> {
  readonly #store: Store;
  readonly #prefix: string;
  readonly #isValid: Guard<T>;

  constructor(store: Store, name: string, isValid: Guard<T>) {
    this.#store = store;
    this.#prefix = `${name}/`;
    this.#isValid = isValid;
  }

  /** The name of a record in the store. */
  nameOf(id: string): string {
    return this.#prefix + id;
  }

  ids(): string[] {
    return this.#store.list(this.#prefix);
  }

  get(id: string): T | undefined {
    return this.#store.read(this.nameOf(id), this.#isValid);
  }

  /** False if the record is only in memory. */
  set(id: string, record: T): boolean {
    return this.#store.write(this.nameOf(id), record);
  }

  /** An id that is free, and sorts after the earlier ones. */
  newId(): string {
    const latest = parseInt(this.ids().at(-1) ?? "", 36) + 1;
    const least = Number.isSafeInteger(latest) ? latest : 0;
    return Math.max(least, Date.now()).toString(36);
  }

  add(record: T): string {
    const id = this.newId();
    this.set(id, record);
    return id;
  }

  remove(id: string): void {
    this.#store.remove(this.nameOf(id));
  }

  /** Hears the id of each record that another tab changes. */
  watch(signal: AbortSignal, watcher: (id: string) => void): void {
    this.#store.watch(signal, (name) => {
      if (name.startsWith(this.#prefix)) {
        watcher(name.slice(this.#prefix.length));
      }
    });
  }

  entries(): [id: string, record: T][] {
    return this.ids().flatMap((id) => {
      const record = this.get(id);
      return record === undefined ? [] : [[id, record] as [string, T]];
    });
  }
}
