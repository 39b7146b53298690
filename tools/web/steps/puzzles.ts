/** Playing, making and setting puzzles, in the browser. */
import { assertEquals } from "@std/assert";
import type { Steps } from "../_test_browser.ts";
import { KEYS } from "../_test_visitor.ts";

export const PUZZLES: Steps = {
  async "a puzzle is hinted, solved and remembered"(visitor) {
    await visitor.click("Puzzles");
    const files = [
      ...Deno.readDirSync(new URL("../../../docs/puzzles", import.meta.url)),
    ];
    await visitor.assertCount(".card", files.length);
    await visitor.click("Warm up");
    await visitor.click("Hint");
    await visitor.sees(".status", "Try ADD ");
    await visitor.press(`/${KEYS.left}`);
    await visitor.navigate("refresh");
    await visitor.click("Hint");
    await visitor.sees(".status", "Undo 1 time.");
    await visitor.click("Undo");
    await visitor.press(KEYS.left + KEYS.up);
    await visitor.sees(".status", "That is par");
    await visitor.navigate("back");
    assertEquals(await visitor.texts(".done"), ["✓ Solved at par"]);
  },

  async "a new puzzle has the par asked for"(visitor) {
    await visitor.go("#/puzzles");
    await visitor.type("[name=par]", KEYS.up);
    await visitor.click("New puzzle");
    await visitor.sees(".figures", "Par3");
    await visitor.command("SOLVE.");
    await visitor.sees(".status", "There is 1 shortest solution.");
    await visitor.navigate("back");
    assertEquals(await visitor.texts("option:checked"), ["Par 3"]);
  },

  async "a long search leaves the page alive, and can be stopped"(visitor) {
    await visitor.go("#/puzzles/warm-up");
    await visitor.stallNextSearch();
    await visitor.command("SOLVE.");
    await visitor.type("[name=command]", "HINT.");
    await visitor.sees(".tree", "hint");
    await visitor.click("Stop");
    await visitor.sees(".search", "Stopped.");
    await visitor.command("SOLVE.");
    await visitor.sees(".status", "A shortest solution has 2 moves");
  },

  async "a puzzle is set on the board, kept, and played"(visitor) {
    await visitor.go("#/set");
    await visitor.type("[name='value 4,2']", "x");
    await visitor.sees(".verdict", "Tile 4,2: Expected a whole number.");
    await visitor.type("[name='value 4,2']", "5");
    await visitor.sees(".verdict", "cannot be reached");
    await visitor.type("[name='name 4,2']", "x");
    await visitor.type("[name=unknown]", "x");
    await visitor.navigate("refresh");
    await visitor.sees(".verdict", "x = 9: 2 moves");
    await visitor.click("Play");
    await visitor.type("[name=unknown]", `9${KEYS.enter}`);
    await visitor.sees(".figures", "Par2");
    await visitor.press(`*${KEYS.left}+${KEYS.up}`);
    await visitor.sees(".status", "That is par");
  },
};
