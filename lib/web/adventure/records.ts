/** What is stored of an adventure: the game, its transcript, and named saves. */
import { Folder } from "../storage/folder.ts";
import {
  isList,
  isOneOf,
  isOptional,
  isRecord,
  isString,
} from "../storage/shape.ts";
import type { Store } from "../storage/store.ts";
import type { Progress, Status, Step } from "./worker_game.ts";

/** How much of the transcript is stored, in characters. */
const KEPT_TRANSCRIPT = 30_000;

/** A passage's roles, and the page's own: an `echo` is a line of the player's. */
const ROLES = [
  "title",
  "description",
  "exits",
  "text",
  "picture",
  "help",
  "echo",
  "ending",
] as const;

/** A part of the transcript. */
export interface Entry {
  readonly role: typeof ROLES[number];
  readonly text: string;
}

/** Version 0.1 stored none of the optional fields. */
export interface AdventureRecord extends Progress {
  readonly transcript: readonly Entry[];
  readonly status?: Status;
  /** The title of the player's room. */
  readonly room?: string;
  /** The id of the world's text, when the game was last played. */
  readonly textId?: string;
}

const isRestore = isRecord<{ restore: string }>({ restore: isString });

const isEntry = isRecord<Entry>({ role: isOneOf(...ROLES), text: isString });
const isAdventureRecord = isRecord<AdventureRecord>({
  save: isString,
  steps: isList((step): step is Step => isString(step) || isRestore(step)),
  transcript: isList(isEntry),
  status: isOptional(isOneOf<Status>("playing", "dead", "won")),
  room: isOptional(isString),
  textId: isOptional(isString),
});

export function adventureRecords(store: Store): Folder<AdventureRecord> {
  return new Folder(store, "adventure", isAdventureRecord);
}

/** What typing `save NAME` has kept for one world. */
export function saveRecords(store: Store, id: string): Folder<string> {
  return new Folder(store, `save/${id}`, isString);
}

/** The worlds that have ever been won, whatever became of that game. */
export function winRecords(store: Store): Folder<true> {
  return new Folder(store, "won", isOneOf(true));
}

/** The names of all the records of one world's games. */
export function adventureProgress(store: Store, id: string): string[] {
  const saves = saveRecords(store, id);
  return [
    adventureRecords(store).nameOf(id),
    winRecords(store).nameOf(id),
    ...saves.ids().map((name) => saves.nameOf(name)),
  ];
}

/** As much of the end of a transcript as is stored. */
export function latestEntries(all: readonly Entry[]): Entry[] {
  let room = KEPT_TRANSCRIPT;
  const cut = all.findLastIndex(({ text }) => (room -= text.length) < 0);
  return all.slice(cut + 1);
}
