/** Stored records of one shape, each under an id. A record in the trash only has a mark. */
import type { Guard } from "./shape.ts";
import { newId, type Store, type Stored } from "./store.ts";

export class Folder<T> {
  readonly #store: Store;
  readonly #prefix: string;
  readonly #isValid: Guard<T>;

  constructor(store: Store, name: string, isValid: Guard<T>) {
    this.#store = store;
    this.#prefix = `${name}/`;
    this.#isValid = isValid;
  }

  /** A record, whether or not it is in the trash. */
  entry(id: string): Stored<T> | undefined {
    return this.#store.entry(this.#prefix + id, this.#isValid);
  }

  get(id: string): T | undefined {
    const stored = this.entry(id);
    return stored?.trashed ? undefined : stored?.data;
  }

  set(id: string, record: T, trashed?: boolean): void {
    this.#store.write(this.#prefix + id, record, { trashed });
  }

  add(record: T): string {
    const id = newId();
    this.set(id, record);
    return id;
  }

  /** Puts a record in the trash, or takes it out. */
  mark(id: string, trashed: boolean): void {
    const stored = this.entry(id);
    if (stored) this.set(id, stored.data, trashed);
  }

  /** Hears the id of each record that another tab changes. */
  watch(signal: AbortSignal, watcher: (id: string) => void): void {
    this.#store.watch(signal, (name) => {
      if (name.startsWith(this.#prefix)) {
        watcher(name.slice(this.#prefix.length));
      }
    });
  }

  /** Those that are not in the trash, or else those that are. */
  entries(trashed = false): [id: string, record: T, time: number][] {
    return this.#store.list(this.#prefix).flatMap((id) => {
      const stored = this.entry(id);
      const isWanted = stored && (stored.trashed ?? false) === trashed;
      return isWanted ? [[id, stored.data, stored.time]] : [];
    });
  }
}
