/** A box for a world's text, with line numbers, and marks on lines with problems. */
import type { Problem } from "../../adventure/check/problem.ts";
import { focusUnlessTouch, h, reveal, VERBATIM } from "../ui/dom.ts";
import type { Carets } from "./cuts.ts";
import { sharedEnds, TextHistory } from "./text_history.ts";

/** Numbering more would make typing slow. */
const MOST_NUMBERED = 3000;

/** Where the author was in a draft. */
interface Place {
  readonly history: TextHistory;
  readonly selection: readonly [start: number, end: number];
  readonly scroll: number;
}

/** By the draft's id, for as long as the page is open. */
const places = new Map<string, Place>();
/** In the draft that was open last. */
let lastPlace: Place | undefined;

export class SourceView {
  readonly #input: HTMLTextAreaElement = h("textarea", {
    ...VERBATIM,
    name: "world",
    "aria-label": "The world's text",
    input: (event: InputEvent) => this.#edited(event.isComposing),
    compositionend: () => this.#edited(),
    keydown: (event: KeyboardEvent) => this.#key(event),
    beforeinput: (event: InputEvent) => {
      const { selectionStart, selectionEnd } = this.#input;
      if (!event.isComposing) this.#selected = [selectionStart, selectionEnd];
      this.#menu(event);
    },
  });
  /**
   * An invisible copy behind the box. It wraps in the same way, so it can
   * number the lines.
   */
  readonly #copy = h("div.lines", { "aria-hidden": "true" });
  readonly element = h("div.source", h("div", this.#copy, this.#input));
  readonly #id: string;
  readonly #history: TextHistory;
  readonly #onEdit: () => void;
  readonly #onNothingToUndo: () => void;
  #lines: string[] = [];
  /** What was selected when the present edit began. */
  #selected: Carets["selected"];

  constructor(
    id: string,
    text: string,
    onEdit: () => void,
    onNothingToUndo: () => void,
  ) {
    this.#id = id;
    this.#onEdit = onEdit;
    this.#onNothingToUndo = onNothingToUndo;
    this.#history = places.get(id)?.history ?? new TextHistory(text);
    this.setText(text);
  }

  get text(): string {
    return this.#history.text;
  }

  /** For the edit that is being reported. */
  get carets(): Carets {
    return { selected: this.#selected, caret: this.#input.selectionEnd };
  }

  /** Shows a text that was changed elsewhere. The caret stays with its words. */
  setText(text: string): void {
    const { selectionStart, selectionEnd, value } = this.#input;
    const [head] = sharedEnds(value, text);
    const moved = (at: number): number =>
      at > head ? Math.max(at + text.length - value.length, head) : at;
    this.#input.value = text;
    this.#input.setSelectionRange(moved(selectionStart), moved(selectionEnd));
    this.#history.record(this.#input.value);
    this.#mirror();
  }

  /** Call it while the box is still in the document. */
  keepPlace(): void {
    if (!this.element.isConnected) return;
    places.set(
      this.#id,
      lastPlace = {
        history: this.#history,
        selection: [this.#input.selectionStart, this.#input.selectionEnd],
        scroll: this.#scroller.scrollTop,
      },
    );
  }

  returnToPlace(): void {
    const place = places.get(this.#id);
    if (!place) return;
    this.#input.setSelectionRange(...place.selection);
    // Coming from another draft, keys that were meant for that one must not land here.
    if (place === lastPlace) focusUnlessTouch(this.#input);
    this.#scroller.scrollTop = place.scroll;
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
    const lines = this.text.split("\n", line);
    const end = lines.join("\n").length;
    // A world too long to number is scrolled by the focus, which needs a caret,
    // not a selection.
    this.#input.setSelectionRange(end, end);
    this.#input.focus();
    this.#input.setSelectionRange(end - lines.at(-1)!.length, end);
    const row = this.#copy.children[lines.length - 1];
    if (row instanceof HTMLElement) {
      this.element.scrollTop = row.offsetTop - this.element.clientHeight / 2;
    }
    reveal(this.element);
    reveal(this.element.nextElementSibling ?? this.element);
  }

  undo(): void {
    const caret = this.#history.undo();
    if (caret === undefined) this.#onNothingToUndo();
    this.#showHistory(caret);
  }

  redo(): void {
    this.#showHistory(this.#history.redo());
  }

  get #scroller(): HTMLElement {
    return this.#lines.length > 0 ? this.element : this.#input;
  }

  /** An input method's unfinished text is no step to undo. */
  #edited(isUnfinished = false): void {
    if (isUnfinished) return;
    this.#history.record(this.#input.value);
    this.#mirror();
    this.#onEdit();
    this.#selected = undefined;
  }

  #showHistory(caret: number | undefined): void {
    if (caret === undefined) return;
    this.#input.value = this.text;
    this.#input.setSelectionRange(caret, caret);
    this.#edited();
    const line = this.text.slice(0, caret).split("\n").length;
    const row = this.#copy.children[line - 1];
    if (row) reveal(row);
  }

  #key(event: KeyboardEvent): void {
    if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
    const key = event.key.toLowerCase();
    if (key === "z" && !event.shiftKey) this.undo();
    else if (key === "z" || key === "y") this.redo();
    else return;
    event.preventDefault();
  }

  /** Undo and Redo may also come from the browser's menu. */
  #menu(event: InputEvent): void {
    if (event.inputType === "historyUndo") this.undo();
    else if (event.inputType === "historyRedo") this.redo();
    else return;
    event.preventDefault();
  }

  /** Replaces only the rows that differ, so a long world stays quick to type in. */
  #mirror(): void {
    const all = this.text.split("\n");
    const lines = all.length > MOST_NUMBERED ? [] : all;
    this.element.classList.toggle("unnumbered", lines.length === 0);
    const [head, tail] = sharedEnds(this.#lines, lines);
    const rows = new DocumentFragment();
    for (const text of lines.slice(head, lines.length - tail)) {
      rows.append(h("div", text));
    }
    const stale = new Range();
    stale.setStart(this.#copy, head);
    stale.setEnd(this.#copy, this.#lines.length - tail);
    stale.deleteContents();
    stale.insertNode(rows);
    this.#lines = lines;
  }
}
