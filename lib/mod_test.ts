import { assertEquals, assertThrows } from "@std/assert";
import * as parlor from "../mod.ts";

// What is exported is promised for good: add to this list, never take from it.
Deno.test("the exports", () => {
  assertEquals(
    Object.keys(parlor).join(" "),
    "Adventure Armor Character Explorer GAME_GRAMMAR Game Item PUZZLE_GRAMMAR " +
      "Puzzle RangedWeapon RoomsError SaveError Weapon checkWorld drawMap " +
      "errorMessage generateCommands generatePuzzle judge loadRooms loadWorld " +
      "narrate parse solve solveWorld tokenize traceLine",
  );
});

Deno.test("an option out of range is a RangeError", () => {
  const options = { subtract: "b" as "B" };
  for (
    const call of [
      () => new parlor.Game({ seed: -1 }),
      () => new parlor.Game(options),
      () => parlor.judge("ADD UP.", "", options),
      () => parlor.solve(Array(16).fill(2), { value: 4 }, options),
      () => parlor.generateCommands(1.5, 1),
    ]
  ) assertThrows(call, RangeError);
});
