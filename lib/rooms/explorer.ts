/** The lab's one-player MUD, as an engine. */
import { type Compass, isCompass, wayOf } from "./compass.ts";
import type { Room, Rooms } from "./loader.ts";
import { Words } from "./words.ts";

/** The longest word that can be a run of commands. */
export const MAX_WORD = 64 * 1024;

/** What one command did. */
export type ExplorerOutcome =
  | { readonly kind: "moved"; readonly way: Compass }
  | { readonly kind: "blocked"; readonly way: Compass }
  | { readonly kind: "looked"; readonly room: Room }
  | { readonly kind: "unknown"; readonly word: string }
  | { readonly kind: "quit" };

const RUN_OF_COMMANDS = /^[neswlq]+$/i;

/**
 * A walk through a rooms file, from room 0.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { Explorer, loadRooms } from "@parlor/parlor";
 *
 * const file = new Blob(["Cellar ~ Cold air. ~ w 1 ~ Yard ~ Rain. ~ e 0 ~"]);
 * const explorer = new Explorer(await loadRooms(file.stream()));
 * assertEquals(explorer.run("n west"), [
 *   { kind: "blocked", way: "n" },
 *   { kind: "moved", way: "w" },
 * ]);
 * assertEquals(explorer.room, 1);
 * ```
 */
export class Explorer {
  readonly #rooms: Rooms;
  #room = 0;
  #hasQuit = false;

  /** Starts in room 0. */
  constructor(rooms: Rooms) {
    this.#rooms = rooms;
  }

  /** The number of the player's room. */
  get room(): number {
    return this.#room;
  }

  /** Whether the player has quit, after which nothing is obeyed. */
  get hasQuit(): boolean {
    return this.#hasQuit;
  }

  /** Runs the commands of a line, and returns an outcome for each. */
  run(line: string): ExplorerOutcome[] {
    const outcomes: ExplorerOutcome[] = [];
    const words = new Words(line);
    for (let word; !this.#hasQuit && (word = words.next()) !== "";) {
      const letters = lettersOf(word);
      if (!letters) outcomes.push({ kind: "unknown", word });
      for (let i = 0; letters && i < letters.length && !this.#hasQuit; i++) {
        outcomes.push(this.#obey(letters[i]));
      }
    }
    return outcomes;
  }

  #obey(letter: string): ExplorerOutcome {
    const room = this.#rooms.get(this.#room);
    if (letter === "l") return { kind: "looked", room };
    if (!isCompass(letter)) {
      this.#hasQuit = true;
      return { kind: "quit" };
    }
    const to = room.exits[letter];
    if (to === undefined) return { kind: "blocked", way: letter };
    this.#room = to;
    return { kind: "moved", way: letter };
  }
}

/** The one-letter commands that a word stands for, if it is known. */
function lettersOf(word: string): string | undefined {
  if (word === "l" || isCompass(word)) return word;
  if (word.length > MAX_WORD) return undefined;
  if (RUN_OF_COMMANDS.test(word)) return word.toLowerCase();
  if (/^(look|quit)$/i.test(word)) return word[0].toLowerCase();
  const way = wayOf(word);
  return isCompass(way) ? way : undefined;
}
