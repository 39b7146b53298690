/** The lines that a world may have, for an author to glance at. */
import { h } from "../ui/dom.ts";

const LINES = {
  "n Long Hall": "An exit, by title or number. Also e s w ne nw se sw u d.",
  "item Coal (value: 1)": "A thing to take. After it may come Protection: 4, " +
    "or Damage: 5, or Damage: 3 Ammo: 20 Range: 2.",
  "foe Troll (health: 12)": "It guards the room's items and exits.",
  "carries Club (value: 2) Damage: 3": "An item of the foe above.",
  "lock n Iron key": "The exit opens for whoever carries that item.",
  "puzzle n ASSIGN 3 TO 1,1. ASSIGN 3 TO 1,4. GOAL 9.":
    "The exit opens once the goal is made.",
  "about Tablet: Never hurt.": "What examine says of a thing, or of scenery.",
  "title The Mill": "In the first room: the name of the world.",
  "goal": "Entering this room wins.",
};

export function crib(): HTMLElement {
  return h(
    "details",
    { class: "panel crib" },
    h("summary", {}, "What can be written"),
    h(
      "p",
      {},
      "A room is a title, a description and a list of these lines, each of " +
        "the three ended by a tilde. The player starts in the first room.",
    ),
    Object.entries(LINES).map(([line, meaning]) =>
      h("p", {}, h("code", {}, line), meaning)
    ),
  );
}
