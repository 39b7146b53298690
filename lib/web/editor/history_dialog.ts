/** Shows a draft's History, to be read, searched and copied. */
import { count } from "../../text/english.ts";
import { edit } from "../documents/drafts.ts";
import type { App } from "../screen.ts";
import { closeDialog, showDialog } from "../ui/dialog.ts";
import { button, type Child, fill, h, VERBATIM } from "../ui/dom.ts";
import { type Passage, SHORTEST_PHRASE } from "./cuts.ts";
import type { Passages } from "./passages.ts";
import { WORLD_DRAFTS } from "./world_draft.ts";

const MOST_ROWS = 300;

/** `goBackTo` puts a whole text back into the draft. */
export function showHistory(
  app: App,
  passages: Passages,
  goBackTo: (text: string) => void,
): void {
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
    const found = all.filter(({ text, around: [left, right] = ["", ""] }) =>
      plain(left + text + right).includes(wanted)
    );
    const { row: long = [], small = [] } = Object.groupBy(
      found,
      ({ text, around }) =>
        !around && text.trim().length < SHORTEST_PHRASE ? "small" : "row",
    );
    const rows = long.slice(0, MOST_ROWS).map((each) =>
      row(
        each,
        new Date(each.time).toLocaleString(),
        each.isWhole && offers(each.text),
      )
    );
    const text = small.map(({ text }) => text.trim()).join(" · ");
    fill(list, rows, text !== "" && row({ text }, "Small corrections"));
    fill(
      tally,
      all.length === 0
        ? "Whatever you take out of this draft will be kept here."
        : `${count(found.length, "passage")} taken out, the latest first.`,
      long.length > MOST_ROWS && " Search to find the older ones.",
    );
  }

  function offers(text: string): Child {
    const offer = (label: string, act: () => void): Child =>
      button(label, () => {
        closeDialog();
        act();
      });
    return [
      offer("Go back to this text", () => goBackTo(text)),
      offer("Open as a new draft", () => edit(app, WORLD_DRAFTS, text)),
    ];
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

function row(
  { text, around = [] }: Passage,
  when: string,
  offers?: Child,
): HTMLElement {
  const words = h("span", text.replace(/^\n+|\n+$/g, ""));
  const copier = button("Copy", async () => {
    getSelection()?.selectAllChildren(words);
    try {
      await navigator.clipboard.writeText(text);
      fill(copier, "Copied");
    } catch {
      fill(copier, "Selected: now copy it");
    }
  });
  return h(
    "li",
    h("div.row", h("span.aside", when), offers, copier),
    h("pre", { tabindex: 0 }, around[0], words, around[1]),
  );
}

/** A search minds neither case nor where the lines were broken. */
function plain(text: string): string {
  return text.toLowerCase().replace(/\s+/g, " ").trim();
}
