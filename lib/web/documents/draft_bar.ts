/** Chooses, starts and deletes drafts, and stores the one that is open. */
import { type Context, offerBack } from "../screen.ts";
import type { Folder } from "../storage/folder.ts";
import type { Work } from "../storage/trash.ts";
import { button, deleteButton, fill, h } from "../ui/dom.ts";
import { numbered } from "./document.ts";
import { type DraftKind, draftsOf, edit, markAsLast } from "./drafts.ts";

/** So few characters are quickly typed again. */
const SHORT_DRAFT = 40;

export class DraftBar<T> {
  readonly #context: Context;
  readonly #kind: DraftKind<T>;
  readonly #id: string;
  readonly #drafts: Folder<T>;
  /** Each draft's title, by id. Finding one means reading the whole draft. */
  readonly #titles = new Map<string, string>();
  readonly #chooser: HTMLSelectElement = h("select", {
    name: "draft",
    "aria-label": "Draft",
    change: () => this.#go(this.#chooser.value),
  });
  readonly #deleter = deleteButton("Delete", () => this.#delete());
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
    this.#drafts.watch(context.signal, (changed) => {
      if (changed !== id) return this.retitle(changed);
      const draft = this.#drafts.get(id);
      if (draft === undefined) this.#leave("was deleted in another tab");
      else onChange(draft);
    });
  }

  keep(draft: T): void {
    const old = this.#drafts.get(this.#id);
    // Undo doesn't outlast a reload, so wiping most of a draft counts as deleting it.
    const size = (each: T): number => JSON.stringify(each).length;
    if (old && 2 * size(draft) + SHORT_DRAFT < size(old)) {
      const detail = "before most of it was wiped";
      this.#context.trash.add({ ...this.#work, detail }, [old]);
    }
    this.#drafts.set(this.#id, draft);
    markAsLast(this.#context.store, this.#kind, this.#id);
    this.#deleter.disabled = false;
  }

  play(): void {
    this.keep(this.#draft(this.#id));
    this.#go(`${this.#id}/play`);
  }

  /** Lists the drafts, and finds the title of one that has changed. */
  async retitle(changed = this.#id): Promise<void> {
    const ids = [...new Set([...this.#drafts.ids(), this.#id])];
    for (const id of ids) {
      if (id !== changed && this.#titles.has(id)) continue;
      this.#titles.set(id, await this.#kind.titleOf(this.#draft(id)));
    }
    const labels = numbered(ids.map((id) => this.#titles.get(id)!));
    const option = (value: string, at: number): HTMLElement =>
      h("option", { value, selected: value === this.#id }, labels[at]);
    fill(this.#chooser, ids.map(option));
  }

  /** The starter is not stored until it is used. */
  #draft(id: string): T {
    return this.#drafts.get(id) ?? this.#kind.starter;
  }

  #go(path: string): void {
    this.#context.go(`${this.#kind.address}/${path}`);
  }

  #start(): void {
    const { starter } = this.#kind;
    if (JSON.stringify(this.#draft(this.#id)) !== JSON.stringify(starter)) {
      return edit(this.#context, this.#kind, starter);
    }
    this.#context.notices.say("This draft is new already.");
  }

  #delete(): void {
    const { store, trash } = this.#context;
    const id = this.#id;
    const progress = this.#kind.progress(store, id, this.#draft(id));
    trash.discard({ ...this.#work, names: [...this.#work.names, ...progress] });
    this.#leave("is in the trash");
  }

  get #work(): Work {
    return {
      label: `The draft ${this.#titles.get(this.#id)}`,
      address: `${this.#kind.address}/${this.#id}`,
      names: [this.#drafts.nameOf(this.#id)],
    };
  }

  /** Shows another draft in place of this one, which has been deleted. */
  #leave(fate: string): void {
    const { label, names: [name] } = this.#work;
    const item = this.#context.trash.versionsOf(name).at(-1);
    this.#go(this.#id);
    if (item) offerBack(this.#context, item, `${label} ${fate}.`);
  }
}
