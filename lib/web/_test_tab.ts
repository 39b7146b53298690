/** A tab of the page without its screens, for tests. */
import { loadWorld } from "../adventure/world/loader.ts";
import { NamedSaves } from "./adventure/named_saves.ts";
import { draftIdOf } from "./adventure/records.ts";
import { StoredAdventure } from "./adventure/stored_adventure.ts";
import { type Step, WorkerGame } from "./adventure/worker_game.ts";
import { draftsOf } from "./documents/drafts.ts";
import { WORLD_DRAFTS, worldOfDraft } from "./editor/world_draft.ts";
import { merge } from "./merge.ts";
import { backupOf, readBackup } from "./storage/backup.ts";
import type { Store } from "./storage/store.ts";
import { trashOf } from "./trash.ts";

/** Presses Play on a draft, after writing a text into it if one is given. */
export async function playDraft(store: Store, id: string, written?: string) {
  const drafts = draftsOf(store, WORLD_DRAFTS);
  if (written) drafts.set(id, written);
  const doc = worldOfDraft(drafts.entry(id)!.data);
  const { fingerprint } = await loadWorld(doc.text);
  const stored = new StoredAdventure(store, draftIdOf(id), doc);
  const saves = new NamedSaves(store, draftIdOf(id), fingerprint);
  const worker = new WorkerGame();
  const first = await worker.begin(doc.text, stored.games.data);
  stored.takeUp(first, []);
  function take(step: Step) {
    const turn = worker.take(step);
    stored.keep(turn, []);
    return turn;
  }
  function save(name: string) {
    const { lastAlive, scene } = worker.take("look");
    saves.set(name, { save: lastAlive, title: doc.title, room: scene.title });
  }
  return { first, take, save, saves, games: stored.games };
}

export async function labelsIn(store: Store) {
  return (await trashOf(store)).map(({ label }) => label).sort();
}

/** Downloads all the work in one browser, and opens it in another. */
export function carry(from: Store, to: Store) {
  return merge(to, readBackup(backupOf(from))!);
}
