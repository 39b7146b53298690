/** Loads the lab's rooms file, in which a third field holds only exits. */
import { quote } from "../text/quote.ts";
import { type Compass, isCompass, type Way } from "./compass.ts";
import { noSuchRoom, RoomsError, twoExits } from "./errors.ts";
import { type ExitVisitor, readExits } from "./exits.ts";
import { readRecords } from "./records.ts";
import { PackedRooms, type Rooms } from "./rooms.ts";
import type { Words } from "./words.ts";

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
  const rooms = new PackedRooms();
  const exits = new LabExits(rooms);
  await readRecords(stream, rooms.texts, (_, words) => readExits(words, exits));
  exits.checkTargets();
  return rooms;
}

/** Connects the last room read, and throws at the first mistake. */
class LabExits implements ExitVisitor {
  readonly #rooms: PackedRooms;
  #farthest = 0;

  constructor(rooms: PackedRooms) {
    this.#rooms = rooms;
  }

  direction(way: Way, words: Words): boolean {
    const room = this.#rooms.length - 1;
    if (!isCompass(way)) return this.other(words);
    if (!this.#rooms.hasExit(room, way)) return true;
    throw this.#mistake(words, twoExits(room, way));
  }

  exit(way: Compass, { number }: Words): void {
    this.#rooms.connect(this.#rooms.length - 1, way, number);
    this.#farthest = Math.max(this.#farthest, number);
  }

  noNumber(way: Way, words: Words): never {
    throw this.#unexpected(words, `a room number after "${way}"`);
  }

  other(words: Words): never {
    throw this.#unexpected(words, "a direction (n, e, s or w)");
  }

  /** Reading the exits again is cheaper than keeping a line for each. */
  checkTargets(): void {
    const { texts, length } = this.#rooms;
    for (let room = 0; this.#farthest >= length; room++) {
      const words = texts.words(room);
      while (words.advance()) {
        if (words.number < length) continue;
        throw this.#mistake(words, noSuchRoom(words.word, length));
      }
    }
  }

  #unexpected(words: Words, what: string): RoomsError {
    const { word } = words;
    const cause = `expected ${what}, found ${word ? quote(word) : "nothing"}`;
    return this.#mistake(words, cause, word || undefined);
  }

  #mistake(words: Words, cause: string, word?: string): RoomsError {
    const line = this.#rooms.texts.source.lineAt(words.offset);
    return new RoomsError(line, cause, word);
  }
}
