/** A map in a box that scrolls. */
import { fill, h } from "../ui/dom.ts";

export class MapView {
  readonly element = h("div", {
    class: "map scrolls",
    role: "group",
    "aria-label": "Map",
    tabindex: 0,
  });
  #svg = "";

  show(svg: string): void {
    if (svg === this.#svg) return;
    this.#svg = svg;
    const picture = new DOMParser().parseFromString(svg, "image/svg+xml");
    fill(this.element, picture.documentElement);
  }
}
