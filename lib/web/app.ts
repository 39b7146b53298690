/** The page's header and notices, and the screen that the address names. */
import { fileStem } from "./documents/document.ts";
import { thisPage } from "./documents/this_page.ts";
import { migrateFormat1 } from "./migration/format_1.ts";
import { migrateFormat2 } from "./migration/format_2.ts";
import { askToOpen, openFile } from "./open.ts";
import { screenAt } from "./routes.ts";
import type { App, Screen } from "./screen.ts";
import { Store } from "./storage/store.ts";
import { DOWNLOAD_ALL, downloadAll } from "./trash_screen.ts";
import { closeDialog } from "./ui/dialog.ts";
import { button, dropSecondClicks, fill, h } from "./ui/dom.ts";
import { onFileDrop } from "./ui/files.ts";
import { Notices } from "./ui/notices.ts";

const TABS = {
  "#/2048": "2048",
  "#/puzzles": "Puzzles",
  "#/adventures": "Adventures",
  "#/write": "Write",
  "#/trash": "Trash",
};

/** Marks an entry of the history, to tell Back and Forward from a link. */
const VISITED = "visited";

export async function startApp(): Promise<void> {
  dropSecondClicks();
  const notices = new Notices();
  const backup = { label: DOWNLOAD_ALL, act: () => downloadAll(store) };
  const store: Store = new Store(
    () => localStorage,
    (text) => notices.warn(text, backup),
  );
  let persisting: Promise<boolean> | undefined;
  store.onChange = () => {
    notices.markUnsaved(store.hasUnsaved);
    persisting ??= navigator.storage?.persist?.().catch(() => false);
  };
  const app: App = { store, notices, go, openSave };
  const main = h("main", { tabindex: -1 });
  const tabs = Object.entries(TABS).map(([href, t]) => h("a", { href }, t));
  let leaving = new AbortController();
  let shown: Screen | undefined;
  /** What to say once the next screen is drawn. */
  let remark: string | undefined;

  function go(address: string, said?: string): void {
    remark = said;
    if (address === location.hash) show();
    else location.hash = address;
  }

  function openSave(name: string, save: string): boolean {
    shown?.openSave?.(name, save);
    return shown?.openSave !== undefined;
  }

  async function show(top = scrollY): Promise<void> {
    leaving.abort();
    shown = undefined;
    const { signal } = leaving = new AbortController();
    const isChoosing = document.activeElement?.matches("[name=draft]");
    main.ariaBusy = "true";
    const screen = await screenAt(location.hash, { ...app, signal });
    if (signal.aborted) return;
    document.title = `${screen.title} · Parlor`;
    for (const tab of tabs) {
      tab.ariaCurrent = tab.hash === screen.tab ? "page" : null;
    }
    const { title, actions, body } = screen;
    const heading = actions &&
      h("div.heading", h("h1", title), h("div.row", actions));
    fill(main, h("div", heading || false, notices.element, body));
    main.ariaBusy = null;
    main.dataset.address = location.hash;
    // Typing in the chooser of drafts changes the screen, and the typing may go on.
    const chooser = isChoosing &&
      main.querySelector<HTMLElement>("[name=draft]");
    (chooser || main).focus({ preventScroll: true });
    scrollTo(0, top);
    shown = screen;
    screen.onShown?.();
    if (remark) notices.say(remark);
    remark = undefined;
  }

  document.body.append(
    h(
      "header",
      h("a.brand", { href: "#/" }, "Parlor"),
      h("nav", { "aria-label": "Games" }, tabs),
      button("Open…", () => askToOpen(app)),
    ),
    main,
  );
  // A screen is drawn too late for the browser to scroll it back by itself.
  const scrolled = new Map<string, number>();
  history.scrollRestoration = "manual";
  history.replaceState(VISITED, "");
  addEventListener("hashchange", ({ oldURL, newURL }) => {
    scrolled.set(oldURL, scrollY);
    const top = history.state === VISITED ? scrolled.get(newURL) : 0;
    history.replaceState(VISITED, "");
    closeDialog();
    notices.clear();
    show(top ?? 0);
  });
  addEventListener("storage", ({ key }) => store.changedElsewhere(key));
  addEventListener("beforeunload", (event) => {
    if (store.hasUnsaved) event.preventDefault();
  });
  onFileDrop((file) => openFile(app, file));
  const texts = thisPage().puzzles.map((doc) =>
    [fileStem(doc), doc.text] as const
  );
  await migrateFormat1(store, new Map(texts));
  await migrateFormat2(store);
  await show();
}
