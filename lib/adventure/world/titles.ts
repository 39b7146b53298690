/** Finds rooms by their titles. */
import { isNearMiss } from "../../text/near_miss.ts";
import { canonical, lowerCased } from "./names.ts";

const MOST_COMPARED = 300;

/** The index is built on first use, since exits by number never need it. */
export class Titles {
  readonly #titles: readonly string[];
  #first: Map<string, number> | undefined;
  /** For the first room with a title, the second room with that title. */
  readonly #second = new Map<number, number>();

  /** It is tried second, so that two titles may differ only in their apostrophes. */
  readonly #withEitherApostrophe = new Map<string, number>();

  constructor(titles: readonly string[]) {
    this.#titles = titles;
  }

  /** The first room with this title. */
  first(title: string): number | undefined {
    const index = this.#first ??= this.#index();
    return index.get(lowerCased(title)) ??
      this.#withEitherApostrophe.get(canonical(title));
  }

  /** A title that differs from this one by a slip. A large world would take too long to search. */
  nearMiss(title: string): string | undefined {
    if (this.#titles.length > MOST_COMPARED) return undefined;
    const typed = lowerCased(title);
    for (const [other, room] of this.#first ??= this.#index()) {
      if (isNearMiss(typed, other)) return this.#titles[room];
    }
  }

  /** The next room with the title of one that `first` gave. */
  twinOf(room: number): number | undefined {
    return this.#second.get(room);
  }

  #index(): Map<string, number> {
    const index = new Map<string, number>();
    for (let room = 0; room < this.#titles.length; room++) {
      const title = lowerCased(this.#titles[room]);
      if (/['’]/.test(title) && !index.has(title)) {
        this.#withEitherApostrophe.set(canonical(title), room);
      }
      const first = index.get(title);
      if (first === undefined) index.set(title, room);
      else if (!this.#second.has(first)) this.#second.set(first, room);
    }
    return index;
  }
}
