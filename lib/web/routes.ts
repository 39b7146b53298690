/** Which screen each address shows. */
import { SHIPPED_WORLDS } from "../adventure/shipped.ts";
import { adventureList } from "./adventure/adventure_list.ts";
import { adventureScreen } from "./adventure/adventure_screen.ts";
import { editorScreen } from "./editor/editor_screen.ts";
import {
  offerToMend,
  WORLD_DRAFTS,
  worldOfDraft,
} from "./editor/world_draft.ts";
import { gameScreen } from "./game/game_screen.ts";
import { homeScreen } from "./home_screen.ts";
import { PUZZLE_DRAFTS, puzzleOfDraft } from "./puzzles/puzzle_draft.ts";
import { addressOfShipped, puzzleList } from "./puzzles/puzzle_list.ts";
import { puzzleScreen } from "./puzzles/puzzle_screen.ts";
import { statedPar } from "./puzzles/set_up.ts";
import { setterScreen } from "./puzzles/setter_screen.ts";
import type { Context, Screen } from "./screen.ts";
import { button, h } from "./ui/dom.ts";
import { workOfFile } from "./works/admit.ts";
import { draftsOf } from "./works/drafts.ts";
import { workOfLink } from "./works/link.ts";
import { shelfOf, shelve } from "./works/shelf.ts";
import { thisPage } from "./works/this_page.ts";
import { fileStem, Refusal, type Work } from "./works/work.ts";

export async function screenAt(
  hash: string,
  context: Context,
): Promise<Screen> {
  try {
    return await route(hash, context);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const title = `This ${
      hash.startsWith("#/link") ? "link " : ""
    }can't be opened`;
    const offer = offerToMend(context.store, error);
    return {
      title,
      element: h(
        "div",
        { class: "stack refusal" },
        h("h1", {}, title),
        h("p", { role: "alert" }, error.sentence),
        offer && button(offer.label, offer.act),
        h("a", { href: "#/" }, "See what there is to play"),
      ),
    };
  }
}

async function route(hash: string, context: Context): Promise<Screen> {
  const [, place = "", id, action] = hash.split("/");
  const { carried } = thisPage();
  if (hash === "" && carried) return await handed(context, carried);
  switch (place) {
    case "":
      return homeScreen();
    case "2048":
      return gameScreen(context);
    case "puzzles":
      if (!id) return puzzleList(context);
      return shippedPuzzle(context, id) ?? await shelved(context, id);
    case "set": {
      if (action !== "play") return setterScreen(context, id);
      const draft = found(draftsOf(context.store, PUZZLE_DRAFTS).get(id));
      return puzzleScreen(context, puzzleOfDraft(draft), {
        draft: `${PUZZLE_DRAFTS.address}/${id}`,
      });
    }
    case "adventures": {
      if (!id) return await adventureList(context);
      if (!Object.hasOwn(SHIPPED_WORLDS, id)) return await shelved(context, id);
      return await play(context, await workOfFile(id, SHIPPED_WORLDS[id]));
    }
    case "write": {
      if (action !== "play") return editorScreen(context, id);
      const draft = found(draftsOf(context.store, WORLD_DRAFTS).get(id));
      return await adventureScreen(context, worldOfDraft(draft), {
        id: `draft-${id}`,
        draft: `${WORLD_DRAFTS.address}/${id}`,
      });
    }
    case "link":
      return await handed(context, await workOfLink(hash));
    default:
      throw new Refusal("there is nothing at this address");
  }
}

function found<T>(record: T | undefined): T {
  if (record !== undefined) return record;
  throw new Refusal(
    "it is not kept in this browser. To hand something on, use Share",
  );
}

function shippedPuzzle(context: Context, id: string): Screen | undefined {
  const { puzzles } = thisPage();
  const at = puzzles.findIndex((work) => fileStem(work) === id);
  const [work, next] = at < 0 ? [] : puzzles.slice(at);
  return work && puzzleScreen(context, work, {
    par: statedPar(work.text),
    next: next && addressOfShipped(next),
  });
}

function shelved(context: Context, id: string): Promise<Screen> {
  return play(context, found(shelfOf(context.store).get(id)));
}

/** What a link or a page carries is kept too, once it proves playable. */
async function handed(context: Context, work: Work): Promise<Screen> {
  const screen = await play(context, work);
  shelve(context.store, work);
  return screen;
}

async function play(context: Context, work: Work): Promise<Screen> {
  if (work.kind === "puzzle") return puzzleScreen(context, work);
  // A shipped world's game is kept by name, so it outlives edits to the prose.
  const id = Object.keys(SHIPPED_WORLDS)
    .find((name) => SHIPPED_WORLDS[name] === work.text);
  return await adventureScreen(context, work, { id });
}
