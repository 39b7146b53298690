/** The games and saves of adventures, as the trash lists them and puts them back. */
import { SHIPPED_WORLDS } from "../../adventure/shipped.ts";
import { count } from "../../text/english.ts";
import { quote } from "../../text/quote.ts";
import { draftsOf } from "../documents/drafts.ts";
import { libraryOf, LISTS } from "../documents/library.ts";
import { playableWorld } from "../documents/validate.ts";
import { WORLD_DRAFTS } from "../editor/world_draft.ts";
import type { Store } from "../storage/store.ts";
import { MADE_WAY, type TrashRow } from "../trash_row.ts";
import { NamedSaves } from "./named_saves.ts";
import {
  type AdventureRecord,
  adventuresOf,
  allSaves,
  draftIdOf,
  playedWorlds,
  type SaveRecord,
} from "./records.ts";

/** A world that games are stored under. */
interface Owner {
  readonly title: string;
  readonly text: string;
  readonly isTrashed: boolean;
  /** Takes it out of the trash, and returns the address at which it is played. */
  open(): string;
}

const ENDINGS = { playing: "", dead: "lost ", won: "✓ won " };

export async function adventureRows(store: Store): Promise<TrashRow[]> {
  const owners = ownersIn(store);
  return [
    ...playedWorlds(store).flatMap((id) => gameRows(store, id, owners.get(id))),
    ...await saveRows(store, owners),
  ];
}

/** The game in play goes with its world. If that is gone, it has a row too. */
function gameRows(store: Store, id: string, owner?: Owner): TrashRow[] {
  const games = adventuresOf(store, id);
  return (owner ? games.trashed() : games.members()).map((game) => ({
    label: `A game of ${game.data.title ?? owner?.title ?? "a deleted world"}`,
    detail: ENDINGS[game.data.status] + describeSave(game.data),
    time: game.time,
    names: [game.name],
    save: game.data.save,
    putBack: owner && (() => {
      const remark = games.hasGame ? MADE_WAY : undefined;
      games.play(game.key);
      return { address: owner.open(), remark };
    }),
  }));
}

/** The saves that were replaced, and those that no world outside the trash can restore. */
async function saveRows(
  store: Store,
  owners: ReadonlyMap<string, Owner>,
): Promise<TrashRow[]> {
  const rows: TrashRow[] = [];
  let present: NamedSaves[] | undefined;
  for (const { owner: id, name, series } of allSaves(store)) {
    const owner = owners.get(id);
    const isInUse = owner?.isTrashed === false ||
      (present ??= await savesInUse(store, owners))
        .some((saves) => saves.get(name) === series.data?.save);
    for (const save of isInUse ? series.trashed() : series.members()) {
      rows.push({
        label: `A game of ${save.data.title}, saved as ${quote(name)}`,
        detail: describeSave(save.data),
        time: save.time,
        names: [save.name],
        save: save.data.save,
        putBack: owner && (() => {
          const replaces = series.inPlay()?.key !== save.key && series.hasGame;
          series.play(save.key);
          const remark = `To go back to it, type: restore ${name}. ` +
            (replaces ? "The save that had this name is in the trash." : "");
          return { address: owner.open(), remark };
        }),
      });
    }
  }
  return rows;
}

async function savesInUse(
  store: Store,
  owners: ReadonlyMap<string, Owner>,
): Promise<NamedSaves[]> {
  const all: NamedSaves[] = [];
  for (const [id, { text, isTrashed }] of owners) {
    const world = !isTrashed &&
      await playableWorld(text).catch(() => undefined);
    if (world) all.push(new NamedSaves(store, id, world.fingerprint));
  }
  return all;
}

function describeSave({ room, save }: AdventureRecord | SaveRecord): string {
  try {
    const { seen, player } = JSON.parse(save);
    const items = count(player.slots.filter(Boolean).length, "item");
    const rooms = count(seen.length, "room");
    return `in ${room}, with ${rooms} seen and ${items} carried`;
  } catch {
    return `in ${room}, but damaged`;
  }
}

function ownersIn(store: Store): Map<string, Owner> {
  const { titleOf, address } = WORLD_DRAFTS;
  const [drafts, library] = [draftsOf(store, WORLD_DRAFTS), libraryOf(store)];
  const owners = new Map<string, Owner>();
  for (const [id, text] of Object.entries(SHIPPED_WORLDS)) {
    const open = (): string => `${LISTS.world}/${id}`;
    owners.set(id, { title: titleOf(text), text, isTrashed: false, open });
  }
  for (const isTrashed of [false, true]) {
    for (const [id, text] of drafts.entries(isTrashed)) {
      const open = (): string => {
        drafts.mark(id, false);
        return `${address}/${id}/play`;
      };
      owners.set(draftIdOf(id), {
        title: titleOf(text),
        text,
        isTrashed,
        open,
      });
    }
    for (const [id, { title, text }] of library.entries(isTrashed)) {
      const open = (): string => {
        library.mark(id, false);
        return `${LISTS.world}/${id}`;
      };
      owners.set(id, { title, text, isTrashed, open });
    }
  }
  return owners;
}
