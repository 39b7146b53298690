import { assertEquals, assertMatch } from "@std/assert";
import { carry, labelsIn, playDraft } from "./_test_tab.ts";
import { draftsOf } from "./documents/drafts.ts";
import { WORLD_DRAFTS } from "./editor/world_draft.ts";
import { StoredGame } from "./game/stored_game.ts";
import { StoredPuzzle } from "./puzzles/stored_puzzle.ts";
import { storeOver } from "./storage/_test_store.ts";

const MILL = "Mill ~ . ~ e 1 ~ Loft ~ . ~ w 0 ~";
const PUZZLE = "ASSIGN 2 TO 1,2.\nGOAL 4.";
const browser = () => storeOver(new Map()).store;

Deno.test("what was in play in the file is in play, unless this browser has its own", async () => {
  const [home, fresh, busy] = [browser(), browser(), browser()];
  for (
    const [store, tile, way] of [[home, 5, "LEFT"], [busy, 7, "DOWN"]] as const
  ) {
    new StoredGame(store).run(`ASSIGN ${tile} TO 1,1.`);
    new StoredPuzzle(store, "p", PUZZLE).run(`ADD ${way}.`);
  }
  new StoredGame(fresh).renew({ goal: 64, subtract: "A" });
  assertEquals(
    await carry(home, fresh),
    "That file brought 1 game in play and 1 puzzle in play.",
  );
  assertMatch(
    await carry(home, busy),
    /1 game in the trash\. In 1 puzzle, your own moves stay/,
  );
  assertEquals(
    [fresh, busy].map((store) => [
      new StoredGame(store).game.board.values[0],
      ...new StoredPuzzle(store, "p", PUZZLE).record.lines,
    ]),
    [[5, "ADD LEFT."], [7, "ADD DOWN."]],
  );
  assertMatch(await carry(home, fresh), /nothing that is not here/);
});

Deno.test("a deleted draft comes back", async () => {
  const [home, copy] = [browser(), browser()];
  await playDraft(home, "d", MILL);
  await carry(home, copy);
  draftsOf(home, WORLD_DRAFTS).mark("d", true);
  assertMatch(await carry(copy, home), /1 draft under Write/);
  assertEquals(await labelsIn(home), []);
});

Deno.test("a draft that was edited elsewhere comes beside its original, with its game", async () => {
  const [home, away] = [browser(), browser()];
  await playDraft(home, "d", MILL);
  await carry(home, away);
  (await playDraft(away, "d", MILL.replace("Loft", "Attic"))).take("e");
  assertMatch(
    await carry(away, home),
    /"Mill \(2\)" is from the file, and is newer than "Mill"/,
  );
  assertMatch(await carry(away, home), /nothing that is not here/);
  const rooms = [];
  for (const [id] of draftsOf(home, WORLD_DRAFTS).entries()) {
    rooms.push((await playDraft(home, id)).first.scene.title);
  }
  assertEquals(rooms, ["Mill", "Attic"]);
});
