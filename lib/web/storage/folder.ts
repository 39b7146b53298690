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

  /** An id that is free, and sorts after the earlier ones. */
  newId(): string {
    const ids = this.#store.list(this.#prefix);
    let time = Date.now();
    while (ids.includes(time.toString(36))) time++;
    return time.toString(36);
  }

  add(record: T): string {
    const id = this.newId();
    this.set(id, record);
    return id;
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
