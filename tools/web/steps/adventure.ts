/** Playing and writing worlds, in the browser. */
import { assertEquals } from "@std/assert";
import { Adventure } from "../../../lib/adventure/play/adventure.ts";
import { SHIPPED_WORLDS } from "../../../lib/adventure/shipped.ts";
import { loadWorld } from "../../../lib/adventure/world/loader.ts";
import mill from "../../../lib/web/editor/starter.txt" with { type: "text" };
import type { Steps } from "../_test_browser.ts";
import { KEYS } from "../_test_visitor.ts";

const LATEST = ".transcript > :last-child";

export const ADVENTURE: Steps = {
  async "each shipped world starts"(visitor) {
    for (const [name, text] of Object.entries(SHIPPED_WORLDS)) {
      await visitor.go("#/adventures");
      await visitor.find(`[href="#/adventures/${name}"]`);
      await visitor.go(`#/adventures/${name}`);
      await visitor.sees(".transcript h3", (await loadWorld(text)).title(0));
    }
  },

  async "a world is won by taps, typing and a real board"(visitor) {
    await visitor.open("mill.txt", mill);
    await visitor.click("examine Cart");
    await visitor.sees(LATEST, "One wheel");
    await visitor.click("Go east");
    await visitor.sees(".map", "Stable");
    await visitor.click("attack Rat king");
    await visitor.sees(".figures", "Health99");
    await visitor.sees(":focus", "attack");
    await visitor.command("g. g. g. g");
    await visitor.sees(".things", "Iron key");
    await visitor.click("take Pitchfork");
    await visitor.click("equip Pitchfork");
    await visitor.sees(".carried", "Equipped");
    await visitor.type("[name=command]", `take ir${KEYS.tab}${KEYS.enter}`);
    await visitor.command("w. n");
    await visitor.click("Go up (puzzle)");
    await visitor.sees(".door", "Goal9");
    await visitor.press(KEYS.left);
    await visitor.sees(".door td", "6");
    await visitor.navigate("refresh");
    await visitor.click("Undo");
    await visitor.sees(".door", "Moves0");
    await visitor.press(`*${KEYS.right}`);
    await visitor.click("Go up");
    await visitor.sees(LATEST, "You win!");
    await visitor.click("Play again");
    await visitor.sees(".things", "Cart");
  },

  async "saves go to the terminal's engine, and come from it"(visitor) {
    const game = new Adventure(await loadWorld(SHIPPED_WORLDS["gannet-rock"]));
    await visitor.go("#/adventures/gannet-rock");
    await visitor.command("w. take all");
    await visitor.sees(".carried", "Boat hook");
    await visitor.click("Download save");
    game.run("w. take all");
    assertEquals(
      await visitor.downloaded("gannet-rock.save.json"),
      game.save(),
    );

    game.run("e. e");
    await visitor.choose("pools.json", `\ufeff${game.save()}`);
    await visitor.sees(".transcript h3", game.scene().title);
    await visitor.choose("cut.json", game.save().slice(0, 200));
    await visitor.sees(LATEST, 'Cannot restore "cut.json": it is damaged');
  },

  async "save and restore keep games in the browser"(visitor) {
    await visitor.open("mill.txt", mill);
    await visitor.command("save yard", "e", "restore nothing");
    await visitor.sees(LATEST, 'no save called "nothing", only "yard"');
    await visitor.navigate("refresh");
    await visitor.command("restore yard");
    await visitor.sees(".things", "Cart");
    await visitor.command("restore previous");
    await visitor.sees(".things", "Rat king");
  },

  async "a problem leads to its line, and a mended draft is played"(visitor) {
    await visitor.click("Write");
    await visitor.paste("textarea", mill.replace("w Yard", "w Yrad"));
    await visitor.navigate("refresh");
    await visitor.sees(".problems .error", "Yrad");
    await visitor.driver.act(
      await visitor.find(".problems button"),
      "click",
      {},
    );
    await visitor.press("w Yard");
    await visitor.sees(".verdict", "4 rooms, sound.");
    assertEquals(await visitor.texts("textarea"), [mill]);
    assertEquals((await visitor.texts(".lines div")).join("\n"), mill);
    await visitor.sees(".map", "Loft");
    await visitor.click("Play");
    await visitor.sees(".transcript", "Rain drums");
    await visitor.navigate("back");
    assertEquals(await visitor.texts("textarea"), [mill]);
  },

  async "a proof gives a walkthrough that wins, or the reason"(visitor) {
    await visitor.go("#/write");
    // The review moves the button as it arrives, and a click could miss.
    await visitor.sees(".verdict", "sound");
    await visitor.click("Prove it can be won");
    await visitor.sees(".proof", "It can be won");
    const commands = await visitor.texts(".walkthrough li");
    await visitor.click("Play");
    await visitor.command(commands.join(". "));
    await visitor.sees(LATEST, "You win!");

    await visitor.click("Back to writing");
    await visitor.paste("textarea", mill.replace("health: 5", "health: 500"));
    await visitor.click("Prove it can be won");
    await visitor.sees(".proof", "It cannot be won.");
    await visitor.sees("[aria-label=Proof] .problems", "Rat king");
  },

  async "a hint can be stopped, and the game goes on with its past"(visitor) {
    await visitor.open(
      "pit.txt",
      "Hall ~ ~ n 1 d 2 ~ Yard ~ ~ goal ~ Pit ~ ~ ~",
    );
    await visitor.click("Hint");
    await visitor.sees(LATEST, "Try: n");
    await visitor.click("Go down");
    await visitor.sees(".transcript h3", "Pit");
    await visitor.stallNextSearch();
    await visitor.click("Hint");
    await visitor.click("Stop");
    await visitor.click("Hint");
    await visitor.sees(LATEST, "Undo 1 turn.");
  },

  async "no draft is replaced, and a deleted one can be put back"(visitor) {
    await visitor.go("#/write");
    await visitor.paste("textarea", "Mine ~");
    await visitor.open("theirs.txt", "Theirs ~ ~ n Nowhere ~");
    await visitor.click("Mend it in the editor");
    await visitor.sees("textarea", "Theirs");
    assertEquals(await visitor.texts("option"), ["Mine", "Theirs"]);
    await visitor.click("Delete");
    await visitor.sees("textarea", "Mine");
    await visitor.click("Put it back");
    await visitor.sees("textarea", "Theirs");
  },

  async "a large map opens at the start, follows a problem, and fits"(visitor) {
    const rooms = Array.from(
      { length: 20 },
      (_, room) =>
        `Room ${room}\n~\n${room < 19 ? "Bare." : ""}\n~\n` +
        (room < 19 ? `w ${room + 1}\n` : "") +
        (room > 0 ? `e ${room - 1}\n` : "") + "~\n",
    );
    await visitor.go("#/write");
    await visitor.sees(".map", "Loft");
    await visitor.paste("textarea", rooms.join(""));
    await visitor.sees(".problems .warning", "room 19");
    assertEquals(
      await visitor.outOfSight(`.map g > title + [fill="#dcefdc"]`),
      [],
    );
    await visitor.driver.act(
      await visitor.find(".problems .warning button"),
      "click",
      {},
    );
    await visitor.sees("g:has(> .marked)", "Room 19");
    assertEquals(await visitor.outOfSight(".marked"), []);
    await visitor.click("Enlarge");
    assertEquals(await visitor.outOfSight("dialog .marked"), []);
    await visitor.click("Fit");
    assertEquals(await visitor.outOfSight("dialog svg"), []);
    await visitor.click("Zoom in");
    assertEquals(await visitor.outOfSight("dialog svg"), ["dialog svg"]);
  },
};
