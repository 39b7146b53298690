/** The three fields of every room of a file. */
import { Pages } from "./pages.ts";
import { Source } from "./source.ts";
import { Words } from "./words.ts";

const TITLE = 0;
const DESCRIPTION = 1;
const THIRD = 2;

/**
 * A room is the offsets of its three tildes in the file's text. A string is
 * made only when asked for, so loading makes none.
 */
export class RoomTexts {
  readonly source: Source = new Source();
  readonly #ends = new Pages(3);
  #length = 0;

  get length(): number {
    return this.#length;
  }

  /** Adds a room by the ends of its fields, and returns its number. */
  add(titleEnd: number, descriptionEnd: number, thirdEnd: number): number {
    const room = this.#length++;
    this.#ends.set(room, TITLE, titleEnd);
    this.#ends.set(room, DESCRIPTION, descriptionEnd);
    this.#ends.set(room, THIRD, thirdEnd);
    return room;
  }

  title(room: number): string {
    return this.source.slice(...this.#span(room, TITLE)).trim();
  }

  description(room: number): string {
    return this.source.slice(...this.#span(room, DESCRIPTION)).trim();
  }

  /** The length of the title before it is trimmed. */
  titleSpan(room: number): number {
    const [from, to] = this.#span(room, TITLE);
    return to - from;
  }

  /** The line on which the room's title stands. */
  line(room: number): number {
    return this.source.lineOfText(...this.#span(room, TITLE));
  }

  /** The words of the third field. */
  words(room: number): Words {
    const [from, to] = this.#span(room, THIRD);
    return new Words(this.source.slice(from, to), from, from, to);
  }

  /** Throws unless there is a room with this number. */
  check(room: number): void {
    if (Number.isInteger(room) && room >= 0 && room < this.#length) return;
    throw new RangeError(`There is no room ${room}`);
  }

  #span(room: number, field: number): [from: number, to: number] {
    const to = this.#ends.get(room, field);
    if (field !== TITLE) return [this.#ends.get(room, field - 1) + 1, to];
    return [room === 0 ? 0 : this.#ends.get(room - 1, THIRD) + 1, to];
  }
}
