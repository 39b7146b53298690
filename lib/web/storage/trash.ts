/** Keeps whatever is deleted or replaced, so that it can be put back. */
import { Folder } from "./folder.ts";
import {
  isAnything,
  isList,
  isOptional,
  isRecord,
  isString,
  isWhole,
} from "./shape.ts";
import type { Store } from "./store.ts";

/** How many versions of one thing are kept, so that storage doesn't fill up. */
const MOST_VERSIONS = 20;

/** Something of a person's, such as a draft or a game. */
export interface Work {
  readonly label: string;
  /** What tells this version from others. */
  readonly detail?: string;
  /** The address of the screen that shows it. */
  readonly address: string;
  /** The records that it is stored in. The first identifies it. */
  readonly names: readonly string[];
}

export interface TrashItem extends Work {
  /** The data of each of `names`, or null if there was no such record. */
  readonly records: readonly unknown[];
  /** In milliseconds since 1970. */
  readonly time: number;
}

const isTrashItem = isRecord<TrashItem>({
  label: isString,
  detail: isOptional(isString),
  address: (value): value is string => isString(value) && value[0] === "#",
  names: isList(isString),
  records: Array.isArray,
  time: isWhole(0),
});

export class Trash {
  readonly items: Folder<TrashItem>;
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
    this.items = new Folder(store, "trash", isTrashItem);
  }

  /** Moves the work's records to the trash, and returns the id of the item. */
  discard(work: Work): string {
    const store = this.#store;
    const records = work.names.map((name) => store.read(name, isAnything));
    const id = this.add(work, records);
    for (const name of work.names) store.remove(name);
    return id;
  }

  /** Adds an item that holds this data for the work's records. */
  add(work: Work, records: readonly unknown[]): string {
    const id = this.items.add({ ...work, records, time: Date.now() });
    for (const old of this.versionsOf(work.names[0]).slice(0, -MOST_VERSIONS)) {
      this.items.remove(old);
    }
    return id;
  }

  /** Whatever has taken the item's place goes to the trash in its turn. */
  putBack(id: string): Work | undefined {
    const item = this.items.get(id);
    if (!item) return undefined;
    const { names, records } = item;
    this.items.remove(id);
    if (names.some((name) => this.#store.has(name))) {
      const detail = "as it was when you put another version back";
      this.discard({ ...item, detail });
    }
    names.forEach((name, index) => {
      if (records[index] !== null) this.#store.write(name, records[index]);
    });
    return item;
  }

  /** The ids of the items that a record identifies, oldest first. */
  versionsOf(name: string): string[] {
    return this.items.entries()
      .filter(([, { names }]) => names[0] === name)
      .map(([id]) => id);
  }
}
