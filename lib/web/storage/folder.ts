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

  get(id: string): T | undefined {
    return this.#store.read(this.#prefix + id, this.#isValid);
  }

  /** False if the record is only in memory. */
  set(id: string, record: T): boolean {
    return this.#store.write(this.#prefix + id, record);
  }

  /** Keeps a record under a new id, which sorts after the earlier ones. */
  add(record: T): string {
    const ids = this.#store.list(this.#prefix);
    let time = Date.now();
    while (ids.includes(time.toString(36))) time++;
    this.set(time.toString(36), record);
    return time.toString(36);
  }

  remove(id: string): void {
    this.#store.remove(this.#prefix + id);
  }

  setAside(id: string): void {
    this.#store.setAside(this.#prefix + id);
  }

  entries(): [id: string, record: T][] {
    return this.#store.list(this.#prefix).flatMap((id) => {
      const record = this.get(id);
      return record === undefined ? [] : [[id, record] as [string, T]];
    });
  }
}
