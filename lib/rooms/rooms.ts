/** The rooms of the lab's file, as a program reads them. */
import { COMPASS, type Compass, placeOf } from "./compass.ts";
import { Pages } from "./pages.ts";
import { RoomTexts } from "./room_texts.ts";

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

/** Rooms as 28 bytes each beside the file's text. A `Room` is made on demand. */
export class PackedRooms implements Rooms {
  readonly texts = new RoomTexts();
  /** A room's number plus one, so that 0 is no exit. */
  readonly #exits = new Pages(COMPASS.length);

  get length(): number {
    return this.texts.length;
  }

  connect(from: number, way: Compass, to: number): void {
    this.#exits.set(from, placeOf(way), to + 1);
  }

  hasExit(from: number, way: Compass): boolean {
    return this.#exits.get(from, placeOf(way)) > 0;
  }

  get(number: number): Room {
    this.texts.check(number);
    const exits: Partial<Record<Compass, number>> = {};
    COMPASS.forEach((way, column) => {
      const to = this.#exits.get(number, column) - 1;
      if (to >= 0) exits[way] = to;
    });
    const description = this.texts.description(number);
    return { title: this.texts.title(number), description, exits };
  }

  *[Symbol.iterator](): Iterator<Room> {
    for (let number = 0; number < this.length; number++) yield this.get(number);
  }
}
