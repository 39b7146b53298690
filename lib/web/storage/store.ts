/** What the page keeps between visits. Whatever goes wrong, play goes on. */
import { range } from "../../text/collections.ts";
import type { Guard } from "./shape.ts";

const FORMAT = 1;
const PREFIX = "parlor:";
const DAMAGED_PREFIX = "parlor-damaged:";

const UNTIL_CLOSED = "Play goes on, but only until you close or reload this " +
  "page: download what you want to keep.";
const TROUBLES = {
  blocked: `This browser blocks storage. ${UNTIL_CLOSED}`,
  full: `This browser's storage is full. ${UNTIL_CLOSED} ` +
    "Emptying the trash may make room.",
  newer: `A newer Parlor stored this, so it is left alone. ${UNTIL_CLOSED}`,
  damaged: "Something that Parlor had stored was damaged. " +
    "It has been set aside, and that part starts afresh.",
};

/** As much of `localStorage` as is used. */
export type Backing = Pick<
  Storage,
  "getItem" | "setItem" | "removeItem" | "key" | "length"
>;

/** Records by name, each stored as `{"format": 1, "data": ...}`. */
export class Store {
  readonly #backing: Backing | undefined;
  readonly #warn: (message: string) => void;
  readonly #said = new Set<string>();
  /** What could not be stored, or null for what could not be removed. */
  readonly #unsaved = new Map<string, string | null>();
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

  read<T>(name: string, isValid: Guard<T>): T | undefined {
    const key = PREFIX + name;
    const text = this.#textOf(key);
    if (typeof text !== "string") return undefined;
    const { format, data } = parsed(text);
    if (format === FORMAT && isValid(data)) return data;
    if (typeof format === "number" && format > FORMAT) {
      this.#spared.add(key);
      this.#say("newer");
    } else this.#setAside(name);
  }

  has(name: string): boolean {
    return typeof this.#textOf(PREFIX + name) === "string";
  }

  /** Whether closing the page would lose anything. */
  get hasUnsaved(): boolean {
    return [...this.#unsaved.values()].some((text) => text !== null);
  }

  /** False if the record is only in memory. */
  write(name: string, data: unknown): boolean {
    this.#put(PREFIX + name, JSON.stringify({ format: FORMAT, data }));
    return !this.#unsaved.has(PREFIX + name);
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
  #setAside(name: string): void {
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
    this.#unsaved.set(key, text);
    this.#store(key, text);
    // That may have made room for what didn't fit before.
    if (!this.#unsaved.has(key)) {
      for (const waiting of this.#unsaved) this.#store(...waiting);
    }
    // The warning has been taken down, so it is needed if storage fills again.
    if (!this.hasUnsaved) this.#said.delete("full");
    this.onChange();
  }

  #store(key: string, text: string | null): void {
    if (!this.#backing || this.#spared.has(key)) return;
    try {
      if (text === null) this.#backing.removeItem(key);
      else this.#backing.setItem(key, text);
      this.#unsaved.delete(key);
    } catch {
      this.#say("full");
    }
  }

  #say(trouble: keyof typeof TROUBLES): void {
    if (!this.#said.has(trouble)) this.#warn(TROUBLES[trouble]);
    this.#said.add(trouble);
  }
}

function parsed(text: string): { format?: unknown; data?: unknown } {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}
