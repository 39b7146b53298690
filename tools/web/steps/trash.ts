/** Whatever is deleted or replaced can be put back, even after a reload. */
import { assertEquals } from "@std/assert";
import type { Steps } from "../_test_browser.ts";
import { Finger, UPRIGHT } from "../_test_finger.ts";
import { KEYS, type Visitor } from "../_test_visitor.ts";
import mill from "../../../lib/web/editor/starter.txt" with { type: "text" };

async function putBackOldest(visitor: Visitor): Promise<void> {
  await visitor.go("#/trash");
  await visitor.navigate("refresh");
  await visitor.click("Put it back");
}

async function emptyTrash(visitor: Visitor): Promise<void> {
  await visitor.click("Trash");
  await visitor.clickOn(".heading button:last-child");
  await visitor.driver.send("/alert/accept", {});
  await visitor.sees(".trash", "The trash is empty.");
}

function storedNames({ driver }: Visitor): Promise<string[]> {
  return driver.run(
    `return Object.keys(localStorage).map((key) => key.split(/[:/]/)[1]).sort()`,
  );
}

/** The controls that a notice overlaps. */
function covered({ driver }: Visitor): Promise<string[]> {
  return driver.run(
    `const notice = document.querySelector(".notice").getBoundingClientRect();
    return [...document.querySelectorAll(":is(a, button, input):not(.notice *)")]
      .filter((e, _, __, { top, bottom } = e.getBoundingClientRect()) =>
        top < notice.bottom && bottom > notice.top)
      .map((e) => e.outerHTML)`,
  );
}

export const TRASH: Steps = {
  async "a double tap deletes one draft, which goes with its game"(visitor) {
    await visitor.go("#/write");
    await visitor.paste("textarea", "Kept ~ ~ ~");
    await visitor.click("New");
    await visitor.click("Play");
    await visitor.command("e");
    await visitor.sees(".things", "Rat king");
    await visitor.click("Back to writing");
    const finger = await Finger.on(visitor, UPRIGHT);
    await finger.tap("Delete", 2);
    await visitor.sees(".notice", "The draft The Mill is in the trash.");
    assertEquals(await visitor.texts("option"), ["Kept"]);
    await putBackOldest(visitor);
    await visitor.click("Play");
    await visitor.sees(".things", "Rat king");
  },

  async "the History has what was cut, and a text that was pasted over"(
    visitor,
  ) {
    await visitor.go("#/write");
    for (
      const text of [`${mill}# 雨が降っている`, `${mill}# Mine`, "Third ~ ~ ~"]
    ) {
      await visitor.paste("textarea", text);
    }
    await visitor.navigate("refresh");
    await visitor.click("History");
    await visitor.type("[name=search]", "降っ");
    assertEquals(await visitor.texts(".passages pre span"), [
      "雨が降っている",
    ]);
    await visitor.type("[name=search]", "MINE");
    await visitor.click("Open as a new draft");
    await visitor.sees("textarea", "# Mine");
    assertEquals((await visitor.texts("option")).sort(), ["The Mill", "Third"]);
    await visitor.paste("textarea", "Oops");
    await visitor.click("History");
    await visitor.click("Go back to this text");
    await visitor.sees("textarea", "# Mine");
    await visitor.click("Trash");
    await visitor.sees(".trash", "The trash is empty.");
  },

  async "a game and its saves stay with their draft through an edit"(visitor) {
    await visitor.go("#/write");
    await visitor.click("Play");
    await visitor.command("push cart", "save cart", "e");
    await visitor.sees(".things", "Rat king");
    await visitor.click("Back to writing");
    await visitor.paste("textarea", mill.replace("score 1", "score 2"));
    await visitor.click("Play");
    await visitor.sees(".transcript", "2 commands, with none left out");
    await visitor.sees(".vitals", "Score 2");
    await visitor.sees(".things", "Rat king");
    await visitor.command("restore cart");
    await visitor.sees(".things", "Cart");
    await visitor.sees(".vitals", "Score 2");
  },

  async "a notice covers nothing, and a double tap on it counts once"(visitor) {
    const finger = await Finger.on(visitor, UPRIGHT);
    await visitor.go("#/2048");
    await visitor.command("ASSIGN 8 TO 1,1.");
    await finger.tap("New game");
    await visitor.find(".notice");
    assertEquals(await covered(visitor), []);
    await visitor.driver.run(`document.querySelector(".board").focus()`);
    await visitor.press(KEYS.left);
    await visitor.assertCount(".notice", 0);

    await visitor.go("#/adventures/gannet-rock");
    await finger.tap("Go west");
    await visitor.sees(".things", "Boat hook");
    await finger.tap("Restart", 2);
    await visitor.find(".notice");
    assertEquals(await covered(visitor), []);
    assertEquals(await visitor.texts(".echo"), ["west", "restart"]);
    await finger.tap("Put it back", 2);
    await visitor.sees(".things", "Boat hook");
    await visitor.sees("h1", "Gannet Rock");
  },

  async "a puzzle's draft has Undo, is listed, and can gain an unknown"(
    visitor,
  ) {
    await visitor.go("#/set");
    await visitor.type(`[name="name 1,1"]`, "x");
    await visitor.click("Play");
    await visitor.command("ADD DOWN.");
    await visitor.click("Back to setting");
    await visitor.type("[name=goal]", "7");
    await visitor.click("Undo");
    await visitor.sees("[name=goal]", "18");
    await visitor.type("[name=unknown]", "x");
    await visitor.click("Play");
    await visitor.command("ASSIGN 6 TO x.");
    await visitor.sees(".steps", "play with x = 6");
    await visitor.click("Puzzles");
    await visitor.sees(".card", "My puzzle");
  },

  async "the game that made way last is listed first"(visitor) {
    await visitor.open("mill.txt", mill);
    await visitor.command("e");
    await visitor.sees(".things", "Rat king");
    await visitor.go("#/2048");
    await visitor.command("ASSIGN 8 TO 1,1.");
    await visitor.click("New game");
    await visitor.click("Adventures");
    await visitor.click("The Mill");
    await visitor.command("restart");
    await visitor.sees(".notice", "Your last game is in the trash.");
    await visitor.click("Trash");
    await visitor.sees(".trash", "with 2 rooms seen");
    assertEquals(await visitor.texts(".trash strong"), [
      "A game of The Mill",
      "A game of 2048",
    ]);
    await visitor.clickOn(".trash li:first-child button");
    await visitor.sees(".things", "Rat king");
    await visitor.click("Trash");
    await visitor.sees(".trash", "2048");
    await visitor.sees(".trash", "with 1 room seen");
  },

  async "all the work goes into one file, which Open takes back"(visitor) {
    await visitor.open("mill.txt", mill);
    await visitor.command("e");
    await visitor.sees(".things", "Rat king");
    await visitor.click("Trash");
    await visitor.click("Download all my work");
    const work = await visitor.downloaded("parlor-work.json");
    await visitor.driver.run("localStorage.clear()");
    await visitor.open("work.json", work);
    await visitor.sees(
      ".notice",
      "1 world under Adventures and 1 game in play",
    );
    await visitor.click("Adventures");
    await visitor.click("The Mill");
    await visitor.sees(".things", "Rat king");
  },

  async "a game of 2048 outlasts two new games"(visitor) {
    await visitor.go("#/2048");
    for (const tile of [512, 8]) {
      await visitor.command(`ASSIGN ${tile} TO 1,1.`);
      await visitor.click("New game");
    }
    await visitor.click("Put it back");
    await visitor.sees(".board td", "8");
    await putBackOldest(visitor);
    await visitor.sees(".board td", "512");
  },

  async "an adventure and its undo outlast two restores"(visitor) {
    await visitor.open("mill.txt", mill);
    await visitor.command("save Yard.", "e", "restore yard", "restore YARD.");
    await visitor.sees(".transcript", /Restored "Yard"[^]*Restored "Yard"/);
    await putBackOldest(visitor);
    await visitor.sees(".things", "Rat king");
    await visitor.click("Undo");
    await visitor.sees(".things", "Cart");
  },

  async "a save that is replaced can be put back"(visitor) {
    await visitor.open("mill.txt", mill);
    await visitor.command("e", "save", "w", "save");
    await visitor.sees(".transcript", "The older save is in the trash.");
    await putBackOldest(visitor);
    await visitor.command("restore");
    await visitor.sees(".things", "Rat king");
  },

  async "stopping the replay of a game loses nothing"(visitor) {
    await visitor.open("mill.txt", mill);
    await visitor.click("Go east");
    await visitor.sees(".things", "Rat king");
    await visitor.click("Adventures");
    await visitor.stall("begin");
    await visitor.click("The Mill");
    await visitor.click("Stop");
    await visitor.sees(".transcript", "Your game is kept.");
    await visitor.click("Undo");
    await visitor.sees(".things", "Cart");
  },

  async "a removed world is put back, and the trash can be emptied"(visitor) {
    await visitor.open("mill.txt", mill);
    await visitor.sees("h1", "The Mill");
    await visitor.open("mill.txt", mill.replace("Rain", "Hail"));
    await visitor.sees(".transcript", "Hail");
    await visitor.click("Adventures");
    await visitor.click("Remove The Mill (2)");
    await visitor.click("Put it back");
    await visitor.click("The Mill (2)");
    await visitor.command("save");
    await visitor.sees(".transcript", /Hail[^]*Saved/);
    await visitor.click("Adventures");
    for (const title of ["The Mill (2)", "The Mill"]) {
      await visitor.click(`Remove ${title}`);
    }
    await emptyTrash(visitor);
    assertEquals(await storedNames(visitor), []);
  },
};
