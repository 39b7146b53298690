/** A box for a world's text, with line numbers, and marks on lines with problems. */
import type { Problem } from "../../adventure/check/problem.ts";
import { h, VERBATIM } from "../ui/dom.ts";

export class SourceView {
  readonly input = h("textarea", {
    ...VERBATIM,
    name: "world",
    "aria-label": "The world's text",
    input: () => this.#mirror(),
  });
  /** An unseen copy behind the box. It wraps alike, so it can number the lines. */
  readonly #copy = h("div", { class: "lines", "aria-hidden": "true" });
  readonly element = h(
    "div",
    { class: "source" },
    h("div", {}, this.#copy, this.input),
  );
  #lines: string[] = [];

  constructor(text: string) {
    this.input.value = text;
    this.input.setSelectionRange(0, 0);
    this.#mirror();
  }

  mark(problems: readonly Problem[]): void {
    for (const row of this.#copy.querySelectorAll("[class]")) {
      row.removeAttribute("class");
    }
    for (const { line, severity } of problems) {
      this.#copy.children[line - 1]?.classList.add(severity);
    }
  }

  /** Selects a line, from 1. */
  goTo(line: number): void {
    const index = Math.min(line, this.#lines.length) - 1;
    const start = this.#lines.slice(0, index)
      .reduce((sum, text) => sum + text.length + 1, 0);
    this.input.setSelectionRange(start, start + this.#lines[index].length);
    this.input.focus({ preventScroll: true });
    const row = this.#copy.children[index] as HTMLElement;
    this.element.scrollTop = row.offsetTop - this.element.clientHeight / 2;
    this.element.scrollIntoView({ block: "nearest" });
  }

  /** Replaces only the rows that differ, so a long world stays quick to type in. */
  #mirror(): void {
    const [old, lines] = [this.#lines, this.input.value.split("\n")];
    const shared = Math.min(old.length, lines.length);
    let [head, tail] = [0, 0];
    while (head < shared && old[head] === lines[head]) head++;
    while (head + tail < shared && old.at(-1 - tail) === lines.at(-1 - tail)) {
      tail++;
    }
    const rows = new DocumentFragment();
    for (const text of lines.slice(head, lines.length - tail)) {
      rows.append(h("div", {}, text));
    }
    const stale = new Range();
    stale.setStart(this.#copy, head);
    stale.setEnd(this.#copy, old.length - tail);
    stale.deleteContents();
    stale.insertNode(rows);
    this.#lines = lines;
  }
}
