/** The screen that lists what was deleted or has made way. */
import { backupOf } from "./storage/backup.ts";
import type { Store } from "./storage/store.ts";
import type { Context, Screen } from "./screen.ts";
import { erase, trashOf } from "./trash.ts";
import type { TrashRow } from "./trash_row.ts";
import { button, fill, h, ONCE } from "./ui/dom.ts";
import { download } from "./ui/files.ts";

export const DOWNLOAD_ALL = "Download all my work";

export function downloadAll(store: Store): void {
  download("parlor-work.json", backupOf(store), "application/json");
}

export async function trashScreen(
  { store, signal, go }: Context,
): Promise<Screen> {
  const list = h("ul.trash.stack");
  let rows: TrashRow[] = [];
  const emptier = button(
    "Empty the trash",
    () => askToErase(rows, "everything in the trash"),
  );

  function askToErase(doomed: TrashRow[], what: string): void {
    if (!confirm(`Delete ${what}? This can't be undone.`)) return;
    erase(store, doomed);
    draw();
  }

  function actionFor({ putBack, save }: TrashRow): HTMLElement {
    if (!putBack) {
      const keep = (): void =>
        download("game.save.json", save!, "application/json");
      return button("Download save", keep);
    }
    return button("Put it back", () => {
      const { address, remark } = putBack();
      go(address, remark);
    }, ONCE);
  }

  function card(row: TrashRow): HTMLElement {
    const { label, detail, time } = row;
    const when = h("p.aside", new Date(time).toLocaleString());
    const eraser = {
      ...ONCE,
      class: "quiet",
      "aria-label": `Delete for good: ${label}`,
    };
    return h(
      "li.card",
      h(
        "div",
        h("strong", label),
        h("p", detail, !row.putBack && ". Its world is gone."),
        when,
      ),
      actionFor(row),
      button("×", () => askToErase([row], "this for good"), eraser),
    );
  }

  async function draw(): Promise<void> {
    rows = await trashOf(store);
    fill(
      list,
      rows.length > 0 ? rows.map(card) : h("li", "The trash is empty."),
    );
    emptier.disabled = rows.length === 0;
  }

  await draw();
  store.watch(signal, draw);
  return {
    title: "Trash",
    tab: "#/trash",
    actions: [button(DOWNLOAD_ALL, () => downloadAll(store)), emptier],
    body: [
      h(
        "p.lead",
        "Whatever you delete or replace stays here until you empty the trash. " +
          "Putting it back never loses anything else.",
      ),
      list,
    ],
  };
}
