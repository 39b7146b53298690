/** The lab's one-player MUD, as an engine. */
import { COMPASS, type Compass, isCompass, placeOf, wayOf } from "./compass.ts";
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
const MOVED = COMPASS.map((way) => ({ kind: "moved", way }) as const);
const BLOCKED = COMPASS.map((way) => ({ kind: "blocked", way }) as const);
/** Making a `Room` costs more than a command, so this many are kept. */
const KEPT_ROOMS = 256;

interface KeptRoom {
  readonly number: number;
  /** In the order of `COMPASS`. */
  readonly exits: readonly (number | undefined)[];
  readonly looked: ExplorerOutcome;
}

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
  readonly #kept = new Array<KeptRoom>(KEPT_ROOMS);
  #here: KeptRoom;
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
      const word = at - start === 1 ? line[start] : line.slice(start, at);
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
    if (letter === "l") return this.#here.looked;
    if (letter === "q") {
      this.#hasQuit = true;
      return { kind: "quit" };
    }
    const way = placeOf(letter);
    const to = this.#here.exits[way];
    if (to === undefined) return BLOCKED[way];
    this.#here = this.#find(to);
    return MOVED[way];
  }

  #find(number: number): KeptRoom {
    const kept = this.#kept[number % KEPT_ROOMS];
    if (kept?.number === number) return kept;
    const room = this.#rooms.get(number);
    return this.#kept[number % KEPT_ROOMS] = {
      number,
      exits: COMPASS.map((way) => room.exits[way]),
      looked: { kind: "looked", room },
    };
  }
}

/** The one-letter commands that a word stands for, if it is known. */
function lettersOf(word: string): string | undefined {
  if (word.length > MAX_WORD) return undefined;
  // Most words are one of these, and need no pattern.
  if (word === "l" || placeOf(word) >= 0) return word;
  if (RUN.test(word)) return word.toLowerCase();
  if (/^(look|quit)$/i.test(word)) return word[0].toLowerCase();
  const way = wayOf(word);
  return isCompass(way) ? way : undefined;
}
