import { assertMatch } from "@std/assert";
import { last } from "./play/_test_play.ts";
import world from "./gannet-rock.txt" with { type: "text" };

const LEGS = {
  gear: "w|take all|wield hook|wear coat|w|take bow|e|e|",
  cutlass: "e|e|k|k|k|n|take cutlass|wield cutlass|s|w|w|",
  route: "n|w|w|n|n|",
  armor: "n|k|take breastplate|wear breastplate|s|",
  key: "e|e|e|n|e|k|k|k|take key|w|s|w|",
  arrows: `wield bow|${"shoot n|".repeat(6)}wield cutlass|`,
  tower: `n|${"k|".repeat(12)}n`,
};

const ending = (changes = {}) =>
  last(world, Object.values({ ...LEGS, ...changes }).join(""));

Deno.test("Gannet Rock can be won", async () => {
  assertMatch(await ending(), /Lamp Room[^]*You win!$/);
});

Deno.test("the bow, the armor, the key and the route all matter", async () => {
  assertMatch(await ending({ arrows: "" }), /You are dead/);
  assertMatch(await ending({ armor: "" }), /You are dead/);
  assertMatch(await ending({ key: "e|e|" }), /locked\. Brass key opens it/);
  assertMatch(
    await ending({ route: `n|n|${"k|".repeat(8)}n|w|w|` }),
    /You are dead/,
  );
});
