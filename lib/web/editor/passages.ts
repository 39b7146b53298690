/** A draft's History: the passages that were taken out of it. */
import { draftIdOf } from "../adventure/records.ts";
import { isOneOf, isOptional, isRecord, isString } from "../storage/shape.ts";
import { newId, type Store } from "../storage/store.ts";
import { sharedEnds } from "./text_history.ts";

export interface Passage {
  readonly text: string;
  /** Whether it is all that the draft held, before most of that was replaced. */
  readonly isWhole?: boolean;
}

/** What one edit did, at one place in a text. */
interface Cut {
  readonly at: number;
  readonly removed: string;
  readonly inserted: string;
}

const isPassage = isRecord<Passage>({
  text: isString,
  isWhole: isOptional(isOneOf(true)),
});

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

  /** Keeps what an edit took out. `caret` is where it ended. False if there is no room for that. */
  note(before: string, after: string, caret = after.length): boolean {
    const cut = cutBetween(before, after, caret);
    const [run, { at, removed, inserted }] = [this.#run, cut];
    this.#run = undefined;
    const isBackspace = run?.at === at + removed.length;
    if (run && inserted === "" && (isBackspace || run.at === at)) {
      const text = isBackspace ? removed + run.text : run.text + removed;
      this.#run = { name: run.name, at, text };
      return this.#keep({ text }, run.name);
    }
    const texts = inserted.includes("\n")
      ? lostLines(before, cut)
      : [inserted === "" ? removed : lostWords(before, cut)];
    if (texts.join("").length > before.length / 2) {
      return this.#keep({ text: before, isWhole: true });
    }
    const names = texts.map(() => this.#folder + newId());
    if (inserted === "") this.#run = { name: names[0], at, text: removed };
    return texts.every((text, index) => this.#keep({ text }, names[index]));
  }

  #keep(passage: Passage, name = this.#folder + newId()): boolean {
    return passage.text.trim() === "" ||
      this.#store.writeIfRoomy(name, passage);
  }
}

/** The caret settles where a cut lies, if the text after it begins as the cut does. */
function cutBetween(before: string, after: string, caret: number): Cut {
  const rest = before.endsWith(after.slice(caret)) ? after.length - caret : 0;
  const [old, now] = [before, after].map((text) =>
    text.slice(0, text.length - rest)
  );
  let [head, tail] = sharedEnds(old, now);
  // An emoji is two code units, and must not be cut in half.
  if (/[\ud800-\udbff]/.test(old.charAt(head - 1))) head--;
  if (/[\udc00-\udfff]/.test(old.charAt(old.length - tail))) tail--;
  return {
    at: head,
    removed: old.slice(head, old.length - tail),
    inserted: now.slice(head, now.length - tail),
  };
}

/** For a replacement: the whole of any word that it changes in part. */
function lostWords(before: string, { at, removed }: Cut): string {
  const [start] = /\w*$/.exec(before.slice(Math.max(at - 30, 0), at))!;
  const [end] = /^\w*/.exec(before.slice(at + removed.length))!;
  return (/^\w/.test(removed) ? start : "") + removed +
    (/\w$/.test(removed) ? end : "");
}

/** For a paste: each run of whole lines that it does not bring back. */
function lostLines(before: string, { at, removed, inserted }: Cut): string[] {
  const start = before.slice(0, at).lastIndexOf("\n") + 1;
  const [lineEnd] = /^.*/.exec(before.slice(at + removed.length))!;
  const linesWith = (middle: string): string[] =>
    (before.slice(start, at) + middle + lineEnd).split("\n");
  const kept = new Set(linesWith(inserted));
  const runs: string[][] = [[]];
  for (const line of removed === "" ? [] : linesWith(removed)) {
    if (kept.has(line)) runs.push([]);
    else runs.at(-1)!.push(line);
  }
  return runs.map((lines) => lines.join("\n"));
}
