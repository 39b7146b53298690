/** Reads the third field of one room of a world, and goes on past mistakes. */
import { isCompass } from "../../rooms/compass.ts";
import { towards, type Way, wayOf } from "./ways.ts";
import { noRoom } from "../../rooms/room_stream.ts";
import { quote } from "../../text/quote.ts";
import { type PuzzleLine, readPuzzle } from "./door_puzzle.ts";
import type { RoomFields } from "./fields.ts";
import { canonical } from "./names.ts";
import type { Barrier, DoorPuzzle, Line, Lock, Mistake } from "./records.ts";
import { type Reporter, RoomThings } from "./room_things.ts";
import { RuleReader } from "./rule_reader.ts";
import type { Titles } from "./titles.ts";

/** What the reader of one room must know about the whole file. */
export interface RoomContext {
  readonly rooms: readonly RoomFields[];
  readonly titles: Titles;
  /**
   * Whether the whole file was read. If not, an exit to a missing room is not
   * reported.
   */
  readonly isWhole: boolean;
}

/** After a number, these and the lab's directions always start a new entry. */
const STRONG_KEYWORDS = ["item", "foe", "carries", "lock", "goal"];
/**
 * These and the other directions start a new entry unless they complete a
 * title.
 */
const WEAK_KEYWORD =
  /^(#|(title|about|puzzle|on|dark|hidden|player|walkthrough)$)/i;
const NUMBER = /^\d+$/;
const ENTRIES =
  "an exit (n 1, or n TITLE), item, foe, carries, lock, puzzle, about, title, goal, on, dark, hidden, player or walkthrough";

export class RoomReader implements Reporter {
  /** An exit has no `to` if it leads nowhere. */
  readonly exits: { way: Way; line: number; to?: number }[] = [];
  readonly locks: Lock[] = [];
  readonly puzzles: DoorPuzzle[] = [];
  /** In the order of their lines. */
  readonly mistakes: Mistake[] = [];
  readonly foeLines: number[] = [];
  readonly itemLines: number[] = [];
  readonly hiddenLines: number[] = [];
  readonly walkthrough: Line[] = [];
  readonly rules: RuleReader;
  things: RoomThings | undefined;
  goalLine: number | undefined;
  worldName: string | undefined;
  readonly #context: RoomContext;
  readonly #room: number;
  readonly #lockLines: Lock[] = [];
  readonly #puzzleLines: PuzzleLine[] = [];
  #line = 0;
  /** A direction that ended its line. The lab allows its number on a later one. */
  #unfinished: Way | undefined;

  constructor(context: RoomContext, room: number) {
    this.#context = context;
    this.#room = room;
    this.rules = new RuleReader(this, room);
    const { text, line } = context.rooms[room][2];
    text.split("\n").forEach((written, index) => {
      const words = written.match(/\S+/g);
      if (!words || words[0].startsWith("#")) return;
      const before = this.mistakes.length;
      this.#readLine(words, line + index);
      // A faulty line may have been meant for the rule above, so it does not end it.
      if (this.mistakes.length === before) this.rules.endRuleAt(line + index);
    });
    this.#finishExit("", this.#line);
    for (const lock of this.#lockLines) this.#fitLock(lock);
    if (this.#puzzleLines.length > 0) this.#fitPuzzles();
    this.mistakes.sort((a, b) => a.line - b.line);
  }

  /** A line is any exits by number, and then at most one other entry. */
  #readLine(words: string[], line: number): void {
    let at = this.#finishExit(words[0], line) ? 1 : 0;
    this.#line = line;
    for (; at < words.length; at += 2) {
      const way = wayOf(words[at]);
      const rest = (): string => words.slice(at + 1).join(" ");
      if (!way) return this.#other(words[at], rest());
      if (at + 1 === words.length) this.#unfinished = way;
      else if (this.#isNumber(way, words[at + 1], words[at + 2], rest)) {
        this.#connectByNumber(way, words[at + 1]);
      } else return this.#connectByTitle(way, rest());
    }
  }

  /** Gives `word` to an exit that still needs its number. True if it took it. */
  #finishExit(word: string, line: number): boolean {
    const way = this.#unfinished;
    this.#unfinished = undefined;
    if (!way) return false;
    if (!NUMBER.test(word)) {
      this.mistake(`expected a room's number or title after "${way}"`);
      return false;
    }
    this.#line = line;
    this.#connectByNumber(way, word);
    return true;
  }

  #connectByNumber(way: Way, digits: string): void {
    const { rooms: { length }, isWhole } = this.#context;
    if (this.#isTaken(way)) return;
    const to = Number(digits) < length ? Number(digits) : undefined;
    this.exits.push({ way, line: this.#line, to });
    if (to === undefined && isWhole) this.mistake(noRoom(digits, length));
  }

  #other(word: string, rest: string): void {
    if (word.startsWith("#")) return;
    if (!this.rules.read(word.toLowerCase(), rest, this.#line)) {
      this.#entry(word, rest);
    }
  }

  mistake(cause: string, line = this.#line): void {
    this.mistakes.push({ line, cause });
  }

  expected(form: string, found: string): void {
    const seen = found === "" ? "nothing" : quote(found, 60);
    this.mistake(`expected ${form}, found ${seen}`);
  }

  /** Whether `first` is a room's number. The `word` after it may make it the start of a title. */
  #isNumber(
    way: Way,
    first: string,
    word: string,
    title: () => string,
  ): boolean {
    if (!NUMBER.test(first) || !word) return NUMBER.test(first);
    const next = wayOf(word);
    if (isCompass(next) || STRONG_KEYWORDS.includes(word.toLowerCase())) {
      return true;
    }
    if (!next && !WEAK_KEYWORD.test(word)) return false;
    return this.#has(way) || this.#context.titles.first(title()) === undefined;
  }

  #has(way: Way): boolean {
    return this.exits.some((exit) => exit.way === way);
  }

  #isTaken(way: Way): boolean {
    if (this.#has(way)) {
      this.mistake(`room ${this.#room} has two exits ${towards(way)}`);
    }
    return this.#has(way);
  }

  #connectByTitle(way: Way, title: string): void {
    if (this.#isTaken(way)) return;
    const { titles, isWhole } = this.#context;
    const line = this.#line;
    const to = titles.find(title, way, line);
    const isFound = typeof to === "number";
    this.exits.push({ way, line, to: isFound ? to : undefined });
    if (!isFound && isWhole) this.mistakes.push(to);
  }

  #entry(word: string, rest: string): void {
    const keyword = word.toLowerCase();
    if (keyword === "foe") this.foeLines.push(this.#line);
    if (keyword === "item") this.itemLines.push(this.#line);
    if (keyword === "hidden") this.hiddenLines.push(this.#line);
    if (["player", "walkthrough"].includes(keyword) && this.#room > 0) {
      this.mistake(`${keyword} belongs in the first room`);
    }
    switch (keyword) {
      case "hidden":
      case "player":
      case "item":
      case "foe":
      case "carries":
      case "about":
        return (this.things ??= new RoomThings(this))[keyword](rest);
      case "lock":
      case "puzzle":
        return this.#bar(keyword, rest);
      case "goal":
        if (rest !== "") this.expected("nothing after goal", rest);
        this.goalLine = this.#line;
        return;
      case "title":
        if (this.#room > 0 || this.worldName) {
          this.mistake("a world has one title, in its first room");
        } else if (rest === "") this.expected("title TEXT", rest);
        else this.worldName = rest;
        return;
      case "walkthrough":
        if (rest === "") this.expected("walkthrough COMMAND. COMMAND", rest);
        this.walkthrough.push({ text: rest, line: this.#line });
        return;
      default:
        if (this.rules.readStray(keyword, rest, this.#line)) return;
        this.expected(ENTRIES, word);
    }
  }

  #bar(keyword: "lock" | "puzzle", text: string): void {
    const [, word = "", rest] = /^(\S+) (.+)$/s.exec(text) ?? [];
    const way = wayOf(word);
    const form = keyword === "lock" ? "ITEM NAME" : "COMMANDS";
    if (!way) return this.expected(`${keyword} DIRECTION ${form}`, text);
    const bar = { room: this.#room, way, line: this.#line };
    if (keyword === "puzzle") {
      this.#puzzleLines.push({ ...bar, commands: rest });
    } else this.#lockLines.push({ ...bar, key: rest, id: canonical(rest) });
  }

  /** False, with a mistake, if there is no such exit to bar. */
  #canBar({ way, line }: Barrier): boolean {
    if (this.#has(way)) return true;
    const form = `expected ${way} NUMBER or ${way} TITLE as well`;
    const cause = `this room has no exit ${towards(way)} to lock: ${form}`;
    this.mistake(cause, line);
    return false;
  }

  #fitLock(lock: Lock): void {
    if (!this.#canBar(lock)) return;
    if (this.locks.some(({ way }) => way === lock.way)) {
      const cause = `the exit ${towards(lock.way)} has two locks: expected one`;
      this.mistake(cause, lock.line);
    } else this.locks.push(lock);
  }

  #fitPuzzles(): void {
    for (const lines of Map.groupBy(this.#puzzleLines, (l) => l.way).values()) {
      if (!this.#canBar(lines[0])) continue;
      const read = readPuzzle(lines);
      if (!Array.isArray(read)) this.puzzles.push(read);
      else for (const { cause, line } of read) this.mistake(cause, line);
    }
  }
}
