/** What the releases stored, captured from their pages, opens whole. */
import { assertEquals, assertMatch } from "@std/assert";
import first from "../../../testdata/page/format-1.storage.json" with {
  type: "json",
};
import second from "../../../testdata/page/format-1-with-trash.storage.json" with {
  type: "json",
};
import third from "../../../testdata/page/format-2.storage.json" with {
  type: "json",
};
import work from "../../../testdata/page/format-2.work.json" with {
  type: "text",
};
import missingNumber from "../../../docs/puzzles/14-missing-number.txt" with {
  type: "text",
};
import { SHIPPED_WORLDS } from "../../adventure/shipped.ts";
import { loadWorld } from "../../adventure/world/loader.ts";
import { playDraft } from "../_test_tab.ts";
import { NamedSaves } from "../adventure/named_saves.ts";
import { adventuresOf } from "../adventure/records.ts";
import { WorkerGame } from "../adventure/worker_game.ts";
import { draftsOf } from "../documents/drafts.ts";
import { Passages } from "../editor/passages.ts";
import { WORLD_DRAFTS } from "../editor/world_draft.ts";
import { StoredGame } from "../game/stored_game.ts";
import { merge } from "../merge.ts";
import { readBackup } from "../storage/backup.ts";
import { migrateFormat1 } from "./format_1.ts";
import { migrateFormat2 } from "./format_2.ts";
import {
  playIdOf,
  PUZZLE_DRAFTS,
  puzzleOfDraft,
} from "../puzzles/puzzle_draft.ts";
import { puzzleRecords } from "../puzzles/records.ts";
import { StoredPuzzle } from "../puzzles/stored_puzzle.ts";
import { storeOver } from "../storage/_test_store.ts";
import { trashOf } from "../trash.ts";

async function migrated(items: Map<string, string>, room?: number) {
  const { store, said } = storeOver(items, room);
  await migrateFormat1(store, new Map([["missing-number", missingNumber]]));
  await migrateFormat2(store);
  return { store, said };
}

for (const [name, storage] of Object.entries({ first, second })) {
  Deno.test(`games and puzzles of the ${name} release are as they were left`, async () => {
    const items = new Map(Object.entries(storage));
    const { store, said } = await migrated(items);
    assertEquals(new StoredGame(store).game.board.values[15], 64);
    assertEquals(puzzleRecords(store).get("warm-up")?.best, 2);
    const puzzle = new StoredPuzzle(store, "missing-number", missingNumber);
    assertEquals([puzzle.value, puzzle.record.lines], [4, ["ADD LEFT."]]);
    const once = new Map(items);
    await migrated(items);
    assertEquals([items, said], [once, []]);
  });
}

Deno.test("the trash, the saves and the undo history come along", async () => {
  const { store } = await migrated(new Map(Object.entries(second)));
  const game = new WorkerGame();
  await game.begin(
    SHIPPED_WORLDS["gannet-rock"],
    adventuresOf(store, "gannet-rock").data,
  );
  const carried = () =>
    game.take("undo").player.slots.map((item) => item?.name);
  assertEquals([carried(), carried(), carried()], [["Oilskin coat"], [], [
    "Boat hook",
  ]]);
  const text = SHIPPED_WORLDS["gannet-rock"];
  const { fingerprint } = await loadWorld(text);
  assertMatch(
    new NamedSaves(store, "gannet-rock", fingerprint).get("100%")!,
    /"Oilskin coat/,
  );

  const [[id, draft]] = draftsOf(store, PUZZLE_DRAFTS).entries();
  const playId = playIdOf(id, puzzleOfDraft(draft).text);
  assertEquals(puzzleRecords(store).get(playId)?.lines, ["ADD LEFT."]);

  const rows = await trashOf(store);
  assertEquals(rows.map(({ label }) => label).sort(), [
    "A game of 2048",
    "A game of Gannet Rock",
    'A game of Gannet Rock, saved as "100%"',
    "The draft Deleted Mill, with its game",
    "The draft Wiped Mill",
    "The world Removed Mill, with its game",
  ]);
  const { address } = rows.find(({ label }) => label.includes("Deleted"))!
    .putBack!();
  assertEquals(
    adventuresOf(store, `draft-${address.split("/")[2]}`).data?.room,
    "Stable",
  );
});

Deno.test("with no room to migrate, all that was stored stays", async () => {
  const items = new Map(Object.entries(second));
  const { store } = await migrated(items, 0);
  assertEquals(new StoredGame(store).game.board.values[15], 64);
  assertEquals(items, new Map(Object.entries(second)));
});

const WAYS_IN = {
  storage: async () => (await migrated(new Map(Object.entries(third)))).store,
  async "downloaded work"() {
    const { store } = storeOver(new Map());
    await merge(store, readBackup(work)!);
    return store;
  },
};
for (const [what, open] of Object.entries(WAYS_IN)) {
  Deno.test(`${what} of format 2 opens whole`, async () => {
    const store = await open();
    assertEquals(new StoredGame(store).game.board.values[0], 8);
    assertEquals(adventuresOf(store, "gannet-rock").data?.room, "Boathouse");

    const [[id, text]] = draftsOf(store, WORLD_DRAFTS).entries();
    const { first, saves, take } = await playDraft(store, id);
    assertEquals([first.scene.title, take("undo").scene.title], [
      "Stable",
      "Yard",
    ]);
    assertMatch(saves.get("new")!, /"room": 1/);
    assertEquals(new Passages(store, id).all().map((p) => p.text), [text]);

    const [[puzzleId, draft]] = draftsOf(store, PUZZLE_DRAFTS).entries();
    const file = puzzleOfDraft(draft).text;
    const puzzle = new StoredPuzzle(store, playIdOf(puzzleId, file), file);
    assertEquals([puzzle.value, puzzle.record.lines], [6, ["ADD LEFT."]]);

    const rows = await trashOf(store);
    const details = rows.map(({ label, detail }) => `${label}: ${detail}`).join(
      "\n",
    );
    assertMatch(details, /2048: with a best tile of 512/);
    assertMatch(details, /Gannet Rock, saved as "quick": in Shingle Beach/);
    assertMatch(details, /The draft The Mill: .*A paragraph that was cut/);
    const { address } = rows.find(({ label }) => /draft.*game/.test(label))!
      .putBack!();
    const earlier = await playDraft(store, address.split("/")[2]);
    assertEquals(earlier.first.score.points, 1);
    assertMatch(earlier.saves.get("old")!, /"scored": \[\s+0/);
  });
}

Deno.test("format 2 is migrated once, and stays whole if there is no room", async () => {
  const items = new Map(Object.entries(third));
  const { store } = await migrated(items, 0);
  assertEquals(new StoredGame(store).game.board.values[0], 8);
  assertEquals(items, new Map(Object.entries(third)));
  await migrated(items);
  const once = new Map(items);
  await migrated(items);
  assertEquals(items, once);
});
