/** Lists of worlds and puzzles, as cards that lead to them. */
import { type App, sayTrashed } from "../screen.ts";
import { button, type Child, h, ONCE } from "../ui/dom.ts";
import { type GameDocument, type Kind, numbered } from "./document.ts";
import { type DraftKind, draftsOf } from "./drafts.ts";
import { libraryOf, LISTS } from "./library.ts";

export interface LibraryOptions {
  readonly kind: Kind;
  /** What a card shows of a document. */
  body(doc: GameDocument, id: string): Child;
  /** Draws the list again. */
  redraw(): void;
}

export function cardList(cards: Child): HTMLElement {
  return h("ul.cards", cards);
}

export function card(href: string, body: Child, extra?: Child): HTMLElement {
  return h("li", h("a.card", { href }, body), extra);
}

/** The player's own worlds or puzzles, oldest first, if there are any. */
export function librarySection(
  app: App,
  { kind, body, redraw }: LibraryOptions,
): Child {
  const library = libraryOf(app.store);

  function remove(id: string, title: string): void {
    library.mark(id, true);
    redraw();
    sayTrashed(app, title, () => {
      library.mark(id, false);
      redraw();
    });
  }

  const own = library.entries().filter(([, doc]) => doc.kind === kind)
    .sort(([, a], [, b]) => (a.added ?? 0) - (b.added ?? 0));
  const titles = numbered(own.map(([, doc]) => doc.title));
  const cards = own.map(([id, doc], index) => {
    const title = titles[index];
    const more = {
      ...ONCE,
      class: "quiet close",
      "aria-label": `Remove ${title}`,
    };
    const remover = button("×", () => remove(id, title), more);
    return card(`${LISTS[kind]}/${id}`, body({ ...doc, title }, id), remover);
  });
  return cards.length > 0 && [h("h2", "Yours"), cardList(cards)];
}

/** The drafts of one kind, if there are any. Each card leads to its editor. */
export function draftSection<T>(
  { store }: App,
  kind: DraftKind<T>,
  body: (title: string, draft: T, id: string) => Child,
): Child {
  const drafts = draftsOf(store, kind).entries();
  const titles = numbered(drafts.map(([, draft]) => kind.titleOf(draft)));
  const cards = drafts.map(([id, draft], index) =>
    card(`${kind.address}/${id}`, body(titles[index], draft, id))
  );
  return cards.length > 0 && [h("h2", "Your drafts"), cardList(cards)];
}
