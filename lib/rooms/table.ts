import { COMPASS, type Compass } from "./compass.ts";
import { Source } from "./source.ts";
import { Words } from "./words.ts";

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

// A room's record: the offsets of its three tildes, then its four exits.
const TITLE = 0;
const DESCRIPTION = 1;
const THIRD = 2;
const EXITS = 3;
const RECORD = 7;
const PAGE_BITS = 12;
const PAGE_ROOMS = 1 << PAGE_BITS;
const IN_PAGE = PAGE_ROOMS - 1;
const NO_EXIT = -1;

/**
 * Rooms as 28 bytes each beside the file's text. A `Room` is made only when
 * asked for, so the collector never has millions of objects to trace.
 */
export class RoomTable implements Rooms {
  readonly source = new Source();
  readonly #pages: Int32Array[] = [];
  #length = 0;

  get length(): number {
    return this.#length;
  }

  /** Adds a room by the ends of its fields, and returns its number. */
  add(titleEnd: number, descriptionEnd: number, thirdEnd: number): number {
    const room = this.#length++;
    if ((room & IN_PAGE) === 0) {
      this.#pages.push(new Int32Array(PAGE_ROOMS * RECORD).fill(NO_EXIT));
    }
    this.#write(room, TITLE, titleEnd);
    this.#write(room, DESCRIPTION, descriptionEnd);
    this.#write(room, THIRD, thirdEnd);
    return room;
  }

  connect(from: number, way: Compass, to: number): void {
    this.#write(from, exitSlot(way), to);
  }

  exit(from: number, way: Compass): number | undefined {
    const to = this.#read(from, exitSlot(way));
    return to === NO_EXIT ? undefined : to;
  }

  title(room: number): string {
    return this.source.slice(...this.#span(room, TITLE)).trim();
  }

  description(room: number): string {
    return this.source.slice(...this.#span(room, DESCRIPTION)).trim();
  }

  /** The line on which the room's title stands. */
  line(room: number): number {
    return this.source.lineOfText(...this.#span(room, TITLE));
  }

  /** The third field, untrimmed, and the line on which it starts. */
  thirdField(room: number): { text: string; line: number } {
    const [from, to] = this.#span(room, THIRD);
    return {
      text: this.source.slice(from, to),
      line: this.source.lineAt(from),
    };
  }

  /** The words of the third field. */
  words(room: number): Words {
    const [from, to] = this.#span(room, THIRD);
    return new Words(this.source.slice(from, to), from, from, to);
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

  #span(room: number, field: number): [from: number, to: number] {
    const to = this.#read(room, field);
    if (field !== TITLE) return [this.#read(room, field - 1) + 1, to];
    return [room === 0 ? 0 : this.#read(room - 1, THIRD) + 1, to];
  }

  #read(room: number, slot: number): number {
    return this.#pages[room >> PAGE_BITS][(room & IN_PAGE) * RECORD + slot];
  }

  #write(room: number, slot: number, value: number): void {
    this.#pages[room >> PAGE_BITS][(room & IN_PAGE) * RECORD + slot] = value;
  }
}

function exitSlot(way: Compass): number {
  return EXITS + (way === "n" ? 0 : way === "e" ? 1 : way === "s" ? 2 : 3);
}
