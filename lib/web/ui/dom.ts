/** Makes elements. A string always becomes text, and never markup. */

/** What is false or undefined is left out. */
export type Child = Node | string | false | undefined | readonly Child[];

/** A function listens for the event that its key names. */
type Attributes = Record<
  string,
  string | number | boolean | undefined | ((event: never) => unknown)
>;

/** `selector` is a tag and any classes, as in `div.row.even`. Attributes may follow it. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  selector: Tag | `${Tag}.${string}`,
  first?: Attributes | Child,
  ...others: Child[]
): HTMLElementTagNameMap[Tag] {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag as Tag);
  const hasAttributes = first?.constructor === Object;
  for (const [name, value] of Object.entries(hasAttributes ? first : {})) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== undefined && value !== false) {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  if (classes.length > 0) element.classList.add(...classes);
  fill(element, !hasAttributes && first as Child, others);
  return element;
}

/** Replaces all that an element holds. */
export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...flatten(children));
}

/** As `fill`, but what is the same stays, so a tap under a finger is not lost. */
export function refill(element: Element, ...children: Child[]): void {
  const fresh = element.cloneNode() as Element;
  fill(fresh, children);
  if (!fresh.isEqualNode(element)) element.replaceChildren(...fresh.childNodes);
}

function flatten(child: Child): (Node | string)[] {
  if (child === false || child === undefined) return [];
  if (typeof child === "string" || child instanceof Node) return [child];
  return child.flatMap(flatten);
}

export function button(
  label: Child,
  click: () => unknown,
  more: Attributes = {},
): HTMLButtonElement {
  return h("button", { type: "button", click, ...more }, label);
}

/** Marks an element on which a double click counts once, wherever its second click lands. */
export const ONCE = { "data-once": true };

export function dropSecondClicks(): void {
  let wasOnce = false;
  addEventListener("click", (event) => {
    if (event.detail <= 1) {
      wasOnce = (event.target as Element).closest("[data-once]") !== null;
    } else if (wasOnce) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
  }, { capture: true });
}

/** A form that is handled in the page, and never sent. */
export function form(
  classes: string,
  send: () => unknown,
  ...children: Child[]
): HTMLElement {
  function submit(event: Event): void {
    event.preventDefault();
    send();
  }
  return h("form", { class: classes, submit }, children);
}

/** Scrolls just far enough to bring an element into view. */
export function reveal(element: Element): void {
  element.scrollIntoView({ block: "nearest" });
}

/** Moves the focus to a box, unless that would raise a keyboard over the page. */
export function focusUnlessTouch(box: HTMLElement): void {
  if (matchMedia("(pointer: coarse)").matches) return;
  box.focus({ preventScroll: true });
}

/** A control under its label. */
export function field(label: string, control: HTMLElement): HTMLElement {
  return h("label.field", h("span", label), control);
}

/** The attributes that make a screen reader announce a group by name. */
export function group(name: string): Attributes {
  return { role: "group", "aria-label": name };
}

/** Attributes for a box that must not capitalise or correct what is typed. */
export const VERBATIM = {
  autocomplete: "off",
  autocapitalize: "off",
  autocorrect: "off",
  spellcheck: "false",
};

export function panel(title: string, ...children: Child[]): HTMLElement {
  return h("section.panel", { "aria-label": title }, h("h2", title), children);
}

/** Labelled numbers, side by side. */
export function figures(named: Record<string, string | number>): HTMLElement {
  const pairs = Object.entries(named).map(([name, value]) =>
    h("div", h("dt", name), h("dd", breakable(`${value}`)))
  );
  return h("dl.figures", pairs);
}

/** The × in the corner of a box. */
export function closeButton(name: string, close: () => void): HTMLElement {
  return button("×", close, { class: "quiet close", "aria-label": name });
}

/** Lets a long number wrap after every six digits, counted from its end. */
function breakable(text: string): Child {
  return text.split(/(?<=\d)(?=(?:\d{6})+\b)/).map((part) => [part, h("wbr")]);
}
