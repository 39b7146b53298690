import { quote, shorten } from "../text/quote.ts";
import { COMPASS_NAMES, compassOf } from "./compass.ts";
import { noSuchRoom, RoomsError } from "./errors.ts";
import { readRecords } from "./records.ts";
import { type Rooms, RoomTable } from "./table.ts";
import { Words } from "./words.ts";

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
  const rooms = new RoomTable();
  const pending = new PendingExits();
  await readRecords(stream, (title, description, exits) => {
    const room = rooms.add(title.text, description.text);
    readExits(new Words(exits), rooms, room, pending);
  });
  pending.check(rooms.length);
  return rooms;
}

function readExits(
  words: Words,
  rooms: RoomTable,
  room: number,
  pending: PendingExits,
): void {
  for (let word = words.next(); word !== ""; word = words.next()) {
    const way = compassOf(word);
    if (!way) {
      const cause = `expected a direction (n, e, s or w), found ${quote(word)}`;
      throw new RoomsError(words.line, cause, word);
    }
    if (rooms.exit(room, way) !== undefined) {
      const cause = `room ${room} has two exits to the ${COMPASS_NAMES[way]}`;
      throw new RoomsError(words.line, cause);
    }
    const digits = words.next();
    if (!/^\d+$/.test(digits)) {
      const found = digits === "" ? "nothing" : quote(digits);
      const cause = `expected a room number after "${word}", found ${found}`;
      throw new RoomsError(words.line, cause, digits || undefined);
    }
    const to = Number(digits);
    rooms.connect(room, way, to);
    if (to > room) pending.add(to, digits, words.line);
  }
}

/**
 * Exits to rooms that haven't been read yet. The first that proves wrong must
 * lead farther than all before it, so only such exits are remembered.
 */
class PendingExits {
  readonly #targets: number[] = [];
  readonly #lines: number[] = [];
  /** The first target that is too large to keep as a number. */
  #hugeDigits = "";

  add(to: number, digits: string, line: number): void {
    if (to <= (this.#targets.at(-1) ?? 0)) return;
    if (!Number.isSafeInteger(to)) this.#hugeDigits ||= shorten(digits);
    this.#targets.push(to);
    this.#lines.push(line);
  }

  check(count: number): void {
    const first = this.#targets.findIndex((to) => to >= count);
    if (first < 0) return;
    const to = this.#targets[first];
    const digits = Number.isSafeInteger(to) ? String(to) : this.#hugeDigits;
    throw new RoomsError(this.#lines[first], noSuchRoom(digits, count));
  }
}
