/** Brings what version 0.2 stored, in format 2, up to date. A record goes only once its successor is stored. */
import { draftIdOf } from "../adventure/records.ts";
import { idOf } from "../documents/document.ts";
import { draftsOf } from "../documents/drafts.ts";
import { playableWorld } from "../documents/validate.ts";
import {
  playIdOf,
  PUZZLE_DRAFTS,
  puzzleOfDraft,
} from "../puzzles/puzzle_draft.ts";
import { puzzleRecords } from "../puzzles/records.ts";
import { allSeries } from "../series_list.ts";
import { adopt } from "../storage/adopt.ts";
import { IN_PLAY } from "../storage/series.ts";
import { isOptional, isRecord, isString } from "../storage/shape.ts";
import type { Store } from "../storage/store.ts";

/** A game or a save. It had the `text` of its draft, and a save was filed by its world's hash. */
interface OldGame {
  readonly save: string;
  readonly text?: string;
  readonly owner?: string;
}

const isOldGame = isRecord<OldGame>({
  save: isString,
  text: isOptional(isString),
  owner: isOptional(isString),
});

export async function migrateFormat2(store: Store): Promise<void> {
  for (const name of store.list("")) {
    if (/^(adventure|save)\//.test(name)) await refile(store, name);
  }
  // The game that was written last was the one in play.
  for (const [name, series] of allSeries(store)) {
    const [latest] = store.has(IN_PLAY + name) ? [] : series.members();
    if (latest) series.play(latest.key);
  }
  for (
    const [id, draft] of [false, true].flatMap((trashed) =>
      draftsOf(store, PUZZLE_DRAFTS).entries(trashed)
    )
  ) {
    try {
      refilePuzzle(store, id, puzzleOfDraft(draft).text);
    } catch {
      // A draft with a mistake can't have been played as it is.
    }
  }
}

async function refile(store: Store, name: string): Promise<void> {
  const stored = store.entry(name, isOldGame);
  if (!stored) return;
  const { data: { text, owner, ...data }, time } = stored;
  if (text === undefined && owner === undefined) return;
  const [kind, folder, ...rest] = name.split("/");
  const home = text === undefined
    ? owner!
    : await keepText(store, owner ?? folder, { text, save: data.save }, time);
  const fresh = [kind, home, ...rest].join("/");
  store.write(fresh, data, { time });
  if (fresh !== name && !store.hasUnsaved) store.remove(name);
}

/**
 * These games have no commands to play again, so they need their text. One that still
 * fits its draft stays, and the History gets the text. Any other gets a draft in the
 * trash. It returns what the game is then stored under.
 */
async function keepText(
  store: Store,
  owner: string,
  { text, save }: { text: string; save: string },
  time: number,
): Promise<string> {
  const draft = `world-draft/${owner.slice(draftIdOf("").length)}`;
  const world = await playableWorld(store.read(draft, isString) ?? "")
    .catch(() => undefined);
  if (world && save.includes(world.fingerprint)) {
    const data = { text, isWhole: true };
    adopt(store, `history/${owner}/${idOf(text)}`, { data, time });
    return owner;
  }
  const version = { data: text, time, trashed: true };
  const name = adopt(store, `world-draft/${idOf(text)}`, version);
  return draftIdOf(name.split("/")[1]);
}

/** A draft's progress was filed by its board and goal alone. */
function refilePuzzle(store: Store, id: string, text: string): void {
  const old = `${draftIdOf(id)}/${idOf(text.replace(/^#.*\n/gm, ""))}`;
  const fresh = playIdOf(id, text);
  const records = puzzleRecords(store);
  for (const end of old === fresh ? [] : store.list(`puzzle/${old}`)) {
    const record = records.get(old + end);
    if (!record || store.formatOf(`puzzle/${old}${end}`) !== 2) continue;
    // Beside an unknown, these are moves that were made before it was named.
    const isEarlier = end === "" && text.includes("SOLVE FOR");
    records.set(fresh + end, isEarlier ? { ...record, lines: [] } : record);
    if (store.hasUnsaved) continue;
    if (isEarlier) records.set(old, { lines: record.lines });
    else store.remove(`puzzle/${old}${end}`);
  }
}
