/** What is being written. Whatever is opened for editing is one more draft. */
import type { App } from "../screen.ts";
import { Folder } from "../storage/folder.ts";
import { type Guard, isString } from "../storage/shape.ts";
import { newId, type Store } from "../storage/store.ts";

export interface DraftKind<T> {
  /** The folder in the store. */
  readonly name: string;
  /** The editor's address, which a draft's id follows. */
  readonly address: string;
  readonly isValid: Guard<T>;
  readonly starter: T;
  titleOf(draft: T): string;
  /** What the trash shows of it. It may be told apart from another that it is `like`. */
  describe(draft: T, like?: T): string;
}

export function draftsOf<T>(store: Store, kind: DraftKind<T>): Folder<T> {
  return new Folder(store, kind.name, kind.isValid);
}

export function isSame<T>(a: T, b: T): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** The id of a draft with this content. One that is there already is not made twice. */
function draftWith<T>(
  store: Store,
  kind: DraftKind<T>,
  draft: T,
): string {
  const drafts = draftsOf(store, kind);
  const [id] = drafts.entries().find(([, kept]) => isSame(kept, draft)) ?? [];
  return id ?? drafts.add(draft);
}

/** Goes to the editor, and to a line if one is given. */
export function edit<T>(
  { store, go }: App,
  kind: DraftKind<T>,
  draft: T,
  line?: number,
): void {
  const id = draftWith(store, kind, draft);
  const address = `${kind.address}/${id}`;
  markAsLast(store, kind, id);
  go(line ? `${address}/${line}` : address);
}

/** Makes a draft the one that the editor opens when none is named. */
export function markAsLast<T>(
  store: Store,
  kind: DraftKind<T>,
  id: string,
): void {
  store.write(`last-${kind.name}`, id);
}

/**
 * The draft with that id, or else the last one used, or else the starter,
 * which is not stored until it is used.
 */
export function openDraft<T>(
  store: Store,
  kind: DraftKind<T>,
  wanted?: string,
): [id: string, draft: T] {
  const drafts = draftsOf(store, kind);
  const all = drafts.entries();
  const last = store.read(`last-${kind.name}`, isString);
  const stored = all.find(([id]) => id === wanted) ??
    all.find(([id]) => id === last) ?? all.at(-1);
  const [id, draft] = stored ?? [newId(), kind.starter];
  history.replaceState(history.state, "", `${kind.address}/${id}`);
  return [id, draft];
}
