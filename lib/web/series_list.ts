/** Finds every place in which games take turns. */
import {
  adventuresOf,
  allSaves,
  playedWorlds,
  saveFolder,
} from "./adventure/records.ts";
import { gamesOf } from "./game/stored_game.ts";
import type { Series } from "./storage/series.ts";
import type { Store } from "./storage/store.ts";

/** What can be done with a series, whatever its games are. */
export type AnySeries = Pick<
  Series<unknown>,
  "members" | "inPlay" | "hasGame" | "play"
>;

/** By their names. */
export function allSeries(store: Store): Map<string, AnySeries> {
  const all = new Map<string, AnySeries>([["game", gamesOf(store)]]);
  for (const id of playedWorlds(store)) {
    all.set(`adventure/${id}`, adventuresOf(store, id));
  }
  for (const { owner, name, series } of allSaves(store)) {
    all.set(saveFolder(owner, name), series);
  }
  return all;
}
