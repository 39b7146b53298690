/** The lab's one-player MUD, as an engine. */
import { COMPASS, type Compass, isCompass, wayOf } from "./compass.ts";
import { isSpace } from "./fields.ts";
import type { Room, Rooms } from "./rooms.ts";

/** The longest word that can be a run of commands. */
export const MAX_WORD = 64 * 1024;

/** What one command did. */
export type ExplorerOutcome =
  | { readonly kind: "moved"; readonly way: Compass }
  | { readonly kind: "blocked"; readonly way: Compass }
  | { readonly kind: "looked"; readonly room: Room }
  | { readonly kind: "unknown"; readonly word: string }
  | { readonly kind: "quit" };

const LETTERS = [...COMPASS, "l", "q"].join("");
const RUN = new RegExp(`^[${LETTERS}]*$`, "i");
/** Making a `Room` costs more than a command, so this many are kept. */
const KEPT_ROOMS = 256;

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
  readonly #kept = new Array<{ number: number; room: Room }>(KEPT_ROOMS);
  #here: { number: number; room: Room };
  #hasQuit = false;

  /** Starts in room 0. */
  constructor(rooms: Rooms) {
    this.#rooms = rooms;
    this.#here = this.#find(0);
  }

  /** The number of the player's room. */
  get room(): number {
    return this.#here.number;
  }

  /** Whether the player has quit, after which nothing is obeyed. */
  get hasQuit(): boolean {
    return this.#hasQuit;
  }

  /** Runs the commands of a line, and returns an outcome for each. */
  run(line: string): ExplorerOutcome[] {
    const outcomes: ExplorerOutcome[] = [];
    for (let at = 0, start = 0; at <= line.length && !this.#hasQuit; at++) {
      if (at < line.length && !isSpace(line.charCodeAt(at))) continue;
      const word = line.slice(start, at);
      start = at + 1;
      const letters = lettersOf(word);
      if (letters === undefined) outcomes.push({ kind: "unknown", word });
      for (let i = 0; letters && i < letters.length && !this.#hasQuit; i++) {
        outcomes.push(this.#obey(letters[i]));
      }
    }
    return outcomes;
  }

  #obey(letter: string): ExplorerOutcome {
    const { room } = this.#here;
    if (letter === "l") return { kind: "looked", room };
    if (letter === "q") {
      this.#hasQuit = true;
      return { kind: "quit" };
    }
    const way = letter as Compass;
    const to = room.exits[way];
    if (to === undefined) return { kind: "blocked", way };
    this.#here = this.#find(to);
    return { kind: "moved", way };
  }

  #find(number: number): { number: number; room: Room } {
    const kept = this.#kept[number % KEPT_ROOMS];
    if (kept?.number === number) return kept;
    const room = this.#rooms.get(number);
    return this.#kept[number % KEPT_ROOMS] = { number, room };
  }
}

/** The one-letter commands that a word stands for, if it is known. */
function lettersOf(word: string): string | undefined {
  if (word.length > MAX_WORD) return undefined;
  if (word.length === 1 && LETTERS.includes(word)) return word;
  if (RUN.test(word)) return word.toLowerCase();
  if (/^(look|quit)$/i.test(word)) return word[0].toLowerCase();
  const way = wayOf(word);
  return isCompass(way) ? way : undefined;
}
