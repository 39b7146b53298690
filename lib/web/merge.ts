/**
 * Adds the work of a file to this browser's. Nothing is replaced. What was in use in
 * the file is in use afterwards, unless this browser has its own.
 */
import { count, list } from "../text/english.ts";
import { quote } from "../text/quote.ts";
import { draftIdOf } from "./adventure/records.ts";
import { numbered } from "./documents/document.ts";
import { type DraftKind, draftsOf, markAsLast } from "./documents/drafts.ts";
import { libraryOf } from "./documents/library.ts";
import { WORLD_DRAFTS } from "./editor/world_draft.ts";
import { migrateFormat2 } from "./migration/format_2.ts";
import { PUZZLE_DRAFTS } from "./puzzles/puzzle_draft.ts";
import { adoptPuzzle, puzzleRecords } from "./puzzles/records.ts";
import { allSeries } from "./series_list.ts";
import { adopt } from "./storage/adopt.ts";
import { isAnything } from "./storage/shape.ts";
import type { Store } from "./storage/store.ts";
import { trashOf } from "./trash.ts";

/** Returns what to tell the person: what came, and where it is. */
export async function merge(store: Store, file: Store): Promise<string> {
  await migrateFormat2(file);
  const merger = new Merger(store, file);
  merger.drafts(WORLD_DRAFTS, "under Write");
  merger.drafts(PUZZLE_DRAFTS, "under Puzzles");
  merger.library();
  await merger.games();
  merger.puzzles();
  merger.others();
  return merger.report();
}

class Merger {
  readonly #store: Store;
  readonly #file: Store;
  /** For each draft that had to come beside one of its id: what its games are stored under here. */
  readonly #renamed = new Map<string, string>();
  /** How many of each kind of thing came, by the kind and the place. */
  readonly #came = new Map<string, number>();
  readonly #remarks: string[] = [];

  constructor(store: Store, file: Store) {
    this.#store = store;
    this.#file = file;
  }

  drafts<T>(kind: DraftKind<T>, place: string): void {
    const [ours, theirs] = [this.#store, this.#file].map((s) =>
      draftsOf(s, kind)
    );
    const known = new Set(ours.entries().map(([id]) => id));
    for (const id of this.#file.list(`${kind.name}/`)) {
      const draft = theirs.entry(id);
      if (!draft) continue;
      const size = this.#store.list(`${kind.name}/`).length;
      const here =
        adopt(this.#store, `${kind.name}/${id}`, draft).split("/")[1];
      this.#renamed.set(draftIdOf(id), draftIdOf(here));
      if (draft.trashed) {
        const isNew = this.#store.list(`${kind.name}/`).length > size;
        if (isNew) this.#count("draft", "in the trash");
      } else if (!known.has(here)) {
        if (!ours.get(here)) ours.mark(here, false);
        this.#count("draft", place);
        this.#compare(kind, here, id, known);
      }
    }
  }

  /** Tells a draft that has come from the latest of this browser's with its id or its title. */
  #compare<T>(
    kind: DraftKind<T>,
    here: string,
    id: string,
    known: ReadonlySet<string>,
  ): void {
    const all = draftsOf(this.#store, kind).entries();
    const titles = all.map(([, draft]) => kind.titleOf(draft));
    const at = all.findIndex(([other]) => other === here);
    const [rival] = [...all.keys()]
      .filter((n) =>
        known.has(all[n][0]) && (all[n][0] === id || titles[n] === titles[at])
      )
      .sort((a, b) => all[b][2] - all[a][2]);
    if (rival === undefined) return;
    const isNewer = all[at][2] > all[rival][2];
    if (isNewer) markAsLast(this.#store, kind, here);
    const [theirs, ours] = [at, rival].map((n) => quote(numbered(titles)[n]));
    this.#remarks.push(
      `${theirs} is from the file, and is ${
        isNewer ? "newer" : "older"
      } than ${ours}.`,
    );
  }

  /** A world or puzzle's id comes from its text, so one of the same id is the same. */
  library(): void {
    const [ours, theirs] = [this.#store, this.#file].map(libraryOf);
    for (const id of this.#file.list("shelf/")) {
      const [doc, own] = [theirs.entry(id), ours.entry(id)];
      if (!doc || own && (doc.trashed || !own.trashed)) continue;
      ours.set(id, own?.data ?? doc.data, doc.trashed);
      const { kind } = doc.data;
      const place = kind === "world" ? "under Adventures" : "under Puzzles";
      this.#count(kind, doc.trashed ? "in the trash" : place);
    }
  }

  async games(): Promise<void> {
    const came: string[] = [];
    for (const [folder, theirs] of allSeries(this.#file)) {
      const here = this.#nameHere(folder);
      const known = this.#store.list(`${here}/`);
      for (const game of theirs.members()) {
        const isInPlay = game.key === theirs.inPlay()?.key;
        if (isInPlay && !theirs.hasGame) continue;
        const name = adopt(this.#store, `${here}/${game.key}`, game);
        const key = name.slice(here.length + 1);
        const ours = isInPlay && allSeries(this.#store).get(here)!;
        const takesPlace = ours && !ours.hasGame;
        if (takesPlace) ours.play(key);
        if (takesPlace || !known.includes(key)) came.push(name);
      }
    }
    const trashed = (await trashOf(this.#store)).flatMap(({ names }) => names);
    for (const name of came) {
      const [kind, place] = name.startsWith("save/")
        ? ["save", "ready to restore"]
        : ["game", "in play"];
      this.#count(kind, trashed.includes(name) ? "in the trash" : place);
    }
  }

  puzzles(): void {
    let passedOver = 0;
    for (const [id, record] of puzzleRecords(this.#file).entries()) {
      const name = this.#nameHere(`puzzle/${id}`);
      const moves = (): string =>
        `${
          puzzleRecords(this.#store).get(name.slice("puzzle/".length))?.lines ??
            ""
        }`;
      const before = moves();
      adoptPuzzle(this.#store, name, record);
      if (moves() !== before) this.#count("puzzle", "in play");
      else if (!before.startsWith(`${record.lines}`)) passedOver++;
    }
    if (passedOver === 0) return;
    this.#remarks.push(
      `In ${
        count(passedOver, "puzzle")
      }, your own moves stay in place of the file's.`,
    );
  }

  others(): void {
    for (const name of this.#file.list("")) {
      const [record, here] = [
        this.#file.entry(name, isAnything),
        this.#nameHere(name),
      ];
      if (!record || !/^(history\/|won\/|last-)/.test(name)) continue;
      if (this.#store.has(here)) continue;
      adopt(this.#store, here, record);
      if (name.startsWith("history/")) this.#count("passage", "in a History");
    }
  }

  report(): string {
    const things = Array.from(this.#came, ([key, number]) => {
      const [kind, place] = key.split(":");
      return `${count(number, kind)} ${place}`;
    });
    const news = things.length > 0
      ? `That file brought ${list(things, "and")}.`
      : "That file has nothing that is not here already.";
    return [news, ...this.#remarks].join(" ");
  }

  #nameHere(name: string): string {
    return name.split("/").map((part, at) =>
      at === 1 && this.#renamed.get(part) || part
    ).join("/");
  }

  #count(kind: string, place: string): void {
    const key = `${kind}:${place}`;
    this.#came.set(key, (this.#came.get(key) ?? 0) + 1);
  }
}
