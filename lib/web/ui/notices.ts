/** Messages under a screen's heading. They take room of their own, so they cover nothing. */
import { button, closeButton, h, ONCE, reveal } from "./dom.ts";

export interface Offer {
  readonly label: string;
  act(): void;
}

/** The event for a move by a key or a swipe, which is an action as a click is. */
export const MOVED = "moved";

export class Notices {
  readonly #unsaved = h(
    "p.unsaved",
    { hidden: true },
    h("b", "Not saved."),
    " Closing or reloading loses changes.",
  );
  readonly element = h(
    "div.notices",
    { ...ONCE, role: "alert" },
    this.#unsaved,
  );
  /** Whether the action that raised a notice is still going on, as a paste of many lines may. */
  #isSameAction = false;

  constructor() {
    // A notice answers one action, and may be untrue after the next.
    const onAction = (event: Event): void => {
      const isOnNotice = event.composedPath().includes(this.element);
      if (!isOnNotice && !this.#isSameAction) this.clear();
    };
    for (const type of ["click", "input", "submit", "drop", MOVED]) {
      addEventListener(type, onAction, { capture: true });
    }
    new ResizeObserver(() => requestAnimationFrame(() => this.#makeRoom()))
      .observe(this.element);
  }

  /** This mark can't be dismissed. Once all is saved, the warnings go too. */
  markUnsaved(isUnsaved: boolean): void {
    if (!isUnsaved && !this.#unsaved.hidden) this.#remove(".lasting");
    this.#unsaved.hidden = !isUnsaved;
  }

  /** Answers what the player has just done, until they do something else. */
  say(message: string, offer?: Offer): void {
    this.clear();
    this.#add(message, "passing", offer);
    this.#isSameAction = true;
    setTimeout(() => this.#isSameAction = false);
  }

  /** Warns of trouble with storage, which holds for every screen. */
  warn(message: string, offer: Offer): void {
    this.#add(message, "lasting", offer);
  }

  clear(): void {
    this.#remove(".passing");
  }

  /** A screen that fills the window gives up this much of its height. */
  #makeRoom(): void {
    const height = `${this.element.offsetHeight}px`;
    document.body.style.setProperty("--notices", height);
  }

  #remove(selector: string): void {
    for (const notice of this.element.querySelectorAll(selector)) {
      notice.remove();
    }
  }

  #add(message: string, life: string, offer?: Offer): void {
    const dismiss = (): void => {
      notice.remove();
      document.querySelector("main")?.focus({ preventScroll: true });
    };
    const offered = offer && button(offer.label, () => {
      dismiss();
      offer.act();
    });
    const closer = closeButton("Dismiss", dismiss);
    const notice = h(`div.notice.${life}`, h("p", message), offered, closer);
    this.element.append(notice);
    this.#makeRoom();
    reveal(notice);
  }
}
