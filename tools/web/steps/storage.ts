/** Storage that fails, and storage that two tabs share, in the browser. */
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
    await visitor.driver.run(`localStorage["parlor:game"] = '{"format":1'`);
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
    await visitor.click("Dismiss");
    await visitor.click("Write");
    await visitor.paste("textarea", "Mine ~");
    assertEquals(await warnings(visitor), [true, true]);
    await visitor.driver.run("localStorage.clear()");
    await visitor.press("~");
    assertEquals(await warnings(visitor), [false, false]);
    await visitor.navigate("refresh");
    await visitor.sees("textarea", "Mine ~~");
  },

  async "goes on when storage is blocked"(visitor) {
    const added = await visitor.driver.devTools<object>(
      "Page.addScriptToEvaluateOnNewDocument",
      {
        source: `Object.defineProperty(window, "localStorage", {
          get() { throw new DOMException("Denied", "SecurityError") } })`,
      },
    );
    await visitor.navigate("refresh");
    await visitor.driver.devTools(
      "Page.removeScriptToEvaluateOnNewDocument",
      added,
    );
    await assertPlayGoesOn(visitor, "blocks storage");
    await visitor.go("#/adventures/gannet-rock");
    await visitor.command("save");
    await visitor.sees(".transcript", `can't store "quick"`);
    assertEquals(await warnings(visitor), [true, true]);
    await visitor.navigate("refresh");
  },

  async "follows another tab, and offers back a draft deleted there"(visitor) {
    const { driver } = visitor;
    await visitor.go("#/write");
    await visitor.paste("textarea", "Mine");
    const first = await driver.send("/window");
    const { handle } = await driver.send<{ handle: string }>("/window/new", {});
    await driver.send("/window", { handle });
    await visitor.go("#/write");
    await visitor.sees("textarea", "Mine");
    await visitor.paste("textarea", "From the other tab");
    await driver.send("/window", { handle: first });
    await visitor.sees("textarea", "From the other tab");
    await visitor.click("Delete");
    await driver.send("/window", { handle });
    await visitor.sees(".notice", "was deleted in another tab");
    await visitor.click("Put it back");
    await visitor.sees("textarea", "From the other tab");
    assertEquals(await visitor.texts("option"), ["From the other tab"]);
    await driver.send("/window", undefined, "DELETE");
    await driver.send("/window", { handle: first });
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
