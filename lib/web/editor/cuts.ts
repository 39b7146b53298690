/** Works out what an edit took out of a text. */
import { sharedEnds } from "./text_history.ts";

export interface Passage {
  readonly text: string;
  /** Whether it is all that the draft held, before most of that was replaced. */
  readonly isWhole?: boolean;
  /** The words that stood before and after it on its line. */
  readonly around?: readonly string[];
}

/** Where the author was, as far as that is known. */
export interface Carets {
  /** What was selected before the edit. */
  readonly selected?: readonly [start: number, end: number];
  /** Where the caret stood after it. */
  readonly caret?: number;
}

/** What one edit did, at one place in a text. */
export interface Cut {
  readonly at: number;
  readonly removed: string;
  readonly inserted: string;
  readonly wasSelected?: boolean;
}

/** Shorter passages are mostly mended typing, unless they were selected. */
export const SHORTEST_PHRASE = 4;

export function cutOf(before: string, after: string, carets: Carets): Cut {
  return selectedCut(before, after, carets) ??
    cutBetween(before, after, carets.caret ?? after.length);
}

export function passagesOf(before: string, cut: Cut): Passage[] {
  return cut.inserted.includes("\n")
    ? lostLines(before, cut).map((text) => ({ text }))
    : [lostWords(before, cut)];
}

/** A passage that stood between two places of a text. */
export function inContext(
  text: string,
  whole: string,
  start: number,
  end: number,
  wasSelected = false,
): Passage {
  const isTypo = text.length < SHORTEST_PHRASE && !wasSelected;
  if (isTypo || text.includes("\n")) return { text };
  const [left] = /.{0,40}$/u.exec(whole.slice(Math.max(start - 90, 0), start))!;
  const [right] = /^.{0,40}/u.exec(whole.slice(end, end + 90))!;
  return { text, around: [left, right] };
}

/** What was selected, if that is all that the edit replaced. */
function selectedCut(
  before: string,
  after: string,
  { selected: [at, end] = [0, 0] }: Carets,
): Cut | undefined {
  const inserted = after.slice(at, after.length - (before.length - end));
  const isAll = before.slice(0, at) + inserted + before.slice(end) === after;
  return isAll && at < end
    ? { at, removed: before.slice(at, end), inserted, wasSelected: true }
    : undefined;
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

/** What a cut removed. A word that is partly replaced counts whole. */
function lostWords(
  before: string,
  { at, removed, inserted, wasSelected }: Cut,
): Passage {
  let [start, end] = [at, at + removed.length];
  const isInWord = (place: number): boolean =>
    inserted !== "" && removed !== "" &&
    /^\w\w$/.test(before.slice(place - 1, place + 1));
  while (isInWord(start)) start--;
  while (isInWord(end)) end++;
  return inContext(before.slice(start, end), before, start, end, wasSelected);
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
