/** Shows a draft's History, to be read, searched and copied. */
import { count } from "../../text/english.ts";
import { edit } from "../documents/drafts.ts";
import type { App } from "../screen.ts";
import { closeDialog, showDialog } from "../ui/dialog.ts";
import { button, fill, h, VERBATIM } from "../ui/dom.ts";
import type { Passage, Passages } from "./passages.ts";
import { WORLD_DRAFTS } from "./world_draft.ts";

/** Shorter passages are mostly mended typing, and share one row. */
const SHORTEST_ROW = 4;
const MOST_ROWS = 300;

export function showHistory(app: App, passages: Passages): void {
  const all = passages.all();
  const list = h("ul.passages.stack");
  const tally = h("p.aside", { role: "status" });
  const search = h("input", {
    ...VERBATIM,
    type: "search",
    name: "search",
    placeholder: "Search",
    "aria-label": "Search the History",
    input: draw,
  });

  function draw(): void {
    const wanted = plain(search.value);
    const found = all.filter(({ text }) => plain(text).includes(wanted));
    const { row: long = [], small = [] } = Object.groupBy(
      found,
      ({ text }) => text.trim().length < SHORTEST_ROW ? "small" : "row",
    );
    const rows = long.slice(0, MOST_ROWS).map((each) =>
      row(app, each, new Date(each.time).toLocaleString())
    );
    const text = small.map(({ text }) => text.trim()).join(" · ");
    fill(list, rows, text !== "" && row(app, { text }, "Small corrections"));
    fill(
      tally,
      all.length === 0
        ? "Whatever you take out of this draft will be kept here."
        : `${count(found.length, "passage")} taken out, the latest first.`,
      long.length > MOST_ROWS && " Search to find the older ones.",
    );
  }

  function clear(): void {
    if (!confirm("Delete this draft's History? This can't be undone.")) return;
    passages.clear();
    closeDialog();
  }

  draw();
  const clearer = button("Clear the History", clear, { disabled: !all[0] });
  showDialog("History", search, tally, list, clearer);
}

function row(app: App, { text, isWhole }: Passage, when: string): HTMLElement {
  const words = h("pre", { tabindex: 0 }, text.replace(/^\n+|\n+$/g, ""));
  const copier = button("Copy", async () => {
    getSelection()?.selectAllChildren(words);
    try {
      await navigator.clipboard.writeText(text);
      fill(copier, "Copied");
    } catch {
      fill(copier, "Selected: now copy it");
    }
  });
  const open = (): void => {
    closeDialog();
    edit(app, WORLD_DRAFTS, text);
  };
  return h(
    "li",
    h(
      "div.row",
      h("span.aside", when, isWhole === true && ": the whole text"),
      isWhole === true && button("Open as a new draft", open),
      copier,
    ),
    words,
  );
}

/** A search minds neither case nor where the lines were broken. */
function plain(text: string): string {
  return text.toLowerCase().replace(/\s+/g, " ").trim();
}
