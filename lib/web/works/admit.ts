/** Decides whether a text can be played, and what to call it. */
import { isSave } from "../../adventure/play/save.ts";
import { loadWorld } from "../../adventure/world/loader.ts";
import type { World } from "../../adventure/world/world.ts";
import { RoomsError } from "../../rooms/errors.ts";
import { shorten } from "../../text/quote.ts";
import { setUpPuzzle } from "../puzzles/set_up.ts";
import { carriedBy } from "./page_html.ts";
import {
  kindOf,
  LONGEST_TITLE,
  Refusal,
  titleOfFile,
  type Work,
} from "./work.ts";

/** A world with a mistake, which the editor could help to mend. */
export class FaultyWorld extends Refusal {
  constructor(readonly text: string, { line, message }: RoomsError) {
    super(`line ${line}: ${message.replace(/: see bin\/world\.ts check/, "")}`);
  }
}

export async function worldOf(text: string): Promise<World> {
  // A save holds a hash of its world, which a browser won't make over http.
  if (!crypto.subtle) {
    throw new Refusal("to play a world, open the page from disk or by https");
  }
  return await loadWorld(text).catch((error) => {
    throw error instanceof RoomsError ? new FaultyWorld(text, error) : error;
  });
}

/** The work in a file or a page. One that can't be played is a `Refusal`. */
export async function workOfFile(name: string, file: string): Promise<Work> {
  const carried = carriedBy(file);
  const text = carried?.text ?? file;
  if (isSave(text)) {
    throw new Refusal("it is a saved game. Go to its world, and use Open save");
  }
  const kind = kindOf(text);
  if (kind === "puzzle") setUpPuzzle(text);
  const own = kind === "world" && (await worldOf(text)).name;
  const title = shorten(
    own || carried?.title || titleOfFile(name),
    LONGEST_TITLE,
  );
  return { kind, title, text };
}
