/** Chooses, starts and deletes drafts, and stores the one that is open. */
import { type Context, sayTrashed } from "../screen.ts";
import type { Folder } from "../storage/folder.ts";
import { button, fill, h, ONCE } from "../ui/dom.ts";
import { numbered } from "./document.ts";
import {
  type DraftKind,
  draftsOf,
  edit,
  isSame,
  markAsLast,
} from "./drafts.ts";

export class DraftBar<T> {
  readonly #context: Context;
  readonly #kind: DraftKind<T>;
  readonly #id: string;
  readonly #drafts: Folder<T>;
  readonly #chooser: HTMLSelectElement = h("select", {
    name: "draft",
    "aria-label": "Draft",
    change: () => this.#choose(this.#chooser.value),
  });
  readonly #deleter = button("Delete", () => this.#delete(), ONCE);
  readonly element = h(
    "div.row.drafts",
    this.#chooser,
    button("New", () => this.#start()),
    this.#deleter,
  );

  /** `onChange` is called when another tab changes the open draft. */
  constructor(
    context: Context,
    kind: DraftKind<T>,
    id: string,
    onChange: (draft: T) => void,
  ) {
    this.#context = context;
    this.#kind = kind;
    this.#id = id;
    this.#drafts = draftsOf(context.store, kind);
    this.#deleter.disabled = this.#drafts.get(id) === undefined;
    this.retitle();
    this.#drafts.watch(context.signal, (changed) => {
      if (changed !== id) this.retitle();
      else if (this.#drafts.get(id) === undefined) this.#leave();
      else onChange(this.#draft);
    });
  }

  keep(draft: T): void {
    this.#drafts.set(this.#id, draft);
    markAsLast(this.#context.store, this.#kind, this.#id);
    this.#deleter.disabled = false;
  }

  play(): void {
    this.keep(this.#draft);
    this.#go(`${this.#id}/play`);
  }

  retitle(): void {
    const drafts = new Map(this.#drafts.entries().map(([id, d]) => [id, d]))
      .set(this.#id, this.#draft);
    const labels = numbered([...drafts.values()].map(this.#kind.titleOf));
    const option = (value: string, at: number): HTMLElement =>
      h("option", { value, selected: value === this.#id }, labels[at]);
    fill(this.#chooser, [...drafts.keys()].map(option));
  }

  get #draft(): T {
    return this.#drafts.entry(this.#id)?.data ?? this.#kind.starter;
  }

  #choose(id: string): void {
    markAsLast(this.#context.store, this.#kind, id);
    this.#go(id);
  }

  #go(path: string): void {
    this.#context.go(`${this.#kind.address}/${path}`);
  }

  #start(): void {
    const { starter } = this.#kind;
    if (isSame(this.#draft, starter)) {
      this.#context.notices.say("This draft is new already.");
    } else edit(this.#context, this.#kind, starter);
  }

  #delete(): void {
    this.#drafts.mark(this.#id, true);
    this.#leave();
  }

  /** Shows another draft in place of this one, which has been deleted. */
  #leave(): void {
    const [drafts, id] = [this.#drafts, this.#id];
    const what = `The draft ${this.#kind.titleOf(this.#draft)}`;
    this.#go(id);
    if (!drafts.entry(id)) return;
    sayTrashed(this.#context, what, () => {
      drafts.mark(id, false);
      this.#go(id);
    });
  }
}
