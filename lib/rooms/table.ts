import { COMPASS, type Compass } from "./compass.ts";

/** One room of a rooms file. */
export interface Room {
  /** Its first field. */
  readonly title: string;
  /** Its second field, with LF line ends. */
  readonly description: string;
  /** The number of the room to which each exit leads. */
  readonly exits: Readonly<Partial<Record<Compass, number>>>;
}

/** The rooms of a file, numbered from 0. */
export interface Rooms extends Iterable<Room> {
  /** How many there are: at least one. */
  readonly length: number;
  /** The room with this number. Any other number is a `RangeError`. */
  get(number: number): Room;
}

const PAGE_ROOMS = 512;
const NO_EXIT = -1;
/** Larger numbers are mistakes, but must not wrap round to `NO_EXIT`. */
const MAX_TARGET = 2 ** 31 - 1;

interface Page {
  /** The titles and descriptions, joined; a list until the page is full. */
  text: string | string[];
  /** Where each of them starts in the text, and where the last one ends. */
  readonly starts: Int32Array;
  readonly exits: Int32Array;
}

/**
 * Rooms packed into pages of one string and two arrays. A room costs 24 bytes
 * beside its text, and the collector has a few thousand objects to trace, not
 * millions.
 */
export class RoomTable implements Rooms {
  readonly #pages: Page[] = [];
  #length = 0;

  get length(): number {
    return this.#length;
  }

  /** Adds a room with no exits, and returns its number. */
  add(title: string, description: string): number {
    const slot = this.#length % PAGE_ROOMS;
    if (slot === 0) {
      this.#pages.push({
        text: [],
        starts: new Int32Array(PAGE_ROOMS * 2 + 1),
        exits: new Int32Array(PAGE_ROOMS * COMPASS.length).fill(NO_EXIT),
      });
    }
    const page = this.#pageOf(this.#length);
    const texts = page.text as string[];
    texts.push(title, description);
    page.starts[slot * 2 + 1] = page.starts[slot * 2] + title.length;
    page.starts[slot * 2 + 2] = page.starts[slot * 2 + 1] + description.length;
    if (slot === PAGE_ROOMS - 1) page.text = texts.join("");
    return this.#length++;
  }

  connect(from: number, way: Compass, to: number): void {
    this.#pageOf(from).exits[exitSlot(from, way)] = Math.min(to, MAX_TARGET);
  }

  exit(from: number, way: Compass): number | undefined {
    const to = this.#pageOf(from).exits[exitSlot(from, way)];
    return to === NO_EXIT ? undefined : to;
  }

  title(number: number): string {
    return this.#text(number, 0);
  }

  description(number: number): string {
    return this.#text(number, 1);
  }

  get(number: number): Room {
    if (!Number.isInteger(number) || number < 0 || number >= this.#length) {
      throw new RangeError(`There is no room ${number}`);
    }
    const exits: Partial<Record<Compass, number>> = {};
    for (const way of COMPASS) {
      const to = this.exit(number, way);
      if (to !== undefined) exits[way] = to;
    }
    const description = this.description(number);
    return { title: this.title(number), description, exits };
  }

  *[Symbol.iterator](): Iterator<Room> {
    for (let number = 0; number < this.#length; number++) {
      yield this.get(number);
    }
  }

  #text(number: number, field: number): string {
    const { text, starts } = this.#pageOf(number);
    const index = number % PAGE_ROOMS * 2 + field;
    if (typeof text !== "string") return text[index];
    return text.slice(starts[index], starts[index + 1]);
  }

  #pageOf(number: number): Page {
    return this.#pages[Math.floor(number / PAGE_ROOMS)];
  }
}

function exitSlot(room: number, way: Compass): number {
  return room % PAGE_ROOMS * COMPASS.length + COMPASS.indexOf(way);
}
