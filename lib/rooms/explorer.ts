import { encode } from "../text/output.ts";
import { escapeProse, quote } from "../text/quote.ts";
import { promptedInput, type Terminal } from "../cli/terminal.ts";
import { COMPASS, type Compass, COMPASS_NAMES, compassOf } from "./compass.ts";
import { isSpace } from "./fields.ts";
import type { Room, Rooms } from "./table.ts";

/** The longest word that can be a run of commands. */
const MAX_WORD = 64 * 1024;

/** Options for {@linkcode explore}. */
export interface ExploreOptions {
  /** The order in which `l` lists exits. Default: `"nesw"`. */
  exitOrder?: string;
  /** Spells out control characters in the rooms' text. Default: false. */
  escapeText?: boolean;
}

const PROMPT = "> ";
/** Rooms are kept ready to print, in a table of this many places. */
const READY_ROOMS = 256;
const ANSWERS = COMPASS.map((way) => {
  const name = COMPASS_NAMES[way].toUpperCase();
  return {
    moved: encode(`You moved ${name}.\n${PROMPT}`),
    blocked: encode(`You can't go ${name}!\n${PROMPT}`),
  };
});

interface ReadyRoom {
  readonly number: number;
  readonly exits: readonly (number | undefined)[];
  readonly look: Uint8Array;
}

/** Plays the lab's MUD until `q` or the end of the input. */
export function explore(
  rooms: Rooms,
  terminal: Terminal,
  options: ExploreOptions = {},
): void {
  const explorer = new Explorer(rooms, terminal, options);
  const decoder = new TextDecoder();
  let word = "";
  terminal.out.text(PROMPT);
  for (const chunk of promptedInput(terminal)) {
    const text = decoder.decode(chunk, { stream: true });
    let start = 0;
    for (let at = 0; at < text.length; at++) {
      if (!isSpace(text.charCodeAt(at))) continue;
      if (!explorer.obey(word + text.slice(start, at))) return;
      word = "";
      start = at + 1;
    }
    // Once a word is too long, the rest of it makes no difference.
    if (word.length <= MAX_WORD) word += text.slice(start);
  }
  explorer.obey(word);
}

/** The one-letter commands that a word stands for, if it is known. */
function lettersOf(word: string): string | undefined {
  if (word.length > MAX_WORD) return undefined;
  if (word.length === 1 && "neswlq".includes(word)) return word;
  if (/^[neswlq]*$/i.test(word)) return word.toLowerCase();
  if (/^(look|quit)$/i.test(word)) return word[0].toLowerCase();
  return compassOf(word);
}

class Explorer {
  readonly #rooms: Rooms;
  readonly #terminal: Terminal;
  readonly #options: ExploreOptions;
  readonly #ready = new Array<ReadyRoom | undefined>(READY_ROOMS);
  #here: ReadyRoom;

  constructor(rooms: Rooms, terminal: Terminal, options: ExploreOptions) {
    this.#rooms = rooms;
    this.#terminal = terminal;
    this.#options = options;
    this.#here = this.#enter(0);
  }

  /** Returns false once the player quits. */
  obey(word: string): boolean {
    const letters = lettersOf(word);
    if (letters === undefined) this.#hint(word);
    for (const letter of letters ?? "") {
      if (letter === "q") return false;
      if (letter === "l") this.#terminal.out.bytes(this.#here.look);
      else this.#go(COMPASS.indexOf(letter as Compass));
    }
    return true;
  }

  #go(way: number): void {
    const to = this.#here.exits[way];
    const { moved, blocked } = ANSWERS[way];
    if (to !== undefined) this.#here = this.#enter(to);
    this.#terminal.out.bytes(to === undefined ? blocked : moved);
  }

  #hint(word: string): void {
    const { out, err, watched } = this.#terminal;
    if (watched) out.flush();
    err.line(`Unknown command ${quote(word)}. Try n, e, s, w, l or q.`);
    if (watched) err.flush();
    out.text(PROMPT);
  }

  #enter(number: number): ReadyRoom {
    const ready = this.#ready[number % READY_ROOMS];
    if (ready?.number === number) return ready;
    const room = this.#rooms.get(number);
    return this.#ready[number % READY_ROOMS] = {
      number,
      exits: COMPASS.map((way) => room.exits[way]),
      look: encode(this.#describe(room) + PROMPT),
    };
  }

  #describe({ title, description, exits }: Room): string {
    const { exitOrder = "nesw", escapeText = false } = this.#options;
    const prose = `${title}\n${description}`;
    const ways = [...exitOrder].filter((way) => way in exits);
    const list = ["Exits:", ...ways].join(" ");
    return `${escapeText ? escapeProse(prose) : prose}\n\n${list}\n`;
  }
}
