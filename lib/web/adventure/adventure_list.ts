/** The screen that lists worlds. */
import { SHIPPED_WORLDS } from "../../adventure/shipped.ts";
import { count } from "../../text/english.ts";
import { shorten } from "../../text/quote.ts";
import { openFile } from "../open.ts";
import type { Context, Screen } from "../screen.ts";
import { type Child, h, heading } from "../ui/dom.ts";
import { fileButton } from "../ui/files.ts";
import { workOfFile, worldOf } from "../works/admit.ts";
import { card, cardList, shelfSection } from "../works/cards.ts";
import { LISTS } from "../works/shelf.ts";
import { adventureRecords } from "./records.ts";

export async function adventureList(context: Context): Promise<Screen> {
  function whereabouts(id: string): Child {
    const last = adventureRecords(context.store).get(id)?.transcript
      .findLast(({ role }) => role === "title");
    return last &&
      h("p", { class: "done" }, `You are in: ${shorten(last.text)}`);
  }

  const shipped = Object.entries(SHIPPED_WORLDS).map(async ([id, text]) => {
    const [work, world] = [await workOfFile(id, text), await worldOf(text)];
    return card(
      `${LISTS.world}/${id}`,
      h(
        "div",
        { class: "stack" },
        h("strong", {}, work.title),
        h("blockquote", {}, world.description(0)),
        whereabouts(id) ?? h("p", {}, count(world.size, "room")),
      ),
    );
  });
  return {
    title: "Adventures",
    tab: LISTS.world,
    element: h(
      "div",
      { class: "worlds" },
      heading(
        "Adventures",
        fileButton("Open a world", (file) => openFile(context, file)),
      ),
      h(
        "p",
        { class: "lead" },
        "Type or tap your way through. Fights have no luck in them, " +
          "and any turn can be undone.",
      ),
      cardList(await Promise.all(shipped)),
      shelfSection(
        context,
        "world",
        ({ title }, id) =>
          h("div", {}, h("strong", {}, title), whereabouts(id)),
      ),
    ),
  };
}
