/** Remembers which files the grader created, since it may replace no others. */
import type { Edit } from "../../../grading/gradebook/gradebook.ts";
import { hashOf } from "../../signed_file.ts";
import { type Content, type Files, readRecord, readTextIn } from "./files.ts";
import { oldHashes } from "./migration.ts";
import { besideOf, LEDGER } from "./names.ts";

interface Entry {
  /** The hash of what we wrote. While the file is being replaced, there are two. */
  readonly ours: readonly string[];
  /** The hash of a person's file, at the time when we wrote ours beside it. */
  readonly passedOver?: string;
}

export class Ledger {
  readonly #files: Files;
  /** By a file's name. A name that ends in `/` is a folder that we made. */
  readonly #entries: Map<string, Entry>;

  constructor(files: Files) {
    this.#files = files;
    this.#entries = new Map(
      readRecord<[string, Entry][]>(files, LEDGER) ??
        oldHashes(files).map(([name, hash]) => [name, { ours: [hash] }]),
    );
    for (const [name, { passedOver }] of this.#entries) {
      if (passedOver) this.#noticeRename(name, passedOver);
    }
  }

  /** The text of a file, if a person has written or changed it. */
  editOf(name: string): Edit | undefined {
    const held = this.#hashOf(name);
    if (held === undefined || this.#isOurs(name, held)) return undefined;
    const { ours = [] } = this.#entries.get(name) ?? {};
    return {
      text: readTextIn(this.#files, name)!.replace(/\r\n?/g, "\n"),
      isOf: (text) => ours.join() === hashOf(text),
    };
  }

  /** A folder that we may fill: the one of this name, unless a person made it. */
  claimFolder(name: string): string {
    if (!this.#files.has(name)) this.#entries.set(`${name}/`, { ours: [] });
    return this.#entries.has(`${name}/`)
      ? name
      : this.claimFolder(besideOf(name));
  }

  /**
   * Makes these the files that are ours, and removes our others. Returns the names
   * that a person's file has, each with the name under which ours went instead.
   */
  publish(wanted: ReadonlyMap<string, Content>): Map<string, string> {
    const places = new Map(
      wanted.entries().map(([name, content]) => [
        name,
        this.#placeFor(name, hashOf(content), wanted),
      ]),
    );
    const folders = wanted.keys().map((name) => name.replace(/\/.*/s, "/"));
    const kept = new Set([...wanted.keys(), ...places.values(), ...folders]);
    // A folder's entry is older than those of its files, and goes after them.
    for (const name of [...this.#entries.keys()].reverse()) {
      if (!kept.has(name)) this.#removeIfOurs(name);
    }
    this.#writeAll(
      wanted.entries().map(([name, content]) => [places.get(name)!, content]),
    );
    return new Map(places.entries().filter(([name, place]) => name !== place));
  }

  /** The name itself, unless a person's file has it and we have something new to say. */
  #placeFor(
    name: string,
    hash: string,
    wanted: ReadonlyMap<string, Content>,
  ): string {
    const held = this.#hashOf(name);
    const { ours = [] } = this.#entries.get(name) ?? {};
    const isFree = !this.#files.has(name) || this.#isOurs(name, held);
    if (isFree || held === hash || ours.join() === hash) return name;
    this.#entries.set(name, { ours, passedOver: held });
    let beside = besideOf(name);
    while (wanted.has(beside)) beside = besideOf(beside);
    return this.#placeFor(beside, hash, wanted);
  }

  /** The ledger is saved first too, so that a full disk can't make a file a stranger. */
  #writeAll(all: Iterable<readonly [string, Content]>): void {
    const writes: [string, Content][] = [];
    for (const [name, content] of all) {
      const [held, hash] = [this.#hashOf(name), hashOf(content)];
      // A person's file stays theirs, even if it now has the bytes that we want.
      if (held !== undefined && !this.#isOurs(name, held)) continue;
      const isChanged = held !== undefined && held !== hash;
      this.#entries.set(name, { ours: isChanged ? [held, hash] : [hash] });
      if (held !== hash) writes.push([name, content]);
    }
    this.#save();
    for (const [name, content] of writes) {
      this.#files.write(name, content);
      this.#entries.set(name, { ours: [hashOf(content)] });
    }
    if (writes.length > 0) this.#save();
  }

  #removeIfOurs(name: string): void {
    if (this.#isOurs(name, this.#hashOf(name))) this.#files.remove(name);
    if (!this.#files.has(name)) this.#entries.delete(name);
  }

  /** If the file beside is gone, and this one has changed, that one has taken its place. */
  #noticeRename(name: string, passedOver: string): void {
    const beside = this.#entries.get(besideOf(name));
    const isRenamed = beside && !this.#files.has(besideOf(name)) &&
      this.#hashOf(name) !== passedOver;
    if (isRenamed) this.#entries.set(name, { ours: beside.ours });
  }

  #isOurs(name: string, held: string | undefined): boolean {
    return this.#entries.get(name)?.ours.includes(held!) ?? false;
  }

  #hashOf(name: string): string | undefined {
    const bytes = this.#files.read(name);
    return bytes && hashOf(bytes);
  }

  #save(): void {
    this.#files.write(LEDGER, JSON.stringify([...this.#entries]));
  }
}
