/** Brings what version 0.1 stored, in format 1, to the layout of format 2. A record goes only once its successor is stored. */
import { AdventureEngine, NO_HINTS } from "../../adventure/play/engine.ts";
import { encodeSave } from "../../adventure/play/save.ts";
import { SHIPPED_WORLDS } from "../../adventure/shipped.ts";
import type { World } from "../../adventure/world/world.ts";
import {
  type AdventureRecord,
  draftIdOf,
  isDraftId,
  saveFolder,
} from "../adventure/records.ts";
import { statesOf, type Step } from "../adventure/worker_game.ts";
import { idOf } from "../documents/document.ts";
import { playableWorld } from "../documents/validate.ts";
import { WORLD_DRAFTS } from "../editor/world_draft.ts";
import { openPuzzle, unknownCell } from "../puzzles/open_puzzle.ts";
import {
  playIdOf,
  type PuzzleDraft,
  puzzleOfDraft,
} from "../puzzles/puzzle_draft.ts";
import { adoptPuzzle, type PuzzleRecord } from "../puzzles/records.ts";
import { StoredPuzzle } from "../puzzles/stored_puzzle.ts";
import { adopt } from "../storage/adopt.ts";
import { isAnything } from "../storage/shape.ts";
import { newId, type Store } from "../storage/store.ts";

/** Format 1 kept a shipped puzzle's progress under the hash of its text. */
const PUZZLE_NAMES: Record<string, string> = {
  "2a197f3ce29f6b46": "warm-up",
  "e9e111d323c1f029": "squares",
  "3cfa18de8f3d7ac2": "in-the-way",
  "03acaec9f1fa80c3": "double-it",
  "2f9f3dd037c7b7a0": "underdog",
  "2ab86516c1d346b2": "centre-stage",
  "a5632022f7b3bd08": "odd-ones",
  "d983c1462fd2b5fe": "long-climb",
  "d07cfe5226eb42a8": "four-dozen",
  "459d48cd44444cc5": "from-one",
  "ee236eafc899f9a7": "one-way-only",
  "2d96faca6b6bf3ee": "corner-shop",
  "5f260d99e78dcbcd": "two-from-nothing",
  "a22e51b20907afec": "missing-number",
  "30e78b283dbcf99c": "the-heir",
};
const DOCUMENT = /^(world-draft|puzzle-draft|shelf)\//;
const MOVED = /^(game|last-game)$|^(adventure|save|puzzle|trash)\//;

interface OldAdventure extends Partial<AdventureRecord> {
  readonly save: string;
  readonly steps: readonly Step[];
}

interface OldTrashItem {
  readonly names: readonly string[];
  readonly records: readonly unknown[];
  readonly time: number;
}

/** `shipped` has the text of each puzzle that comes with the page, by its name. */
export async function migrateFormat1(
  store: Store,
  shipped: ReadonlyMap<string, string>,
): Promise<void> {
  const isTrash = (name: string): number => Number(name.startsWith("trash/"));
  const old = store.inFormat1().filter(([name]) => MOVED.test(name))
    .sort(([a], [b]) => isTrash(b) - isTrash(a));
  const migration = new Migration(store, shipped);
  for (const [name, data] of old) {
    // The first release kept one earlier game of 2048.
    const time = Date.now() - (name === "last-game" ? 60_000 : 0);
    try {
      if (isTrash(name)) await migration.trashItem(data as OldTrashItem);
      else await migration.record(name, data, time);
      if (!store.hasUnsaved && store.formatOf(name) === 1) store.remove(name);
    } catch {
      store.setAside(name);
    }
  }
}

class Migration {
  constructor(
    readonly store: Store,
    readonly shipped: ReadonlyMap<string, string>,
  ) {}

  /** A draft whose id is in use gets another, and its games go with it. */
  async trashItem({ names, records, time }: OldTrashItem): Promise<void> {
    const [, id] = /^\w+-draft\/(.+)/.exec(names[0]) ?? [];
    const newer = id && this.store.has(names[0]) ? newId() : id;
    for (const [at, old] of names.entries()) {
      const [name, data] = [id ? old.replace(id, newer) : old, records[at]];
      if (data === null) continue;
      if (DOCUMENT.test(name)) {
        adopt(this.store, name, { data, time, trashed: true });
      } else await this.record(name, data, time);
    }
  }

  async record(name: string, data: unknown, time: number): Promise<void> {
    const [kind, id, ...rest] = name.split("/");
    const put = (folder: string, data: unknown): void =>
      void this.store.write(`${folder}/${newId()}`, data, { time });
    if (kind.endsWith("game")) return put("game", data);
    if (kind === "puzzle") return this.#puzzle(id, rest, data as PuzzleRecord);
    if (kind === "won") return void adopt(this.store, name, { data, time });
    const text = this.#worldText(id);
    const world = await playableWorld(text).catch(() => undefined);
    if (kind === "adventure") {
      return put(`adventure/${id}`, adventureOf(data as OldAdventure, world));
    }
    const save = data as string;
    const fingerprint = JSON.parse(save).world;
    const fitsDraft = isDraftId(id) && fingerprint === world?.fingerprint;
    put(saveFolder(fingerprint, rest.join("/")), {
      save,
      room: roomOf(save, world),
      owner: id,
      title: WORLD_DRAFTS.titleOf(text),
      text: fitsDraft ? text : undefined,
    });
  }

  #worldText(id: string): string {
    const draft = `world-draft/${id.slice(draftIdOf("").length)}`;
    return SHIPPED_WORLDS[id] ?? this.#data(`shelf/${id}`)?.text ??
      this.#data(draft) ?? "";
  }

  /** Progress goes to every document that had the text. */
  #puzzle(hash: string, value: string[], record: PuzzleRecord): void {
    const owners = new Map([[hash, this.#data(`shelf/${hash}`)?.text]]);
    const name = PUZZLE_NAMES[hash];
    if (name) owners.set(name, this.shipped.get(name));
    for (const id of this.store.list("puzzle-draft/")) {
      const text = textOfDraft(this.#data(`puzzle-draft/${id}`));
      if (text && idOf(text) === hash) owners.set(playIdOf(id, text), text);
    }
    if (owners.size > 1 && !owners.get(hash)) owners.delete(hash);
    for (const [id, text] of owners) {
      const name = ["puzzle", id, ...value].join("/");
      if (id === hash) this.store.write(name, record);
      else adoptPuzzle(this.store, name, record);
      if (text && value.length === 0) {
        this.#separateChoice(id, text, record.lines);
      }
    }
  }

  /** The first release kept the choices of an unknown among the moves. */
  #separateChoice(id: string, text: string, lines: readonly string[]): void {
    if (!openPuzzle(text).unknown || lines.length === 0) return;
    this.store.write(`puzzle/${id}`, {
      ...this.#data(`puzzle/${id}`),
      lines: [],
    });
    const puzzle = openPuzzle(text);
    const cell = unknownCell(puzzle);
    let [value, start] = [puzzle.board.values[cell], 0];
    lines.forEach((line, index) => {
      puzzle.run(line);
      const held = puzzle.board.values[cell];
      if (puzzle.moves > 0 || held === 0 || held === value) return;
      [value, start] = [held, index + 1];
    });
    const stored = new StoredPuzzle(this.store, id, text);
    stored.choose(value);
    for (const line of lines.slice(start)) stored.run(line);
  }

  // deno-lint-ignore no-explicit-any
  #data(name: string): any {
    return this.store.entry(name, isAnything)?.data;
  }
}

function textOfDraft(draft: PuzzleDraft): string | undefined {
  try {
    return puzzleOfDraft(draft).text;
  } catch {
    // A draft with a mistake can't have been played as it is.
    return undefined;
  }
}

/** Format 1 had the lines that rebuild the undo history, and a save that they must lead to. */
function adventureOf(
  old: OldAdventure,
  world: World | undefined,
): AdventureRecord {
  const { save, steps, transcript = [], textId } = old;
  const [saved, replayed] = [[{ restore: save }], steps].map((s) =>
    world && replay(world, s)
  );
  const isTrue = saved &&
    (replayed?.status === "dead" || positionOf(replayed) === positionOf(saved));
  const game = isTrue ? replayed : saved;
  return {
    ...game ? statesOf(game) : { save, earlier: [] },
    status: game?.status as AdventureRecord["status"] ?? old.status ??
      "playing",
    room: game?.scene().title ?? old.room ?? roomOf(save, world),
    textId,
    transcript,
  };
}

/** A game's save, less the commands that a restored game does not know. */
function positionOf(game?: AdventureEngine): string | undefined {
  return game && encodeSave({
    state: game.state,
    seen: game.explored().rooms.map(({ room }) => room),
    path: undefined,
  });
}

function replay(
  world: World,
  steps: readonly Step[],
): AdventureEngine | undefined {
  const game = new AdventureEngine(world, NO_HINTS);
  try {
    for (const step of steps) {
      // `exit` used to mean `quit`.
      if (typeof step === "string") {
        game.run(step.replace(/^\s*exit\s*$/i, "."));
      } else game.restore(step.restore);
    }
    game.run(".");
    return game;
  } catch {
    return undefined;
  }
}

function roomOf(save: string, world: World | undefined): string {
  const { room } = JSON.parse(save);
  return world?.titles[room] ?? `room ${room}`;
}
