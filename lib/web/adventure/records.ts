/** What is stored of an adventure: the game, its transcript, and named saves. */
import { Folder } from "../storage/folder.ts";
import { Series } from "../storage/series.ts";
import {
  isList,
  isOneOf,
  isOptional,
  isRecord,
  isString,
} from "../storage/shape.ts";
import type { Store } from "../storage/store.ts";
import type { Difference, States } from "./states.ts";
import type { Status } from "./worker_game.ts";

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

export interface AdventureRecord extends States {
  readonly transcript: readonly Entry[];
  readonly status: Status;
  /** The titles of the world and of the player's room. */
  readonly title?: string;
  readonly room: string;
  /** The id of the world's text, when the game was last played. */
  readonly textId?: string;
  /** The lines that led to a question which is not yet answered. */
  readonly asked?: readonly string[];
}

export interface SaveRecord {
  readonly save: string;
  /** The titles of the world and of the player's room. */
  readonly title: string;
  readonly room: string;
}

/** What has been saved under one name, in one world or draft. */
export interface SaveSlot {
  readonly owner: string;
  readonly name: string;
  readonly series: Series<SaveRecord>;
}

const DRAFT = "draft-";

const isEntry = isRecord<Entry>({ role: isOneOf(...ROLES), text: isString });
const isAdventureRecord = isRecord<AdventureRecord>({
  save: isString,
  earlier: isList(isRecord<Difference>({})),
  transcript: isList(isEntry),
  status: isOneOf<Status>("playing", "dead", "won"),
  room: isString,
  title: isOptional(isString),
  textId: isOptional(isString),
  asked: isOptional(isList(isString)),
});
const isSaveRecord = isRecord<SaveRecord>({
  save: isString,
  room: isString,
  title: isString,
});

/** What the games of a draft are stored under. */
export function draftIdOf(id: string): string {
  return DRAFT + id;
}

export function isDraftId(id: string): boolean {
  return id.startsWith(DRAFT);
}

export function adventuresOf(
  store: Store,
  id: string,
): Series<AdventureRecord> {
  const isAtStart = ({ save, earlier }: AdventureRecord): boolean =>
    earlier.length === 0 && save.includes('"commands":[]');
  return new Series(store, `adventure/${id}`, isAdventureRecord, isAtStart);
}

/** What games are stored under, whether or not its world is still there. */
export function playedWorlds(store: Store): string[] {
  const ids = store.list("adventure/").map((path) => path.split("/")[0]);
  return [...new Set(ids)];
}

export function saveFolder(owner: string, name: string): string {
  return `save/${owner}/${encodeURIComponent(name.toWellFormed())}`;
}

export function savesOf(
  store: Store,
  owner: string,
  name: string,
): Series<SaveRecord> {
  return new Series(store, saveFolder(owner, name), isSaveRecord);
}

export function allSaves(store: Store): SaveSlot[] {
  const folders = store.list("save/")
    .flatMap((path) => /^[^/]+\/[^/]+(?=\/)/.exec(path) ?? []);
  return [...new Set(folders)].map((folder) => {
    const [owner, encoded] = folder.split("/");
    const name = decodeURIComponent(encoded);
    return { owner, name, series: savesOf(store, owner, name) };
  });
}

/** The worlds that have ever been won, whatever became of that game. */
export function winRecords(store: Store): Folder<true> {
  return new Folder(store, "won", isOneOf(true));
}

/** As much of the end of a transcript as is stored. */
export function latestEntries(all: readonly Entry[]): Entry[] {
  let room = KEPT_TRANSCRIPT;
  const cut = all.findLastIndex(({ text }) => (room -= text.length) < 0);
  return all.slice(cut + 1);
}
