/** Loads the lab's rooms file: a title, a description and exits for each room. */
import { quote } from "../text/quote.ts";
import { COMPASS, type Compass, isCompass, wayOf } from "./compass.ts";
import { checkRoomNumber, noSuchRoom, RoomsError, twoExits } from "./errors.ts";
import { countLineEnds, fieldsOf, RoomSplitter } from "./splitter.ts";
import { readInto } from "./stream.ts";
import { wholeNumber, Words } from "./words.ts";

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
  /** How many rooms there are, which is at least one. */
  readonly length: number;
  /** The room with this number. Any other number is a `RangeError`. */
  get(number: number): Room;
}

const NO_EXIT = -1;

/**
 * Loads a rooms file. How the bytes are cut into chunks makes no difference.
 * A mistake in the file rejects with a {@linkcode RoomsError}.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { loadRooms } from "@parlor/parlor";
 *
 * const file = new Blob(["Cellar ~ Cold air. ~ w 1 ~ Yard ~ Rain. ~ e 0 ~"]);
 * const rooms = await loadRooms(file.stream());
 * assertEquals(rooms.length, 2);
 * assertEquals(rooms.get(1), {
 *   title: "Yard",
 *   description: "Rain.",
 *   exits: { e: 0 },
 * });
 * ```
 */
export async function loadRooms(
  stream: ReadableStream<Uint8Array>,
): Promise<Rooms> {
  let highest = 0;
  const splitter: RoomSplitter = new RoomSplitter((_, field) => {
    const [north, east, south, west] = parseExits(field, splitter);
    highest = Math.max(highest, north, east, south, west);
  });
  await readInto(splitter, stream);
  const { length } = splitter.rooms;
  function* all(): Generator<Room> {
    for (let number = 0; number < length; number++) {
      yield recordOf(splitter, number);
    }
  }
  // An exit leads past the last room. Reading each room again throws at its line.
  for (let room = 0; highest >= length && room < length; room++) {
    recordOf(splitter, room);
  }
  // A room stays one string until it is wanted, since a record is far larger.
  const records = new Array<Room | undefined>(length);
  function get(number: number): Room {
    checkRoomNumber(number, length);
    return records[number] ??= recordOf(splitter, number);
  }
  return { length, get, [Symbol.iterator]: all };
}

function recordOf(splitter: RoomSplitter, room: number): Room {
  const [title, description, third] = fieldsOf(splitter.rooms[room]);
  const exits: Partial<Record<Compass, number>> = {};
  parseExits(third, splitter, room, splitter.rooms.length).forEach((to, at) => {
    if (to !== NO_EXIT) exits[COMPASS[at]] = to;
  });
  return { title: title.trim(), description: description.trim(), exits };
}

/**
 * exits = { DIRECTION NUMBER }
 *
 * Returns four room numbers, for north, east, south and west. `count` is how many
 * rooms the file has, once that is known.
 */
function parseExits(
  field: string,
  splitter: RoomSplitter,
  room = splitter.rooms.length - 1,
  count?: number,
): number[] {
  const targets = [NO_EXIT, NO_EXIT, NO_EXIT, NO_EXIT];
  const words = new Words(field);
  const mistake = (cause: string, word?: string): RoomsError => {
    // It counts back from the room's end, over the words that are still unread.
    const line = splitter.lineOf(room + 1) - countLineEnds(words.rest);
    return new RoomsError(line, cause, word);
  };
  for (let word; (word = words.next()) !== "";) {
    const way = isCompass(word) ? word : wayOf(word);
    if (!isCompass(way)) {
      throw mistake(expected("a direction (n, e, s or w)", word), word);
    }
    const index = COMPASS.indexOf(way);
    if (targets[index] !== NO_EXIT) throw mistake(twoExits(room, way));
    const number = words.next();
    const to = wholeNumber(number);
    if (to === undefined) {
      const cause = expected(`a room number after "${way}"`, number);
      throw mistake(cause, number || undefined);
    }
    if (count && to >= count) throw mistake(noSuchRoom(number, count));
    targets[index] = to;
  }
  return targets;
}

function expected(what: string, found: string): string {
  return `expected ${what}, found ${found ? quote(found) : "nothing"}`;
}
