/** Storage that fails, in the browser. */
import { assertEquals } from "@std/assert";
import type { Steps } from "../_test_browser.ts";
import type { Visitor } from "../_test_visitor.ts";

async function assertPlayGoesOn(
  visitor: Visitor,
  notice: string,
): Promise<void> {
  await visitor.click("2048");
  await visitor.command("ASSIGN 77 TO 1,1.", "ASSIGN 78 TO 1,2.");
  await visitor.click("Puzzles");
  await visitor.navigate("back");
  assertEquals((await visitor.board()).slice(0, 2), [77, 78]);
  await visitor.sees(".notice", notice);
  await visitor.assertCount(".notice", 1);
}

/** Whether the mark is shown, and whether leaving the page would be queried. */
function warnings({ driver }: Visitor): Promise<boolean[]> {
  return driver.run(
    `return [document.querySelector(".unsaved").checkVisibility(),
    !dispatchEvent(new Event("beforeunload", { cancelable: true }))]`,
  );
}

export const STORAGE: Steps = {
  async "goes on when storage is damaged"(visitor) {
    await visitor.driver.run(`localStorage["parlor:game/a"] = '{"format":1'`);
    await visitor.navigate("refresh");
    await assertPlayGoesOn(visitor, "was damaged");
    await visitor.navigate("refresh");
    await visitor.assertCount(".notice", 0);
  },

  async "goes on when storage is full"(visitor) {
    await visitor.driver.run(`
      for (let size = 1 << 23; size >= 1; size >>= 1) {
        try { localStorage["filler" + size] = "x".repeat(size) } catch {}
      }`);
    await assertPlayGoesOn(visitor, "is full");
    await visitor.click("Write");
    await visitor.paste("textarea", "Mine ~");
    assertEquals(await warnings(visitor), [true, true]);
    await visitor.driver.run("localStorage.clear()");
    await visitor.press("~");
    assertEquals(await warnings(visitor), [false, false]);
    await visitor.assertCount(".notice", 0);
    await visitor.navigate("refresh");
    await visitor.sees("textarea", "Mine ~~");
  },

  async "goes on when storage is blocked"(visitor) {
    await visitor.reloadAfter(`Object.defineProperty(window, "localStorage", {
      get() { throw new DOMException("Denied", "SecurityError") } })`);
    await assertPlayGoesOn(visitor, "blocks storage");
    await visitor.go("#/adventures/gannet-rock");
    await visitor.command("save");
    await visitor.sees(".transcript", `can't store "quick"`);
    assertEquals(await warnings(visitor), [true, true]);
    await visitor.navigate("refresh");
  },

  async "New makes no second sample, and like titles are numbered"(visitor) {
    await visitor.go("#/set");
    await visitor.click("New");
    assertEquals(await visitor.texts("option"), ["My puzzle"]);
    await visitor.type("[name=goal]", "9");
    await visitor.click("New");
    await visitor.sees("[name=goal]", "18");
    await visitor.click("New");
    assertEquals(await visitor.texts("option"), ["My puzzle", "My puzzle (2)"]);
  },
};
