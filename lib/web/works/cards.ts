/** Lists of worlds and puzzles, as cards that lead to them. */
import type { Context } from "../screen.ts";
import { button, type Child, h } from "../ui/dom.ts";
import { LISTS, shelfOf } from "./shelf.ts";
import type { Kind, Work } from "./work.ts";

/** What a card shows of a work. */
export type Face = (work: Work, id: string) => Child;

export function cardList(cards: Child): HTMLElement {
  return h("ul", { class: "cards" }, cards);
}

export function card(href: string, face: Child, extra?: Child): HTMLElement {
  return h("li", {}, h("a", { class: "card", href }, face), extra);
}

/** The player's own of a kind, if there are any. */
export function shelfSection(context: Context, kind: Kind, face: Face): Child {
  const shelf = shelfOf(context.store);

  function remove(id: string, work: Work): void {
    shelf.remove(id);
    context.refresh();
    context.notices.say(`${work.title} is removed.`, {
      label: "Put it back",
      act(): void {
        shelf.set(id, work);
        context.refresh();
      },
    });
  }

  const cards = shelf.entries().filter(([, work]) => work.kind === kind)
    .map(([id, work]) =>
      card(
        `${LISTS[kind]}/${id}`,
        face(work, id),
        button("×", () => remove(id, work), {
          class: "quiet close",
          "aria-label": `Remove ${work.title}`,
        }),
      )
    );
  return cards.length > 0 && [h("h2", {}, "Yours"), cardList(cards)];
}
