/**
 * Undo and redo for a text. The browser's own are lost when its box leaves the
 * page, as it does for Play.
 */
import { UndoStack } from "../../puzzle/undo_stack.ts";

/** One change. Whole copies of a long text would take too much memory. */
interface Change {
  readonly at: number;
  readonly removed: string;
  readonly inserted: string;
}

export class TextHistory {
  text: string;
  readonly #done = new UndoStack<Change>();
  #undone: Change[] = [];

  constructor(text: string) {
    this.text = text;
  }

  /** Takes note of a new text. The letters of one word make one change. */
  record(text: string): void {
    if (text === this.text) return;
    const change = changeBetween(this.text, text);
    const last = this.#done.pop();
    if (last && continuesWord(last, change)) {
      this.#done.push({ ...last, inserted: last.inserted + change.inserted });
    } else {
      if (last) this.#done.push(last);
      this.#done.push(change);
    }
    this.#undone = [];
    this.text = text;
  }

  /** Returns where the caret belongs, unless there is nothing to undo. */
  undo(): number | undefined {
    const change = this.#done.pop();
    if (!change) return undefined;
    this.#undone.push(change);
    return this.#replace(change.at, change.inserted, change.removed);
  }

  /** The reverse of `undo`. */
  redo(): number | undefined {
    const change = this.#undone.pop();
    if (!change) return undefined;
    this.#done.push(change);
    return this.#replace(change.at, change.removed, change.inserted);
  }

  #replace(at: number, old: string, fresh: string): number {
    this.text = this.text.slice(0, at) + fresh +
      this.text.slice(at + old.length);
    return at + fresh.length;
  }
}

/** How many items two lists share at their start, and then at their end. */
export function sharedEnds<T>(
  a: ArrayLike<T>,
  b: ArrayLike<T>,
): [head: number, tail: number] {
  const most = Math.min(a.length, b.length);
  let [head, tail] = [0, 0];
  while (head < most && a[head] === b[head]) head++;
  const last = (list: ArrayLike<T>): T => list[list.length - 1 - tail];
  while (head + tail < most && last(a) === last(b)) tail++;
  return [head, tail];
}

function changeBetween(before: string, after: string): Change {
  const [head, tail] = sharedEnds(before, after);
  // A slice would keep its whole text in memory, but a clone doesn't.
  return structuredClone({
    at: head,
    removed: before.slice(head, before.length - tail),
    inserted: after.slice(head, after.length - tail),
  });
}

function continuesWord(last: Change, next: Change): boolean {
  const { at, removed, inserted } = next;
  return removed === "" && /^\S$/u.test(inserted) &&
    /^\s?\S*$/.test(last.inserted) && last.inserted !== "" &&
    at === last.at + last.inserted.length;
}
