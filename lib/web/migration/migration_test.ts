/** What both releases stored in format 1, captured from their pages, opens whole. */
import { assertEquals, assertMatch } from "@std/assert";
import first from "../../testdata/page/format-1.storage.json" with {
  type: "json",
};
import second from "../../testdata/page/format-1-with-trash.storage.json" with {
  type: "json",
};
import missingNumber from "../../docs/puzzles/14-missing-number.txt" with {
  type: "text",
};
import { SHIPPED_WORLDS } from "../adventure/shipped.ts";
import { loadWorld } from "../adventure/world/loader.ts";
import { NamedSaves } from "./adventure/named_saves.ts";
import { adventuresOf } from "./adventure/records.ts";
import { WorkerGame } from "./adventure/worker_game.ts";
import { draftsOf } from "./documents/drafts.ts";
import { StoredGame } from "./game/stored_game.ts";
import { migrate } from "./migration.ts";
import {
  playIdOf,
  PUZZLE_DRAFTS,
  puzzleOfDraft,
} from "./puzzles/puzzle_draft.ts";
import { puzzleRecords } from "./puzzles/records.ts";
import { StoredPuzzle } from "./puzzles/stored_puzzle.ts";
import { storeOver } from "./storage/_test_store.ts";
import { trashOf } from "./trash.ts";

async function migrated(items: Map<string, string>, room?: number) {
  const { store, said } = storeOver(items, room);
  await migrate(store, new Map([["missing-number", missingNumber]]));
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
    new NamedSaves(store, "gannet-rock", text, fingerprint).get("100%")!,
    /"Oilskin coat/,
  );

  const [[id, draft]] = draftsOf(store, PUZZLE_DRAFTS).entries();
  const playId = playIdOf(id, puzzleOfDraft(draft).text);
  assertEquals(puzzleRecords(store).get(playId)?.lines, ["ADD LEFT."]);

  const rows = trashOf(store);
  assertEquals(rows.map(({ label }) => label).sort(), [
    "A game of 2048",
    "A game of Gannet Rock",
    'A game of Gannet Rock, saved as "100%"',
    "The draft Deleted Mill",
    "The draft Wiped Mill",
    "The world Removed Mill",
  ]);
  const { address } = rows.find(({ label }) => label.includes("Deleted"))!
    .putBack();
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
