/** The first screen: what there is to play. */
import { card, cardList } from "./documents/cards.ts";
import { thumbnail } from "./game/board_view.ts";
import type { Screen } from "./screen.ts";
import { type Child, h } from "./ui/dom.ts";

export function homeScreen(): Screen {
  const room = (href: string, art: Child, name: string, text: string): Child =>
    card(href, [
      h("div.art", { "aria-hidden": "true" }, art),
      h("div", h("strong", name), h("p", text)),
    ]);
  return {
    title: "Text games you can script",
    body: h(
      "div.home",
      h("h1", "Text games you can script"),
      h(
        "p.lead",
        "Come in and sit down. It is all in this one page, " +
          "and your games stay in this browser.",
      ),
      cardList([
        room(
          "#/2048",
          thumbnail([0, 0, 2, 0, 0, 0, 4, 2, 2, 8, 16, 32, 512, 256, 128, 64]),
          "2048",
          "With four ways to merge, and a small language laid open beside it.",
        ),
        room(
          "#/puzzles",
          thumbnail([14, 7, 0, 0, 7, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]),
          "Puzzles",
          "Make the number in the fewest moves, or set one for a friend.",
        ),
        room(
          "#/adventures",
          h("blockquote", "Dusk, and a rising wind.", h("code", "> go north")),
          "Adventures",
          "Rooms to explore, foes to outwit, and doors that 2048 opens.",
        ),
        room(
          "#/write",
          h("pre", "Yard\n~\nRain drums.\n~\nn Mill\nlock n Iron key"),
          "Write a world",
          "Watch its map grow as you type, and prove that it can be won.",
        ),
      ]),
    ),
  };
}
