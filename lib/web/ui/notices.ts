/** Messages at the top of the page, which stay until they are dismissed. */
import { button, h } from "./dom.ts";

export interface Offer {
  readonly label: string;
  act(): void;
}

export class Notices {
  readonly #unsaved = h(
    "p",
    { class: "unsaved", hidden: true },
    h("b", {}, "Not saved."),
    " Closing or reloading loses changes.",
  );
  readonly element = h(
    "div",
    { class: "notices", role: "alert" },
    this.#unsaved,
  );

  /** This mark can't be dismissed. */
  markUnsaved(isUnsaved: boolean): void {
    this.#unsaved.hidden = !isUnsaved;
  }

  /** Says something about this screen, in place of the last such thing. */
  say(message: string, offer?: Offer): void {
    this.clear();
    this.#add(message, "passing", offer);
  }

  /** Says something that holds for every screen. */
  warn(message: string): void {
    this.#add(message, "lasting");
  }

  clear(): void {
    this.element.querySelector(".passing")?.remove();
  }

  #add(message: string, life: string, offer?: Offer): void {
    const dismiss = (): void => {
      notice.remove();
      document.querySelector("main")?.focus({ preventScroll: true });
    };
    const notice = h(
      "div",
      { class: `notice ${life}` },
      h("p", {}, message),
      offer && button(offer.label, () => {
        dismiss();
        offer.act();
      }),
      button("×", dismiss, { class: "quiet close", "aria-label": "Dismiss" }),
    );
    this.element.append(notice);
    notice.scrollIntoView({ block: "nearest" });
  }
}
