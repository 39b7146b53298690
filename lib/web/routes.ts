/** Which screen each address shows. */
import { statedPar } from "../puzzle/file.ts";
import { adventureList } from "./adventure/adventure_list.ts";
import { adventureScreen } from "./adventure/adventure_screen.ts";
import { draftIdOf } from "./adventure/records.ts";
import { type GameDocument, OpenError } from "./documents/document.ts";
import { type DraftKind, draftsOf } from "./documents/drafts.ts";
import {
  addToLibrary,
  libraryOf,
  shippedAddress,
  shippedDocuments,
  shippedPuzzles,
} from "./documents/library.ts";
import { documentOfLink } from "./documents/link.ts";
import { thisPage } from "./documents/this_page.ts";
import { documentOf } from "./documents/validate.ts";
import { editorScreen } from "./editor/editor_screen.ts";
import {
  offerToMend,
  WORLD_DRAFTS,
  worldOfDraft,
} from "./editor/world_draft.ts";
import { gameScreen } from "./game/game_screen.ts";
import { homeScreen } from "./home_screen.ts";
import {
  playIdOf,
  PUZZLE_DRAFTS,
  puzzleOfDraft,
} from "./puzzles/puzzle_draft.ts";
import { puzzleList } from "./puzzles/puzzle_list.ts";
import { puzzleScreen } from "./puzzles/puzzle_screen.ts";
import { setterScreen } from "./puzzles/setter_screen.ts";
import type { Context, Screen } from "./screen.ts";
import { trashScreen } from "./trash_screen.ts";
import { button, h } from "./ui/dom.ts";

export async function screenAt(
  hash: string,
  context: Context,
): Promise<Screen> {
  try {
    return await route(hash, context);
  } catch (error) {
    const refusal = OpenError.from(error);
    const offer = offerToMend(context, refusal);
    const what = hash.startsWith("#/link") ? "This link" : "This";
    const title = `${what} can't be opened`;
    const body = h(
      "div.stack.refusal",
      h("h1", title),
      h("p", { role: "alert" }, refusal.sentence),
      offer && button(offer.label, offer.act),
      h("a", { href: "#/" }, "See what there is to play"),
    );
    return { title, body };
  }
}

async function route(hash: string, context: Context): Promise<Screen> {
  const [, place = "", id, action] = hash.split("/");
  const { carried } = thisPage();
  if (hash === "" && carried) return await openShared(context, carried);
  switch (place) {
    case "":
      return homeScreen();
    case "2048":
      return gameScreen(context);
    case "puzzles":
      return id ? await play(context, hash) : puzzleList(context);
    case "adventures":
      return await (id ? play(context, hash) : adventureList(context));
    case "set": {
      if (action !== "play") return setterScreen(context, id);
      const draft = found(draftsOf(context.store, PUZZLE_DRAFTS).get(id));
      const doc = puzzleOfDraft(draft);
      redrawOnEdit(context, PUZZLE_DRAFTS, id);
      return puzzleScreen(context, doc, {
        id: playIdOf(id, doc.text),
        draft: `${PUZZLE_DRAFTS.address}/${id}`,
      });
    }
    case "write": {
      if (action !== "play") {
        return editorScreen(context, id, Number(action));
      }
      const draft = found(draftsOf(context.store, WORLD_DRAFTS).get(id));
      redrawOnEdit(context, WORLD_DRAFTS, id);
      return await adventureScreen(context, worldOfDraft(draft), {
        id: draftIdOf(id),
        draft: `${WORLD_DRAFTS.address}/${id}`,
      });
    }
    case "link":
      return await openShared(context, await documentOfLink(hash));
    case "trash":
      return await trashScreen(context);
    default:
      throw new OpenError("there is nothing at this address");
  }
}

/** A draft that is being played follows the edits that another tab makes. */
function redrawOnEdit<T>(
  context: Context,
  kind: DraftKind<T>,
  id: string,
): void {
  const { store, signal, go } = context;
  const redraw = (): void => go(location.hash);
  draftsOf(store, kind).watch(signal, (changed) => {
    if (changed !== id) return;
    // It waits for the player to come back, so that each key typed there is not a new game.
    if (document.hasFocus()) redraw();
    else addEventListener("focus", redraw, { signal });
  });
}

function found<T>(record: T | undefined): T {
  if (record !== undefined) return record;
  throw new OpenError(
    "it is in the trash, or is not kept in this browser. To hand something on, use Share",
  );
}

/** Plays what a link or a shared page holds, and adds it to the library. */
async function openShared(
  context: Context,
  shared: GameDocument,
): Promise<Screen> {
  const doc = await documentOf(shared, shared.kind);
  return await play(context, addToLibrary(context.store, doc));
}

/** Plays the world or puzzle at an address: a shipped one, or the player's own. */
async function play(context: Context, wanted: string): Promise<Screen> {
  const stored = shippedDocuments().get(wanted) ??
    found(libraryOf(context.store).get(wanted.split("/")[2]));
  // Progress in a shipped one is kept by name, so it outlives edits to the prose.
  const address = shippedAddress(stored) ?? wanted;
  const id = address.split("/")[2];
  const doc = await documentOf(stored, stored.kind);
  if (doc.kind === "world") {
    return await adventureScreen(context, doc, { id });
  }
  const shipped = [...shippedPuzzles().keys()];
  if (!shipped.includes(address)) return puzzleScreen(context, doc, { id });
  return puzzleScreen(context, doc, {
    id,
    par: statedPar(doc.text),
    next: shipped[shipped.indexOf(address) + 1],
  });
}
