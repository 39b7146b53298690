/** The screen that lists what was deleted or replaced. */
import { type Context, putBack, type Screen } from "./screen.ts";
import type { TrashItem } from "./storage/trash.ts";
import { button, fill, h } from "./ui/dom.ts";

const EMPTY_QUESTION = "Delete everything in the trash? This can't be undone.";

export function trashScreen(context: Context): Screen {
  const { items } = context.trash;
  const list = h("ul.trash.stack");
  const emptier = button("Empty the trash", () => {
    if (!confirm(EMPTY_QUESTION)) return;
    for (const id of items.ids()) items.remove(id);
    draw();
  });

  function row(id: string, { label, detail, time }: TrashItem): HTMLElement {
    const when = h("p.aside", new Date(time).toLocaleString());
    return h(
      "li.card",
      h("div", label, detail && `, ${detail}`, when),
      button("Put it back", () => putBack(context, id)),
    );
  }

  function draw(): void {
    const rows = items.entries().reverse().map(([id, item]) => row(id, item));
    fill(list, rows.length > 0 ? rows : h("li", "The trash is empty."));
    emptier.disabled = rows.length === 0;
  }

  draw();
  items.watch(context.signal, draw);
  return {
    title: "Trash",
    actions: [emptier],
    body: [
      h(
        "p.lead",
        "Whatever you delete or replace is kept here. If something has taken " +
          "its place, putting it back swaps the two.",
      ),
      list,
    ],
  };
}
