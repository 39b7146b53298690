/** A draft's History: the passages that were taken out of it. */
import { sum } from "../../text/collections.ts";
import { draftIdOf } from "../adventure/records.ts";
import {
  isList,
  isOneOf,
  isOptional,
  isRecord,
  isString,
} from "../storage/shape.ts";
import { newId, type Store } from "../storage/store.ts";
import {
  type Carets,
  cutOf,
  inContext,
  type Passage,
  passagesOf,
} from "./cuts.ts";

const isPassage = isRecord<Passage>({
  text: isString,
  isWhole: isOptional(isOneOf(true)),
  around: isOptional(isList(isString, 2)),
});

/** How much room a passage must leave for other work. A whole text has just given up its own. */
const MARGIN = 100_000;

export class Passages {
  readonly #store: Store;
  readonly #folder: string;
  /** The passage that the last edit took out, which the next press of Backspace or Delete adds to. */
  #run: { name: string; at: number; text: string } | undefined;

  constructor(store: Store, draft: string) {
    this.#store = store;
    this.#folder = `history/${draftIdOf(draft)}/`;
  }

  /** The latest first. */
  all(): (Passage & { time: number })[] {
    return this.#store.list(this.#folder).reverse().flatMap((key) => {
      const stored = this.#store.entry(this.#folder + key, isPassage);
      return stored ? { ...stored.data, time: stored.time } : [];
    }).sort((a, b) => b.time - a.time);
  }

  clear(): void {
    this.#run = undefined;
    for (const key of this.#store.list(this.#folder)) {
      this.#store.remove(this.#folder + key);
    }
  }

  /** Keeps what an edit took out. */
  note(before: string, after: string, carets: Carets = {}): void {
    const cut = cutOf(before, after, carets);
    const [run, { at, removed, inserted }] = [this.#run, cut];
    this.#run = undefined;
    const isBackspace = run?.at === at + removed.length;
    if (run && inserted === "" && (isBackspace || run.at === at)) {
      const text = isBackspace ? removed + run.text : run.text + removed;
      this.#run = { name: run.name, at, text };
      return this.#keep(inContext(text, after, at, at), run.name);
    }
    const passages = passagesOf(before, cut);
    if (sum(passages.map(({ text }) => text.length)) > before.length / 2) {
      return this.#keep({ text: before, isWhole: true });
    }
    if (inserted !== "") return passages.forEach((each) => this.#keep(each));
    this.#run = { name: this.#folder + newId(), at, text: removed };
    this.#keep(passages[0], this.#run.name);
  }

  #keep(passage: Passage, name = this.#folder + newId()): void {
    if (passage.text.trim() === "") return;
    this.#store.writeLast(name, passage, passage.isWhole ? 0 : MARGIN);
  }
}
