/** The worlds and puzzles that the player has opened or had made. */
import { Folder } from "../storage/folder.ts";
import type { Store } from "../storage/store.ts";
import { idOf, isWork, type Kind, type Work } from "./work.ts";

/** The address of the list of each kind. */
export const LISTS: Record<Kind, string> = {
  world: "#/adventures",
  puzzle: "#/puzzles",
};

export function shelfOf(store: Store): Folder<Work> {
  return new Folder(store, "shelf", isWork);
}

/** Keeps a work, and gives the address at which it is played. */
export function shelve(store: Store, work: Work): string {
  const id = idOf(work.text);
  shelfOf(store).set(id, work);
  return `${LISTS[work.kind]}/${id}`;
}
