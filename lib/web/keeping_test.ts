/** Whatever a person does, in two tabs, work goes only by a deletion that names it. */
import { assert, assertEquals } from "@std/assert";
import { Random } from "../game/random.ts";
import { range } from "../text/collections.ts";
import { rounds } from "../text/_test_rounds.ts";
import { carry, playDraft } from "./_test_tab.ts";
import { savesOf } from "./adventure/states.ts";
import { draftsOf } from "./documents/drafts.ts";
import { Passages } from "./editor/passages.ts";
import { WORLD_DRAFTS } from "./editor/world_draft.ts";
import { StoredGame } from "./game/stored_game.ts";
import { allSeries } from "./series_list.ts";
import { storeOver } from "./storage/_test_store.ts";
import type { Store } from "./storage/store.ts";
import { erase, trashOf } from "./trash.ts";

/** A corridor, so that the number of commands tells how far a game has got. */
const CORRIDOR = range(30).map((n) => `R${n} ~ . ~ e ${(n + 1) % 30} ~\n`).join(
  "",
);
const DRAFTS = ["a", "b"];

// deno-lint-ignore no-explicit-any
type Data = any;

function recordsIn(items: Map<string, string>) {
  return new Map<string, Data>(
    items.entries().map((
      [key, text],
    ) => [key.replace("parlor:", ""), JSON.parse(text).data]),
  );
}

const commandsOf = (save: string): string => `${JSON.parse(save).commands}`;

/** Whether a record has all the work that another had: a later step of a game has the earlier. */
function holds(later: Data, data: Data) {
  if (data.lines) return `${later.lines}`.startsWith(`${data.lines}`);
  if (data.earlier) {
    return savesOf(later).map(commandsOf).includes(commandsOf(data.save));
  }
  if (data.save) return later.save === data.save;
  return later.text.includes(data.text);
}

const isAtStart = (data: Data) =>
  data.lines?.length === 0 ||
  data.earlier?.length === 0 && commandsOf(data.save) === "";
const folderOf = (name: string) => name.replace(/[^/]*$/, "");
const wordsIn = (data: unknown) =>
  new Set(JSON.stringify(data).match(/word\d+/g));

/** In an order that does not depend on the clock, so that the seed decides the test. */
async function rowsOf(store: Store) {
  return (await trashOf(store))
    .sort((a, b) => (a.label + a.detail).localeCompare(b.label + b.detail));
}

/** One tab. It never hears of the other's changes, which is the worst case. */
async function openTab(
  items: Map<string, string>,
  room: () => number,
  id: string,
) {
  const { store } = storeOver(items, room);
  const drafts = draftsOf(store, WORLD_DRAFTS);
  const game = await playDraft(store, id, drafts.entry(id) ? "" : CORRIDOR);
  const passages = new Passages(store, id);
  const text = drafts.entry(id)!.data;
  return {
    id,
    store,
    drafts,
    game,
    passages,
    text,
    board: new StoredGame(store),
  };
}
type Tab = Awaited<ReturnType<typeof openTab>>;

Deno.test("no record that holds work goes, but by a deletion that names it", async () => {
  const random = new Random(1);
  let erasures = 0;
  for (let round = 0; round < rounds(10, 300); round++) {
    const items = new Map<string, string>();
    let [room, serial] = [Infinity, 100];
    const newTab = () => openTab(items, () => room, random.pick(DRAFTS));
    const tabs = [await newTab(), await newTab()];
    const named = new Set<string>();
    const done: string[] = [];
    /** The words that were cut while the page said "Not saved". */
    let warned = new Set<string>();

    const write = (tab: Tab, text: string) => {
      const before = tab.drafts.entry(tab.id)?.data ?? tab.text;
      tab.drafts.set(tab.id, tab.text = text);
      tab.passages.note(before, text);
      if (tab.store.hasUnsaved) {
        warned = warned.union(wordsIn(before));
      }
    };
    const newRoom = () => `word${++serial}; ~ . ~ ~\n`;
    const deeds: Record<string, (tab: Tab, at: number) => unknown> = {
      type: (tab) => write(tab, tab.text + newRoom()),
      pasteOver: (tab) => write(tab, CORRIDOR + newRoom()),
      breakRoute: (tab) => write(tab, tab.text.replace("e 2 ", "w 2 ")),
      delete: ({ drafts, id }) => drafts.mark(id, true),
      move: ({ board }) => board.run(`ASSIGN ${++serial} TO 1,1.`),
      newGame: ({ board }) => board.renew(board.record),
      turn: ({ game }) => game.take(random.pick(["e", "e. e", "look"])),
      restart: ({ game }) => game.take(random.pick(["restart", "restart. e"])),
      save: ({ game }) => game.save(random.pick(["x", "y"])),
      restore({ game }) {
        const restore = game.saves.get("x");
        if (restore) game.take({ restore, isNamed: true });
      },
      async putBack({ store }) {
        const rows = await rowsOf(store);
        if (rows.length > 0) random.pick(rows).putBack?.();
      },
      async erase({ store }) {
        const rows = (await rowsOf(store)).filter(() => random.below(3) === 0);
        for (const name of rows.flatMap(({ names }) => names)) named.add(name);
        erase(store, rows);
        erasures += rows.length;
      },
      openFile: ({ store }, at) => carry(tabs[1 - at].store, store),
      reload: async (_, at) => tabs[at] = await newTab(),
      fillOrFree: () => room = random.below(4) ? Infinity : 0,
    };

    for (let step = 0; step < 40; step++) {
      const [deed, at] = [random.pick(Object.keys(deeds)), random.below(2)];
      const before = recordsIn(items);
      done.push(`${deed} in ${at}`);
      await deeds[deed](tabs[at], at);
      const after = recordsIn(items);
      for (const [name, data] of before) {
        if (name.startsWith("in-play/") || named.has(name)) continue;
        const isKept = typeof data === "string"
          ? after.has(name) &&
            wordsIn(data).isSubsetOf(wordsIn([...after]).union(warned))
          : isAtStart(data) ||
            after.entries().some(([other, later]) =>
              folderOf(other) === folderOf(name) && holds(later, data)
            );
        assert(isKept, `${name} is lost after ${done.join(", ")}`);
      }
    }

    // Every game and save is in play or has a row, and a new browser gets them all.
    const { store } = storeOver(items);
    const listed = (await trashOf(store)).flatMap(({ names }) => names);
    const elsewhere = storeOver(new Map()).store;
    await carry(store, elsewhere);
    for (const [folder, series] of allSeries(store)) {
      for (const { name, data } of series.members()) {
        assert(listed.includes(name) || series.inPlay()?.name === name, name);
        assert(elsewhere.has(name) || isAtStart(data), name);
      }
      if (!series.hasGame) continue;
      assertEquals(allSeries(elsewhere).get(folder)!.inPlay(), series.inPlay());
    }
  }
  assert(erasures > 5);
});
