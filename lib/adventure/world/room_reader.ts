import { Character, SLOTS } from "../../items/character.ts";
import type { Item } from "../../items/item.ts";
import { type Compass, COMPASS_NAMES, compassOf } from "../../rooms/compass.ts";
import { noSuchRoom, twoExits } from "../../rooms/errors.ts";
import { quote } from "../../text/quote.ts";
import { toFighter } from "./fighter.ts";
import { ITEM_FORM, parseItem } from "./item.ts";
import { canonical, exitId, type Lock, type World } from "./world.ts";

/** Where a room's mistakes go. */
export interface Reporter {
  mistake(line: number, cause: string): void;
  /** An exit to a room that isn't there, which a cut-off file would explain. */
  deadEnd(line: number, cause: string): void;
  /** An item, foe or lock has been read. */
  entry(line: number): void;
}

const KEYWORDS = ["item", "foe", "carries", "lock", "goal"];
const FOE = /^(.+?) ?\(health: ?(\d+)\)$/i;
const DIGITS = /^\d+$/;

/** The first word, and the rest, of a text whose spaces are single. */
function firstWord(text: string): [word: string, rest: string] {
  const space = text.indexOf(" ");
  return space < 0 ? [text, ""] : [text.slice(0, space), text.slice(space + 1)];
}

function startsEntry(word: string): boolean {
  return compassOf(word) !== undefined || KEYWORDS.includes(word.toLowerCase());
}

/** Reads one room's third field into the world, and goes on past mistakes. */
export class RoomReader {
  readonly #world: World;
  readonly #room: number;
  readonly #report: Reporter;
  readonly #items: string[] = [];
  readonly #foes: Character[] = [];
  readonly #locks: Lock[] = [];
  #line = 0;
  /** An exit whose number, as the lab allows, is on a later line. */
  #open: { way: Compass; line: number } | undefined;

  constructor(world: World, room: number, report: Reporter) {
    this.#world = world;
    this.#room = room;
    this.#report = report;
  }

  read(): void {
    const { text, line } = this.#world.rooms.thirdField(this.#room);
    this.#line = line;
    for (const written of text.split("\n")) {
      let rest = written.trim().replace(/\s{2,}|[^\S ]/g, " ");
      while (rest !== "") rest = this.#entry(rest);
      this.#line++;
    }
    this.#abandonOpenExit();
    for (const lock of this.#locks) this.#fitLock(lock);
    if (this.#items.length + this.#foes.length === 0) return;
    const foes = this.#foes.map(toFighter);
    this.#world.contents.set(this.#room, { items: this.#items, foes });
  }

  /** Reads the first thing in `text`, and returns what follows it. */
  #entry(text: string): string {
    const [word, rest] = firstWord(text);
    if (this.#open && DIGITS.test(word)) {
      this.#connect(this.#open.way, word);
      this.#open = undefined;
      return rest;
    }
    this.#abandonOpenExit();
    const way = compassOf(word);
    if (way) return this.#exit(way, rest);
    this.#report.entry(this.#line);
    switch (word.toLowerCase()) {
      case "item": {
        const item = this.#item("item", rest);
        if (item) this.#items.push(item.toString());
        break;
      }
      case "foe":
        this.#foe(rest);
        break;
      case "carries":
        this.#carries(rest);
        break;
      case "lock":
        this.#lock(rest);
        break;
      case "goal":
        if (rest !== "") this.#expected("nothing after goal", rest);
        this.#world.goals.set(this.#room, this.#line);
        break;
      default:
        this.#expected(
          "an exit (n 1, or n TITLE), item, foe, carries, lock or goal",
          word,
        );
    }
    return "";
  }

  #exit(way: Compass, target: string): string {
    const [digits, rest] = firstWord(target);
    if (target === "") this.#open = { way, line: this.#line };
    else if (
      DIGITS.test(digits) && (rest === "" || startsEntry(firstWord(rest)[0]))
    ) {
      this.#connect(way, digits);
      return rest;
    } else if (this.#claim(way)) this.#connectByTitle(way, target);
    return "";
  }

  #abandonOpenExit(): void {
    if (!this.#open) return;
    const { way, line } = this.#open;
    this.#report.mistake(
      line,
      `expected a room's number or title after "${way}"`,
    );
    this.#open = undefined;
  }

  /** False if the room has such an exit already. */
  #claim(way: Compass): boolean {
    const id = exitId(this.#room, way);
    const taken = this.#world.exitLines[id] > 0;
    if (taken) this.#report.mistake(this.#line, twoExits(this.#room, way));
    else this.#world.exitLines[id] = this.#line;
    return !taken;
  }

  #connect(way: Compass, digits: string): void {
    const { rooms } = this.#world;
    if (!this.#claim(way)) return;
    if (Number(digits) < rooms.length) {
      rooms.connect(this.#room, way, Number(digits));
    } else this.#report.deadEnd(this.#line, noSuchRoom(digits, rooms.length));
  }

  #connectByTitle(way: Compass, title: string): void {
    const [to, twin] = this.#world.byTitle.get(canonical(title)) ?? [];
    if (to === undefined) {
      const form = `expected ${way} NUMBER or ${way} TITLE`;
      this.#report.deadEnd(
        this.#line,
        `no room is titled ${quote(title)}: ${form}`,
      );
    } else if (twin !== undefined) {
      const cause = `rooms ${to} and ${twin} are both titled ${quote(title)}`;
      this.#report.mistake(this.#line, `${cause}: expected ${way} NUMBER`);
    } else this.#world.rooms.connect(this.#room, way, to);
  }

  #item(keyword: string, text: string): Item | undefined {
    const item = parseItem(text);
    if (!item) this.#expected(`${keyword} ${ITEM_FORM}`, text);
    return item;
  }

  #foe(text: string): void {
    const [, name = text, digits] = FOE.exec(text) ?? [];
    const health = Number(digits);
    const valid = Number.isSafeInteger(health) && health > 0;
    if (!valid) this.#expected("foe NAME (health: N), with N from 1 up", text);
    // Even a faulty foe is kept, so that what it carries is no second mistake.
    this.#foes.push(new Character(name, valid ? health : 1));
  }

  #carries(text: string): void {
    const foe = this.#foes.at(-1);
    const item = this.#item("carries", text);
    if (!foe) {
      const form = "expected foe NAME (health: N) above it, in the same room";
      this.#report.mistake(this.#line, `nobody carries this: ${form}`);
    } else if (item && foe.acquire(item)) {
      foe.equip(foe.getInventory().indexOf(item));
    } else if (item) {
      this.#report.mistake(this.#line, `a foe carries at most ${SLOTS} items`);
    }
  }

  #lock(text: string): void {
    const [word, key] = firstWord(text);
    const way = compassOf(word);
    if (!way || key === "") {
      return this.#expected("lock DIRECTION ITEM NAME", text);
    }
    this.#locks.push({ room: this.#room, way, key, line: this.#line });
  }

  #fitLock(lock: Lock): void {
    const id = exitId(this.#room, lock.way);
    const exit = `exit to the ${COMPASS_NAMES[lock.way]}`;
    if (this.#world.exitLines[id] === 0) {
      const form = `expected ${lock.way} NUMBER or ${lock.way} TITLE as well`;
      this.#report.mistake(
        lock.line,
        `this room has no ${exit} to lock: ${form}`,
      );
    } else if (this.#world.locks.has(id)) {
      this.#report.mistake(
        lock.line,
        `the ${exit} has two locks: expected one`,
      );
    } else this.#world.locks.set(id, lock);
  }

  #expected(form: string, found: string): void {
    const seen = found === "" ? "nothing" : quote(found, 60);
    this.#report.mistake(this.#line, `expected ${form}, found ${seen}`);
  }
}
