/** A map in a panel, from which it can be enlarged and zoomed. */
import { closeDialog, showDialog } from "../ui/dialog.ts";
import { button, h, panel } from "../ui/dom.ts";
import { MapBox } from "./map_box.ts";

const ZOOMS = { "Zoom out": 1 / 1.5, "Zoom in": 1.5, "Fit": 0 };

export class MapView {
  readonly element: HTMLElement;
  readonly #box: MapBox;
  readonly #onChoose: ((room: number) => void) | undefined;
  #svg: string | undefined;
  #marked: number | undefined;

  /** With `onChoose`, the rooms can be clicked. */
  constructor(title: string, onChoose?: (room: number) => void) {
    this.#onChoose = onChoose;
    this.#box = new MapBox(onChoose);
    const enlarge = button("Enlarge", () => this.#enlarge(title));
    enlarge.className = "quiet close aside";
    this.element = panel(title, enlarge, this.#box.element);
    new ResizeObserver(() => this.#box.centre()).observe(this.#box.element);
  }

  /** It stays where it was scrolled to, unless its subject has moved. */
  show(svg: string): void {
    if (svg === this.#svg) return;
    const place = () => this.#box.subject?.getAttribute("transform");
    const before = place();
    this.#box.draw(this.#svg = svg);
    this.#box.mark(this.#marked);
    if (place() !== before) this.#box.centre();
  }

  /** Outlines a room and scrolls to it, or takes the outline away. */
  mark(room: number | undefined): void {
    this.#box.mark(this.#marked = room);
    if (room !== undefined) this.#box.centre();
  }

  #enlarge(title: string): void {
    if (this.#svg === undefined) return;
    const choose = (room: number): void => {
      closeDialog();
      this.#onChoose!(room);
    };
    const box = new MapBox(this.#onChoose && choose);
    const zooms = Object.entries(ZOOMS).map(([label, factor]) =>
      button(label, () => box.zoom(factor))
    );
    showDialog(title, box.element, h("div.row.even", zooms));
    box.draw(this.#svg);
    box.mark(this.#marked);
    box.centre();
  }
}
