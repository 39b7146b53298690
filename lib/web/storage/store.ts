/** What the page keeps between visits. Whatever goes wrong, play goes on. */
import { range } from "../../text/collections.ts";
import type { Backing } from "./backing.ts";
import type { Guard } from "./shape.ts";
import { TROUBLES } from "./troubles.ts";

export const FORMAT = 3;
export const PREFIX = "parlor:";
const DAMAGED_PREFIX = "parlor-damaged:";

export interface Stored<T> {
  readonly data: T;
  /** When it was written, in milliseconds since 1970. No two writes of it share one. */
  readonly time: number;
  readonly trashed?: boolean;
}

let lastId = 0;

/** An id that sorts after the earlier ones, and that no other tab will choose. */
export function newId(): string {
  lastId = Math.max(lastId + 1, Date.now());
  return lastId.toString(36) +
    crypto.getRandomValues(new Uint16Array(1))[0].toString(36);
}

/** Records by name. What does not fit in the browser's storage waits in memory. */
export class Store {
  readonly #backing: Backing | undefined;
  readonly #warn: (message: string) => void;
  readonly #said = new Set<string>();
  /** What could not be stored, or null for what could not be removed. */
  readonly #unsaved = new Map<string, string | null>();
  /** What was stored under each of those when it began to wait. */
  readonly #bases = new Map<string, string | null | undefined>();
  /** For those of them that go last: the room that they must leave. */
  readonly #margins = new Map<string, number>();
  /** Records that must not be overwritten. */
  readonly #spared = new Set<string>();
  readonly #watchers = new Set<(name: string) => void>();

  /** Called after each change, since `hasUnsaved` may then differ. */
  onChange = (): void => {};

  /** `open` may throw, as `localStorage` does where it is blocked. */
  constructor(open: () => Backing, warn: (message: string) => void) {
    this.#warn = warn;
    try {
      const backing = open();
      backing.getItem(PREFIX);
      this.#backing = backing;
    } catch {
      this.#say("blocked");
    }
  }

  /** Format 1 had no `time`, and its records are otherwise read alike. */
  entry<T>(name: string, isValid: Guard<T>): Stored<T> | undefined {
    const key = PREFIX + name;
    const text = this.#textOf(key);
    if (typeof text !== "string") return undefined;
    const { format = 0, data, time = 0, trashed } = parsed(text);
    if (format > FORMAT) {
      this.#spared.add(key);
      this.#say("newer");
    } else if (format > 0 && isValid(data)) return { data, time, trashed };
    else this.setAside(name);
  }

  read<T>(name: string, isValid: Guard<T>): T | undefined {
    return this.entry(name, isValid)?.data;
  }

  formatOf(name: string): number | undefined {
    const [, digits] =
      /^{"format":(\d+),/.exec(this.#textOf(PREFIX + name) ?? "") ?? [];
    return digits === undefined ? undefined : Number(digits);
  }

  inFormat1(): [name: string, data: unknown][] {
    return this.list("").filter((name) => this.formatOf(name) === 1)
      .map((name) => [name, parsed(this.#textOf(PREFIX + name)!).data]);
  }

  has(name: string): boolean {
    return typeof this.#textOf(PREFIX + name) === "string";
  }

  /** Whether the browser has some version of a record, and not only this tab's memory. */
  isStored(name: string): boolean {
    return typeof this.#backing?.getItem(PREFIX + name) === "string";
  }

  /** Whether closing the page would lose anything. */
  get hasUnsaved(): boolean {
    return [...this.#unsaved.values()].some((text) => text !== null);
  }

  /** False if the record is only in memory. */
  write(
    name: string,
    data: unknown,
    marks: Partial<Stored<never>> = {},
  ): boolean {
    const before = parsed(this.#textOf(PREFIX + name) ?? "").time ?? 0;
    const { time = Math.max(Date.now(), before + 1), trashed } = marks;
    const record = {
      format: FORMAT,
      time,
      trashed: trashed || undefined,
      data,
    };
    this.#put(PREFIX + name, JSON.stringify(record));
    return !this.#unsaved.has(PREFIX + name);
  }

  /** For what must not crowd out other work. It waits in memory until `margin` characters would still be free. */
  writeLast(name: string, data: unknown, margin: number): void {
    this.#margins.set(PREFIX + name, margin);
    this.write(name, data);
  }

  remove(name: string): void {
    this.#put(PREFIX + name, null);
  }

  /** What follows `folder` in each name that starts with it. */
  list(folder: string): string[] {
    const stored = range(this.#backing?.length ?? 0)
      .map((index) => this.#backing?.key(index) ?? "");
    const start = PREFIX + folder;
    return [...new Set([...stored, ...this.#unsaved.keys()])]
      .filter((key) => key.startsWith(start) && this.#unsaved.get(key) !== null)
      .map((key) => key.slice(start.length)).sort();
  }

  /** Until `signal` is aborted, hears of each record that another tab changes. */
  watch(signal: AbortSignal, watcher: (name: string) => void): void {
    if (signal.aborted) return;
    this.#watchers.add(watcher);
    signal.addEventListener("abort", () => this.#watchers.delete(watcher));
  }

  /** Takes the key of a `storage` event. */
  changedElsewhere(key: string | null): void {
    if (!key?.startsWith(PREFIX)) return;
    for (const watcher of [...this.#watchers]) {
      watcher(key.slice(PREFIX.length));
    }
  }

  /** Moves a damaged record to where it can still be mended by hand. */
  setAside(name: string): void {
    const key = PREFIX + name;
    try {
      const text = this.#backing?.getItem(key);
      if (text) this.#backing?.setItem(DAMAGED_PREFIX + name, text);
    } catch {
      this.#spared.add(key);
    }
    this.#put(key, null);
    this.#say("damaged");
  }

  #textOf(key: string): string | null | undefined {
    return this.#unsaved.has(key)
      ? this.#unsaved.get(key)
      : this.#backing?.getItem(key);
  }

  #put(key: string, text: string | null): void {
    if (!this.#unsaved.has(key)) {
      this.#bases.set(key, this.#backing?.getItem(key));
    }
    this.#unsaved.set(key, text);
    // A removal never waits, since it may make room.
    if (text === null) this.#store(key, text);
    // New records go first, since one may be the only copy of what a write replaces.
    // Those with a margin go last, the smallest margin first.
    const rank = ([key]: [string, unknown]): number =>
      this.#margins.has(key)
        ? 2 + this.#margins.get(key)!
        : +!!this.#bases.get(key);
    [...this.#unsaved].sort((a, b) => rank(a) - rank(b))
      .every((waiting) => this.#store(...waiting));
    // The warning has been taken down, so it is needed if storage fills again.
    if (!this.hasUnsaved) {
      this.#said.delete("full");
      this.#said.delete("crowded");
    }
    this.onChange();
  }

  /** False if there was no room. */
  #store(key: string, text: string | null): boolean {
    if (!this.#backing || this.#spared.has(key)) return true;
    try {
      // Another tab may have changed a draft while this waited for room.
      const now = this.#backing.getItem(key);
      const [folder] = /^parlor:\w+-draft\//.exec(key) ?? [];
      if (folder && now && now !== this.#bases.get(key)) {
        this.#backing.setItem(folder + newId(), now);
      }
      this.#bases.set(key, now);
      const margin = " ".repeat(this.#margins.get(key) ?? 0);
      if (text && margin) this.#backing.setItem(key, text + margin);
      if (text === null) this.#backing.removeItem(key);
      else this.#backing.setItem(key, text);
      this.#unsaved.delete(key);
      this.#bases.delete(key);
      this.#margins.delete(key);
      return true;
    } catch {
      this.#say(this.#margins.has(key) ? "crowded" : "full");
      return false;
    }
  }

  #say(trouble: keyof typeof TROUBLES): void {
    if (!this.#said.has(trouble)) this.#warn(TROUBLES[trouble]);
    this.#said.add(trouble);
  }
}

function parsed(text: string): Partial<Stored<unknown>> & { format?: number } {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}
