/** What the trash lists, and what deleting a row takes with it. */
import { assert, assertEquals } from "@std/assert";
import { labelsIn, playDraft } from "./_test_tab.ts";
import { draftsOf } from "./documents/drafts.ts";
import { WORLD_DRAFTS } from "./editor/world_draft.ts";
import { StoredGame } from "./game/stored_game.ts";
import { StoredPuzzle } from "./puzzles/stored_puzzle.ts";
import { storeOver } from "./storage/_test_store.ts";
import type { Store } from "./storage/store.ts";
import { erase, trashOf } from "./trash.ts";

const CAVE =
  "Cave ~ . ~ e Den ~ Den ~ . ~ w 0\nitem High stool\nitem High desk\n~";

async function deleteForGood(store: Store, id: string) {
  draftsOf(store, WORLD_DRAFTS).mark(id, true);
  const rows = await trashOf(store);
  erase(store, rows.filter(({ names }) => names[0] === `world-draft/${id}`));
}

Deno.test("looking stores nothing", async () => {
  const items = new Map<string, string>();
  const { store } = storeOver(items);
  await playDraft(store, "d", CAVE);
  new StoredGame(store);
  new StoredPuzzle(store, "p", "ASSIGN 2 TO 1,1.\nGOAL 4.").keepPar(1);
  await trashOf(store);
  assertEquals([...items.keys()], ["parlor:world-draft/d"]);
});

Deno.test("a save outlives its draft: for a copy, or else in a row of its own", async () => {
  const { store } = storeOver(new Map());
  const first = await playDraft(store, "a", CAVE);
  first.take("e");
  first.save("deep");
  const copy = await playDraft(store, "b", CAVE.replace("Cave", "The Cave"));
  await deleteForGood(store, "a");
  assert(copy.saves.get("deep"));
  assertEquals(await labelsIn(store), []);
  await deleteForGood(store, "b");
  const [row] = await trashOf(store);
  assertEquals(row.label, 'A game of Cave, saved as "deep"');
  assertEquals([row.putBack, JSON.parse(row.save!).room], [undefined, 1]);
});

Deno.test("a game that began with a restore or a restart is not written over", async () => {
  const { store } = storeOver(new Map());
  const { take, games } = await playDraft(store, "d", CAVE);
  const { lastAlive } = take("e");
  for (const step of ["restart. e. take all", { restore: lastAlive }]) {
    take(step);
    const before = games.trashed();
    games.play(before[0].key);
    assertEquals(games.trashed().length, before.length);
  }
});

Deno.test("a game stays with its draft, and is kept whole if an edit cuts it short", async () => {
  const { store } = storeOver(new Map());
  (await playDraft(store, "d", CAVE)).take("e. take stool");
  const longer = await playDraft(
    store,
    "d",
    CAVE.replace("~ Den", "~ Pit ~ . ~ ~ Den"),
  );
  assertEquals(longer.first.player.slots[0]?.name, "High stool");
  assertEquals(longer.take("undo").player.slots, []);
  longer.take("take stool");
  assertEquals(await labelsIn(store), []);

  const broken = await playDraft(store, "d", CAVE.replace("e Den", "n Den"));
  broken.take("look");
  assertEquals((await playDraft(store, "d", CAVE)).first.scene.title, "Den");
  (await playDraft(store, "d", CAVE.replace("e Den", "n Den"))).take("n");
  assertEquals(await labelsIn(store), ["A game of Cave"]);
});

Deno.test("a question can be answered after a reload", async () => {
  const { store } = storeOver(new Map());
  (await playDraft(store, "d", CAVE)).take("e. take high");
  const { player } = (await playDraft(store, "d")).take("2");
  assertEquals(player.slots[0]?.name, "High desk");
});

Deno.test("of two turns in two tabs at one instant, neither is lost", () => {
  const shared = new Map<string, string>();
  new StoredGame(storeOver(shared).store).run("ASSIGN 3 TO 1,1.");
  // Each tab works on its own copy, and the browser then applies both sets of changes.
  const copies = [5, 7].map((tile) => {
    const copy = new Map(shared);
    new StoredGame(storeOver(copy).store).run(`ASSIGN ${tile} TO 1,1.`);
    return copy;
  });
  const { games } = new StoredGame(
    storeOver(new Map(copies.flatMap((c) => [...c]))).store,
  );
  assertEquals(games.members().map(({ data }) => data.lines[1]).sort(), [
    "ASSIGN 5 TO 1,1.",
    "ASSIGN 7 TO 1,1.",
  ]);
});
