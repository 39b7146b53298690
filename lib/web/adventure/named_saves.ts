/** The games that `save NAME` has stored for one world. It can also restore those of an exact copy. */
import { list } from "../../text/english.ts";
import { quote, shorten } from "../../text/quote.ts";
import type { Store } from "../storage/store.ts";
import {
  allSaves,
  type SaveRecord,
  type SaveSlot,
  savesOf,
} from "./records.ts";

const USUAL_NAME = "quick";
const LONGEST_NAME = 80;

export class NamedSaves {
  readonly #store: Store;
  readonly #id: string;
  readonly #fingerprint: string;

  constructor(store: Store, id: string, fingerprint: string) {
    this.#store = store;
    this.#id = id;
    this.#fingerprint = fingerprint;
  }

  /** The name that a save goes by. Case and full stops at its end don't matter. */
  nameFor(typed: string): string {
    const name = shorten(withoutStops(typed), LONGEST_NAME) || USUAL_NAME;
    const names = this.#names();
    if (names.includes(typed)) return typed;
    return names.find((other) => isSameName(other, name)) ?? name;
  }

  get(name: string): string | undefined {
    return this.#slots().find((slot) => slot.name === name)?.series.data?.save;
  }

  /** Stores a save, and returns what to tell the player. */
  set(name: string, record: SaveRecord): string {
    const saves = savesOf(this.#store, this.#id, name);
    const replaces = saves.data !== undefined &&
      saves.data.save !== record.save;
    if (!(replaces ? saves.begin(record) : saves.update(record))) {
      return `This browser can't store ${quote(name)}, so it lasts only ` +
        "until you close or reload the page. To keep it, use Download save.";
    }
    return `Saved in this browser as ${quote(name)}. ` +
      (replaces
        ? "The older save is in the trash."
        : "For a file, use Download save.");
  }

  /** What to tell a player who asks for a save that isn't there. */
  missingText(name: string): string {
    const others = this.#names().map((other) => quote(other));
    const known = others.length > 0 ? `, only ${list(others, "and")}` : "";
    return `This world has no save called ${quote(name)}${known}. ` +
      "For a file, use Open save.";
  }

  /** This world's own come first. */
  #slots(): SaveSlot[] {
    const all = allSaves(this.#store);
    return [
      ...all.filter(({ owner, series }) => owner === this.#id && series.data),
      ...all.filter(({ series }) =>
        series.data?.save.includes(this.#fingerprint)
      ),
    ];
  }

  #names(): string[] {
    return [...new Set(this.#slots().map(({ name }) => name))];
  }
}

function isSameName(a: string, b: string): boolean {
  return withoutStops(a).toLowerCase() === withoutStops(b).toLowerCase();
}

function withoutStops(name: string): string {
  return name.replace(/[.\s]+$/, "");
}
