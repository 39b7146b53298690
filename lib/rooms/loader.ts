import { quote } from "../text/quote.ts";
import { noSuchRoom, RoomsError, twoExits } from "./errors.ts";
import { readRecords, type RoomsFile } from "./records.ts";
import { type Rooms, RoomTable } from "./table.ts";
import { NO_NUMBER, type Words } from "./words.ts";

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
export function loadRooms(
  stream: ReadableStream<Uint8Array>,
): Promise<Rooms> {
  return readRooms(stream);
}

/** {@linkcode loadRooms}, for the programs. */
export async function readRooms(file: RoomsFile): Promise<Rooms> {
  const rooms = new RoomTable();
  let farthest = 0;
  await readRecords(file, rooms, (room, words) => {
    farthest = Math.max(farthest, readExits(rooms, room, words));
  });
  if (farthest >= rooms.length) throw firstExitToNowhere(rooms);
  return rooms;
}

/** Returns the highest room number among the exits. */
function readExits(rooms: RoomTable, room: number, words: Words): number {
  let farthest = 0;
  while (words.advance()) {
    const { way } = words;
    if (!way) throw unexpected(rooms, words, "a direction (n, e, s or w)");
    if (rooms.exit(room, way) !== undefined) {
      throw mistake(rooms, words, twoExits(room, way));
    }
    words.advance();
    if (words.number === NO_NUMBER) {
      throw unexpected(rooms, words, `a room number after "${way}"`);
    }
    rooms.connect(room, way, words.number);
    farthest = Math.max(farthest, words.number);
  }
  return farthest;
}

/** Reading the exits again is cheaper than keeping a line for each. */
function firstExitToNowhere(rooms: RoomTable): RoomsError {
  for (let room = 0;; room++) {
    const words = rooms.words(room);
    while (words.advance()) {
      if (words.number >= rooms.length) {
        return mistake(rooms, words, noSuchRoom(words.word, rooms.length));
      }
    }
  }
}

function unexpected(rooms: RoomTable, words: Words, what: string): RoomsError {
  const { word } = words;
  const cause = `expected ${what}, found ${word ? quote(word) : "nothing"}`;
  return mistake(rooms, words, cause, word || undefined);
}

function mistake(
  rooms: RoomTable,
  words: Words,
  cause: string,
  word?: string,
): RoomsError {
  return new RoomsError(rooms.source.lineAt(words.offset), cause, word);
}
