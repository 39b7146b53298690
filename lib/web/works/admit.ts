/** Decides whether a text can be played, and what to call it. */
import { setUpPuzzle } from "../puzzles/set_up.ts";
import { kindOf, titleOfFile, type Work } from "./work.ts";

/** The work in a file. One that can't be played is a `Refusal`. */
export function workOfFile(name: string, text: string): Promise<Work> {
  const kind = kindOf(text);
  setUpPuzzle(text);
  return Promise.resolve({ kind, title: titleOfFile(name), text });
}
