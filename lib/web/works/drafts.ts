/** What is being written. Whatever is opened for editing is one more draft. */
import type { Context } from "../screen.ts";
import { Folder } from "../storage/folder.ts";
import { type Guard, isString } from "../storage/shape.ts";
import type { Store } from "../storage/store.ts";
import { button, h } from "../ui/dom.ts";

export interface DraftKind<T> {
  /** The folder in the store. */
  readonly name: string;
  /** The editor's address, which a draft's id follows. */
  readonly address: string;
  readonly isValid: Guard<T>;
  readonly starter: T;
  titleOf(draft: T): string;
}

export function draftsOf<T>(store: Store, kind: DraftKind<T>): Folder<T> {
  return new Folder(store, kind.name, kind.isValid);
}

/** Goes to the editor. A draft that is there already is not made twice. */
export function edit<T>(store: Store, kind: DraftKind<T>, draft: T): void {
  const drafts = draftsOf(store, kind);
  const [id] = drafts.entries()
    .find(([, kept]) => JSON.stringify(kept) === JSON.stringify(draft)) ?? [];
  location.hash = `${kind.address}/${id ?? drafts.add(draft)}`;
}

/** The draft with that id, or else the last one changed, or else a first one. */
export function openDraft<T>(
  store: Store,
  kind: DraftKind<T>,
  wanted = "",
): [id: string, draft: T] {
  const drafts = draftsOf(store, kind);
  const draft = drafts.get(wanted);
  if (draft !== undefined) return [wanted, draft];
  const [all, last] = [
    drafts.entries(),
    store.read(`last-${kind.name}`, isString),
  ];
  const found = all.find(([id]) => id === last) ?? all.at(-1) ??
    [drafts.add(kind.starter), kind.starter];
  history.replaceState(history.state, "", `${kind.address}/${found[0]}`);
  return found;
}

/** Chooses, starts and deletes drafts. `keep` stores the one with this id. */
export function draftBar<T>(
  context: Context,
  kind: DraftKind<T>,
  id: string,
): { element: HTMLElement; keep(draft: T): void } {
  const drafts = draftsOf(context.store, kind);
  const go = (to: string): string => location.hash = `${kind.address}/${to}`;

  function remove(): void {
    const draft = drafts.get(id) ?? kind.starter;
    drafts.remove(id);
    context.refresh();
    context.notices.say(`The draft ${kind.titleOf(draft)} is deleted.`, {
      label: "Put it back",
      act(): void {
        drafts.set(id, draft);
        go(id);
      },
    });
  }

  const chooser: HTMLSelectElement = h(
    "select",
    { name: "draft", "aria-label": "Draft", change: () => go(chooser.value) },
    drafts.entries().map(([value, draft]) =>
      h("option", { value, selected: value === id }, kind.titleOf(draft))
    ),
  );
  return {
    element: h(
      "div",
      { class: "row drafts" },
      chooser,
      button("New", () => go(drafts.add(kind.starter))),
      button("Delete", remove),
    ),
    keep(draft): void {
      drafts.set(id, draft);
      context.store.write(`last-${kind.name}`, id);
      chooser.selectedOptions[0].text = kind.titleOf(draft);
    },
  };
}
