/** The games that `save NAME` has stored for one world. */
import { list } from "../../text/english.ts";
import { quote, shorten } from "../../text/quote.ts";
import type { Folder } from "../storage/folder.ts";
import type { Store } from "../storage/store.ts";
import type { Trash, Work } from "../storage/trash.ts";
import { saveRecords } from "./records.ts";

const USUAL_NAME = "quick";
const LONGEST_NAME = 80;

export class NamedSaves {
  readonly #saves: Folder<string>;
  readonly #trash: Trash;
  readonly #game: Work;

  /** `game` is the game in progress, which is stored under `id`. */
  constructor(store: Store, trash: Trash, id: string, game: Work) {
    this.#saves = saveRecords(store, id);
    this.#trash = trash;
    this.#game = game;
  }

  /** The name that a save goes by. Case and full stops at its end don't matter. */
  nameFor(typed: string): string {
    const name = shorten(withoutStops(typed), LONGEST_NAME) || USUAL_NAME;
    const names = this.#saves.ids();
    const isAlike = (other: string): boolean =>
      withoutStops(other).toLowerCase() === withoutStops(name).toLowerCase();
    return names.includes(typed) ? typed : names.find(isAlike) ?? name;
  }

  get(name: string): string | undefined {
    return this.#saves.get(name);
  }

  /** Stores a save, and returns what to tell the player. */
  set(name: string, save: string): string {
    const older = this.#saves.get(name);
    const replaces = older !== undefined && older !== save;
    if (replaces) {
      const label = `${this.#game.label}, saved as ${quote(name)}`;
      const names = [this.#saves.nameOf(name)];
      this.#trash.discard({ ...this.#game, label, names });
    }
    if (!this.#saves.set(name, save)) {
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
    const others = this.#saves.ids().map((other) => quote(other));
    const known = others.length > 0 ? `, only ${list(others, "and")}` : "";
    return `This browser has no save called ${quote(name)}${known}. ` +
      "For a file, use Open save.";
  }
}

function withoutStops(name: string): string {
  return name.replace(/[.\s]+$/, "");
}
