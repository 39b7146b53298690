/** Lists all that has been deleted or has made way. Each row is described from its own record. */
import { adventuresOf, draftIdOf } from "./adventure/records.ts";
import { adventureRows } from "./adventure/trashed_games.ts";
import type { GameDocument } from "./documents/document.ts";
import { type DraftKind, draftsOf } from "./documents/drafts.ts";
import { libraryOf, LISTS } from "./documents/library.ts";
import { WORLD_DRAFTS } from "./editor/world_draft.ts";
import { describeGame, GAME_ADDRESS, gamesOf } from "./game/stored_game.ts";
import { draftOfPuzzle, PUZZLE_DRAFTS } from "./puzzles/puzzle_draft.ts";
import { IN_PLAY } from "./storage/series.ts";
import { isString } from "./storage/shape.ts";
import type { Store } from "./storage/store.ts";
import { MADE_WAY, type TrashRow } from "./trash_row.ts";

/** The latest first. */
export async function trashOf(store: Store): Promise<TrashRow[]> {
  return [
    ...await adventureRows(store),
    ...draftRows(store, WORLD_DRAFTS),
    ...draftRows(store, PUZZLE_DRAFTS),
    ...libraryRows(store),
    ...gameRows(store),
  ].sort((a, b) => b.time - a.time);
}

/** Deletes rows for good. This and a History's Clear are all that ever delete work. */
export function erase(store: Store, rows: readonly TrashRow[]): void {
  for (const name of rows.flatMap(({ names }) => names)) {
    const [, series, key] = /^(.*)\/(.*)$/.exec(name)!;
    store.remove(name);
    if (store.read(IN_PLAY + series, isString) === key) {
      store.remove(IN_PLAY + series);
    }
  }
}

/** What goes with a world or a puzzle. Its other games and its saves have rows of their own. */
function belongingsOf(store: Store, id: string): string[] {
  const game = adventuresOf(store, id).inPlay();
  const others = store.list("").filter((name) => {
    const [kind, owner] = name.split("/");
    return /^(won|puzzle|history)$/.test(kind) && owner === id;
  });
  return game ? [game.name, ...others] : others;
}

function draftRows<T>(store: Store, kind: DraftKind<T>): TrashRow[] {
  const drafts = draftsOf(store, kind);
  const present = drafts.entries().map(([, draft]) => draft);
  return drafts.entries(true).map(([id, draft, time]) => {
    const title = kind.titleOf(draft);
    const like = present.find((other) => kind.titleOf(other) === title);
    const belongings = belongingsOf(store, draftIdOf(id));
    return {
      label: `The draft ${title}${withWhat(belongings)}`,
      detail: kind.describe(draft, like),
      time,
      names: [`${kind.name}/${id}`, ...belongings],
      putBack() {
        drafts.mark(id, false);
        return { address: `${kind.address}/${id}` };
      },
    };
  });
}

function withWhat(names: readonly string[]): string {
  const parts = [
    ...names.some((name) => /^(adventure|puzzle)\//.test(name)) ? ["game"] : [],
    ...names.some((name) => name.startsWith("history/")) ? ["History"] : [],
  ];
  return parts.length > 0 ? `, with its ${parts.join(" and ")}` : "";
}

function libraryRows(store: Store): TrashRow[] {
  const library = libraryOf(store);
  return library.entries(true).map(([id, doc, time]) => {
    const belongings = belongingsOf(store, id);
    return {
      label: `The ${doc.kind} ${doc.title}${withWhat(belongings)}`,
      detail: doc.kind === "world"
        ? WORLD_DRAFTS.describe(doc.text)
        : describePuzzle(doc),
      time,
      names: [`shelf/${id}`, ...belongings],
      putBack() {
        library.mark(id, false);
        return { address: LISTS[doc.kind] };
      },
    };
  });
}

function describePuzzle(doc: GameDocument): string {
  try {
    return PUZZLE_DRAFTS.describe(draftOfPuzzle(doc));
  } catch {
    return "It is damaged.";
  }
}

function gameRows(store: Store): TrashRow[] {
  const games = gamesOf(store);
  return games.trashed().map((game) => ({
    label: "A game of 2048",
    detail: describeGame(game.data),
    time: game.time,
    names: [game.name],
    putBack() {
      const remark = games.hasGame ? MADE_WAY : undefined;
      games.play(game.key);
      return { address: GAME_ADDRESS, remark };
    },
  }));
}
