/** A box in which a map scrolls. */
import { fill, h } from "../ui/dom.ts";
import { MOST_MAPPED } from "./bounded_map.ts";

/** A room is drawn as its title, its outline and then its number. */
const NUMBERS = "title + rect + text";

export class MapBox {
  readonly element = h("div.map.scrolls", {
    role: "group",
    "aria-label": "Map",
    tabindex: 0,
  });
  /** Of the picture, at full size. */
  #size = { width: 1, height: 1 };
  #zoom = 1;

  /** With `onChoose`, the rooms can be clicked. */
  constructor(onChoose?: (room: number) => void) {
    if (!onChoose) return;
    this.element.classList.add("clickable");
    this.element.addEventListener("click", ({ target }) => {
      const room = (target as Element).closest<SVGElement>("[data-room]");
      if (room) onChoose(Number(room.dataset.room));
    });
  }

  /**
   * The SVG is safe: the world's text is escaped, and the page's policy blocks
   * scripts.
   */
  draw(svg: string): void {
    const tooLarge = `The page draws no map of over ${MOST_MAPPED} rooms.`;
    if (svg === "") return fill(this.element, tooLarge);
    const picture =
      new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
    const width = Number(picture.getAttribute("width"));
    this.#size = { width, height: Number(picture.getAttribute("height")) };
    this.element.style.setProperty("--width", `${width}px`);
    for (const number of picture.querySelectorAll(NUMBERS)) {
      number.parentElement!.dataset.room = `${parseInt(number.textContent)}`;
    }
    fill(this.element, picture);
  }

  /** Outlines a room. */
  mark(room: number | undefined): void {
    this.element.querySelector(".marked")?.classList.remove("marked");
    this.#room(room)?.querySelector("rect")?.classList.add("marked");
  }

  /** The player's room, or else the marked one, or else the start. */
  get subject(): Element | undefined {
    return this.element.querySelector(".you, .marked")?.parentElement ??
      this.#room(0);
  }

  #room(room: number | undefined): Element | undefined {
    return this.element.querySelector(`[data-room="${room}"]`) ?? undefined;
  }

  /** Scrolls the box, and not the page, to the subject. */
  centre(): void {
    const room = this.subject?.getBoundingClientRect();
    if (!room) return;
    const { x, y, width, height } = this.element.getBoundingClientRect();
    this.element.scrollBy(
      room.x - x + (room.width - width) / 2,
      room.y - y + (room.height - height) / 2,
    );
  }

  /** Zooms about the middle, between the whole map and twice its full size. */
  zoom(factor: number): void {
    const box = this.element;
    const { width, height } = this.#size;
    const whole = Math.min(
      box.offsetWidth / width,
      box.offsetHeight / height,
      1,
    );
    const x = (box.scrollLeft + box.clientWidth / 2) / box.scrollWidth;
    const y = (box.scrollTop + box.clientHeight / 2) / box.scrollHeight;
    // Rounding must not bring back the scroll bars.
    this.#zoom = Math.min(Math.max(this.#zoom * factor, whole * 0.99), 2);
    box.style.setProperty("--zoom", String(this.#zoom));
    box.scrollTo(
      x * box.scrollWidth - box.clientWidth / 2,
      y * box.scrollHeight - box.clientHeight / 2,
    );
  }
}
