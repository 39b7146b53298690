/** Turns buttons, keys and swipes into moves. */
import {
  type Direction,
  DIRECTIONS,
  type Operation,
  OPERATIONS,
} from "../../game/rules.ts";
import { moveText } from "../../puzzle/moves.ts";
import { OPERATION_SIGNS } from "../../puzzle/views/pretty_view.ts";
import { ARROWS } from "../../puzzle/views/pretty_view.ts";
import { isOneOf, isRecord, isString } from "../storage/shape.ts";
import type { Store } from "../storage/store.ts";
import { button, group, h } from "../ui/dom.ts";
import { MOVED } from "../ui/notices.ts";

const GLYPHS = { ADD: "+", SUBTRACT: "−", MULTIPLY: "×", DIVIDE: "÷" };
/** In pixels. */
const SHORTEST_SWIPE = 24;
const LAST_CHOICE = "last-operation";
const isChoice = isRecord<{ address: string; operation: Operation }>({
  address: isString,
  operation: isOneOf(...OPERATIONS),
});

/** Says how to move. The signs are one element, so that they stay on one line. */
export function keyHint(before = ""): HTMLElement {
  return h(
    "span",
    `${before}Swipe, or use the arrow keys. `,
    h("kbd", "+ - * /"),
    " choose what equal tiles do.",
  );
}

export interface MoveControlsOptions {
  /** The chosen operation is kept there. */
  readonly store: Store;
  /** Where swipes are made. */
  readonly board: HTMLElement;
  /** Keys are heard all over the page, until this is aborted. */
  readonly signal: AbortSignal;
  /** Is given each move as the command that it stands for. */
  move(line: string): void;
  undo(): void;
}

export class MoveControls {
  readonly element: HTMLElement;
  readonly #options: MoveControlsOptions;
  readonly #choosers = OPERATIONS.map((operation) =>
    button(
      [h("b", { "aria-hidden": "true" }, GLYPHS[operation]), operation],
      () => this.#keep(operation),
      { title: `Key: ${OPERATION_SIGNS[operation]}` },
    )
  );
  operation: Operation = "ADD";

  constructor(options: MoveControlsOptions) {
    this.#options = options;
    const arrows = DIRECTIONS.map((direction) =>
      button(ARROWS[direction], () => this.#move(direction), {
        "aria-label": `Move ${direction.toLowerCase()}`,
        style: `grid-area:${direction}`,
      })
    );
    this.element = h(
      "div.moves",
      h("div.operation", group("Operation"), this.#choosers),
      h("div.direction", group("Direction"), arrows),
    );
    const last = options.store.read(LAST_CHOICE, isChoice);
    this.choose(last?.address === location.hash ? last.operation : "ADD");
    const { board, signal } = options;
    addEventListener("keydown", (event) => this.#key(event), { signal });
    onSwipe(board, (direction) => this.#move(direction));
  }

  #keep(operation: Operation): void {
    this.choose(operation);
    this.#options.store.write(LAST_CHOICE, {
      address: location.hash,
      operation,
    });
  }

  choose(operation: Operation): void {
    this.operation = operation;
    this.#choosers.forEach((chooser, index) => {
      chooser.ariaPressed = String(OPERATIONS[index] === operation);
    });
  }

  #move(direction: Direction): void {
    dispatchEvent(new Event(MOVED));
    this.#options.move(moveText({ operation: this.operation, direction }));
  }

  #key(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey, altKey, target } = event;
    const isTaken = target instanceof Element &&
      target.closest("input, textarea, select, dialog, .scrolls");
    if (isTaken || altKey || !this.element.offsetParent) return;
    const operation = OPERATIONS.find((o) => OPERATION_SIGNS[o] === key);
    const direction = DIRECTIONS.find((d) => `ARROW${d}` === key.toUpperCase());
    if (ctrlKey || metaKey) {
      if (key !== "z") return;
      this.#options.undo();
    } else if (operation) this.#keep(operation);
    else if (direction) this.#move(direction);
    else return;
    event.preventDefault();
  }
}

function onSwipe(area: HTMLElement, swipe: (way: Direction) => void): void {
  let start: PointerEvent | undefined;
  // Otherwise Chromium takes a swipe for a fling, which the next tap only stops.
  area.addEventListener("touchmove", (event) => {
    if (event.touches.length === 1) event.preventDefault();
  }, { passive: false });
  area.addEventListener("pointerdown", (event) => {
    start = event.isPrimary && event.button === 0 ? event : undefined;
    if (start) area.setPointerCapture(event.pointerId);
  });
  area.addEventListener("pointerup", ({ clientX, clientY }) => {
    if (!start) return;
    const [dx, dy] = [clientX - start.clientX, clientY - start.clientY];
    start = undefined;
    if (Math.hypot(dx, dy) < SHORTEST_SWIPE) return;
    if (Math.abs(dx) > Math.abs(dy)) swipe(dx < 0 ? "LEFT" : "RIGHT");
    else swipe(dy < 0 ? "UP" : "DOWN");
  });
}
