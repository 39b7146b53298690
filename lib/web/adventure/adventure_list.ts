/** The screen that lists worlds. */
import { SHIPPED_WORLDS } from "../../adventure/shipped.ts";
import { count } from "../../text/english.ts";
import {
  card,
  cardList,
  draftSection,
  librarySection,
} from "../documents/cards.ts";
import { LISTS } from "../documents/library.ts";
import { checkedWorld } from "../documents/validate.ts";
import { WORLD_DRAFTS } from "../editor/world_draft.ts";
import { openFile } from "../open.ts";
import type { Context, Screen } from "../screen.ts";
import type { Store } from "../storage/store.ts";
import { type Child, fill, h } from "../ui/dom.ts";
import { fileButton } from "../ui/files.ts";
import { adventuresOf, draftIdOf, winRecords } from "./records.ts";

export async function adventureList(context: Context): Promise<Screen> {
  const { store, signal } = context;
  const lists = h("div.worlds");
  const ids = Object.keys(SHIPPED_WORLDS);
  const worlds = await Promise.all(
    Object.values(SHIPPED_WORLDS).map(checkedWorld),
  );

  function draw(): void {
    const cards = worlds.map((world, at) => {
      const opening = h("blockquote", world.description(0));
      const note = progressNote(store, ids[at]) ??
        h("p", count(world.size, "room"));
      const body = h("div.stack", h("strong", world.name), opening, note);
      return card(`${LISTS.world}/${ids[at]}`, body);
    });
    const body = (title: string, id: string): Child =>
      h("div", h("strong", title), progressNote(store, id));
    const own = librarySection(context, {
      kind: "world",
      body: ({ title }, id) => body(title, id),
      redraw: draw,
    });
    const drafts = draftSection(
      context,
      WORLD_DRAFTS,
      (title, _, id) => body(title, draftIdOf(id)),
    );
    fill(lists, cardList(cards), own, drafts);
  }

  draw();
  store.watch(signal, draw);
  return {
    title: "Adventures",
    tab: LISTS.world,
    actions: [fileButton("Open a world", (file) => openFile(context, file))],
    body: [
      h(
        "p.lead",
        "Type or tap your way through. Fights have no luck in them, " +
          "and any turn can be undone.",
      ),
      lists,
    ],
  };
}

function progressNote(store: Store, id: string): Child {
  const record = adventuresOf(store, id).data;
  if (!record) return undefined;
  const { status, room } = record;
  const now = {
    playing: `You are in: ${room}`,
    dead: `You lost in: ${room}`,
    won: "✓ Won",
  }[status];
  const hasWonBefore = status !== "won" && winRecords(store).get(id);
  return h("p.done", hasWonBefore && "✓ Won before. ", now);
}
