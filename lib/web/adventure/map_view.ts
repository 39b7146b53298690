/** A map in a box that scrolls, and that can be opened at full size. */
import { showDialog } from "../ui/dialog.ts";
import { button, fill, h, panel } from "../ui/dom.ts";
import { MOST_MAPPED } from "./bounded_map.ts";

export class MapView {
  readonly element: HTMLElement;
  readonly #box = mapBox();
  #svg: string | undefined;

  constructor(title: string) {
    const enlarge = (): void => {
      if (this.#svg === undefined) return;
      const box = mapBox();
      showDialog(title, box);
      draw(box, this.#svg);
    };
    this.element = panel(
      title,
      button("Enlarge", enlarge, { class: "quiet close aside" }),
      this.#box,
    );
    new ResizeObserver(() => centre(this.#box)).observe(this.#box);
  }

  show(svg: string): void {
    if (svg !== this.#svg) draw(this.#box, this.#svg = svg);
  }
}

function mapBox(): HTMLElement {
  return h("div", {
    class: "map scrolls",
    role: "group",
    "aria-label": "Map",
    tabindex: 0,
  });
}

/** The engine escapes a world's text, and no script in a map would be let run. */
function draw(box: HTMLElement, svg: string): void {
  if (svg === "") {
    return fill(box, `The page draws no map of over ${MOST_MAPPED} rooms.`);
  }
  const picture = new DOMParser().parseFromString(svg, "image/svg+xml")
    .documentElement;
  box.style.setProperty("--width", `${picture.getAttribute("width")}px`);
  fill(box, picture);
  centre(box);
}

/** Scrolls the box, and not the page, to the player's room. */
function centre(box: HTMLElement): void {
  const you = box.querySelector(".you")?.getBoundingClientRect();
  if (!you) return;
  const { x, y, width, height } = box.getBoundingClientRect();
  box.scrollBy(
    you.x - x + (you.width - width) / 2,
    you.y - y + (you.height - height) / 2,
  );
}
