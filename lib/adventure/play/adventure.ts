import { type Line, LINE_TOO_LONG, readLines } from "../../text/lines.ts";
import { escapeProse, showPath } from "../../text/quote.ts";
import { promptedInput, type Terminal } from "../../cli/terminal.ts";
import { attack, shoot } from "./combat.ts";
import { drop, equip, take } from "./handling.ts";
import { characterSheet, describeRoom, examine } from "./looking.ts";
import type { Reply } from "./reply.ts";
import { decodeSave, encodeSave, SaveError } from "./save.ts";
import { State } from "./state.ts";
import { go } from "./travel.ts";
import { HELP, parseSentence, type Sentence, type Verb } from "./verbs.ts";
import type { World } from "../world/world.ts";

/** Where saves are kept. A failure is a `SaveError` that gives its reason. */
export interface SaveStore {
  read(name: string): string;
  /** Writes all or nothing, and replaces nothing but a save. */
  write(name: string, text: string): void;
}

/** What an adventure needs from outside. */
export interface Surroundings {
  readonly store: SaveStore;
  /** The world's, which its saves must bear. */
  readonly fingerprint: string;
  /** The name for `save` and `restore` when the player gives none. */
  readonly defaultSave: string;
  drawMap(state: State): string;
}

const PROMPT = "\n> ";
const DEAD = "Type undo to take back a turn, restore to load a save, or quit.";
const VERBS_OF_THE_DEAD: (Verb | undefined)[] = [
  "undo",
  "restore",
  "help",
  "quit",
  undefined,
];

/** Plays a world until the player wins or quits, or the input ends. */
export function playAdventure(
  world: World,
  terminal: Terminal,
  surroundings: Surroundings,
): void {
  const { out } = terminal;
  const adventure = new Adventure(world, surroundings);
  function say(text: string): void {
    if (text !== "") out.line(escapeProse(text));
    if (!adventure.isOver) out.text(PROMPT);
  }

  say(`Type help for the verbs.\n\n${adventure.arrival()}`);
  if (adventure.isOver) return;
  for (const lines of readLines(promptedInput(terminal))) {
    for (const line of lines) {
      say(adventure.respond(line));
      if (adventure.isOver) return;
    }
  }
  out.line();
}

class Adventure {
  readonly #surroundings: Surroundings;
  #state: State;
  #answer: Reply["answer"];
  #hasQuit = false;

  constructor(world: World, surroundings: Surroundings) {
    this.#state = new State(world);
    this.#surroundings = surroundings;
  }

  get isOver(): boolean {
    return this.#hasQuit || this.#state.hasWon;
  }

  arrival(): string {
    const room = describeRoom(this.#state);
    return this.#state.hasWon ? `${room}\n\nYou win!` : room;
  }

  respond(line: Line): string {
    if (line === null) return LINE_TOO_LONG;
    if (line.trim() === "") return "";
    const { text, change, answer } = this.#answer?.(line) ??
      this.#obey(parseSentence(line));
    this.#answer = answer;
    if (!change) return text;
    this.#state.apply(change);
    if (change.enter !== undefined) {
      return `${text}\n\n${this.arrival()}`.trim();
    }
    return this.#state.isDead ? `${text}\n\nYou have died. ${DEAD}` : text;
  }

  #obey(sentence: Sentence): Reply {
    const state = this.#state;
    if (state.isDead && !VERBS_OF_THE_DEAD.includes(sentence.verb)) {
      return { text: `You are dead. ${DEAD}` };
    }
    switch (sentence.verb) {
      case undefined:
        return { text: sentence.complaint };
      case "go":
        return go(state, sentence.way);
      case "look":
        return { text: describeRoom(state) };
      case "inventory":
        return characterSheet(state);
      case "map":
        return { text: this.#surroundings.drawMap(state) };
      case "help":
        return { text: HELP };
      case "undo":
        if (!state.undo()) return { text: "There is no turn to undo." };
        return {
          text: `Undone (your health: ${state.player.health}).\n\n${
            describeRoom(state)
          }`,
        };
      case "save":
      case "restore":
        return { text: this.#keep(sentence.verb, sentence.object) };
      case "quit":
        this.#hasQuit = true;
        return { text: "Goodbye." };
      default:
        return { examine, take, drop, equip, attack, shoot }[sentence.verb](
          state,
          sentence.object,
        );
    }
  }

  #keep(verb: "save" | "restore", typed: string): string {
    const { store, defaultSave, fingerprint } = this.#surroundings;
    const { world } = this.#state;
    const name = typed.replace(/^"(.+)"$/, "$1") || defaultSave;
    try {
      if (verb === "save") {
        store.write(name, encodeSave(this.#state.progress, fingerprint));
        return `Saved to ${showPath(name)}.`;
      }
      const saved = decodeSave(
        store.read(name),
        fingerprint,
        world.rooms.length,
      );
      this.#state = new State(world, saved);
      return `Restored from ${showPath(name)}.\n\n${this.arrival()}`;
    } catch (error) {
      if (!(error instanceof SaveError)) throw error;
      const attempt = verb === "save" ? "save to" : "restore";
      return `Cannot ${attempt} ${showPath(name)}: ${error.message}.`;
    }
  }
}
