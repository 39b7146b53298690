import { assertEquals, assertMatch } from "@std/assert";
import { Adventure, loadWorld, SHIPPED_WORLDS } from "../../../mod.ts";
import { last, play } from "./_test_play.ts";
import andNames from "../../../testdata/worlds/and-names.txt" with {
  type: "text",
};
import twoWolves from "../../../testdata/worlds/two-wolves.txt" with {
  type: "text",
};
import keyA from "../../../testdata/worlds/key-a.txt" with { type: "text" };
import twoDirks from "../../../testdata/worlds/two-dirks.txt" with {
  type: "text",
};
import twoGoblins from "../../../testdata/worlds/two-goblins.txt" with {
  type: "text",
};

const INN = `Inn ~ Low. ~ n Shore
u Loft
e Vault
lock e Brass key
item Pewter mug (value: 1)
item Purse (value: 1)
item Boat hook (value: 1) Damage: 4
item Épée (value: 1) Damage: 5
item St. Elmo's lamp (value: 1)
item Salt and pepper (value: 1)
about Pewter mug: Dented.
about Stone tablet: "Never
about stone TABLET: hurt."
~ Shore ~ Wet. ~ s Inn
foe Crab (health: 20)
carries Sling (value: 1) Damage: 3 Ammo: 2 Range: 1
about crab: Sideways.
~ Loft ~ Dry. ~ d Inn
item Brass key (value: 1)
~ Vault ~ Cold. ~ w Inn ~`;

const GANNET = SHIPPED_WORLDS["gannet-rock"];
const COINS = `A ~ a ~\n${"item Coin (value: 1)\n".repeat(3)}~`;
const ARCHERY =
  "A ~ a ~ n 1\nitem Bow (value: 1) Damage: 1 Ammo: 2 Range: 1\n~ B ~ b ~ foe Rat (health: 3) ~";

for (
  const [world, lines, expected] of [
    [
      keyA,
      "take key",
      /^Which one: Key A or Key B\?\n {2}1\. Key A\n {2}2\. Key B$/,
    ],
    [
      andNames,
      "take salt and pepper and rope",
      /^Taken: Salt and pepper and Rope\.$/,
    ],
    [twoWolves, "attack wolf|grey|g", /^You hit Grey wolf for 1 \(health: 3\)/],
    [COINS, "take 2 coins", /^Taken: Coin and Coin\.$/],
    [COINS, "take all coins|drop coins", /^Dropped: Coin, Coin and Coin\.$/],
    [GANNET, "w|take coat|wear it|take off coat", /^Put away: Oilskin coat\.$/],
    [GANNET, "w|w|take bow|take bow", /^You have Fowling bow already\.$/],
    [
      GANNET,
      "w|w|take bow|equip bow|e|e|n|shoot man",
      /^You hit Bosun, 1 room away/,
    ],
    [GANNET, "n|enter inn", /^Three Herrings/],
    [GANNET, "n|enter inn|go back", /^Harbour Steps/],
    [
      GANNET,
      "n|n|battle",
      /^You hit Bosun 14 times[^]*your health: 2\)[^]*would kill you\.$/,
    ],
    [GANNET, "n|n|battle|undo", /^Undone[^]*health: 64/],
    [INN, "n|battle", /^You hit Crab 20 times for 20 in all[^]*beaten/],
    [INN, "open purse", /^Nothing comes of it\.$/],
    [INN, "push mug", /^Nothing comes of it\.$/],
    [INN, "push piano", /no item or foe called "piano"/],
    [GANNET, "w|go through doorway", /^Net Loft/],
    [GANNET, "w|loft", /^Net Loft/],
    [GANNET, "w|x boathouse", /^Boathouse\nTar/],
    [GANNET, "n|n|go to bosun", /^You are there already/],
    [GANNET, "n|n|bosun, lie down", /^There is no answer/],
    [
      SHIPPED_WORLDS["tide-mill"],
      "e|e|enter mill",
      /^A puzzle bars the way north/,
    ],
    [GANNET, "w|enter skiff", /No exit here is known to lead to "skiff"/],
    [GANNET, "w|w|go out", /^Boathouse/],
    [GANNET, "w|take hook|put hook on the floor", /^Dropped: Boat hook/],
    [GANNET, "w|take hook|give skiff the hook", /^Nothing comes of it/],
    [SHIPPED_WORLDS["counting-house"], "enter house", /^Porch/],
    [SHIPPED_WORLDS["tide-mill"], "s|enter church", /^Go which way/],
    [INN, "frobnicate mug", /"frobnicate" is not one that I know/],
    [
      SHIPPED_WORLDS["counting-house"],
      "n|n|multiply right|slide left",
      /1 │ +9 [^]*Moves: 2/,
    ],
    [keyA, "take key|a", /^Taken: Key A/],
    [keyA, "take a key", /^Which one/],
    [keyA, "take key b|drop the key a", /^You carry nothing called/],
    [twoDirks, "take dirk|1|x 0", /Damage: 2$/],
    [twoDirks, "take dirk|the second|x 0", /Damage: 1$/],
    [twoGoblins, "x dirk|2", /^Dirk \(value: 2\)/],
    [twoGoblins, "x goblin|2", /^Goblin \(health: 1\)/],
    [twoGoblins, "attack", /health: 49/],
    [twoGoblins, "attack goblin", /health: 49/],
    [twoGoblins, "attack second goblin", /is beaten/],
    [twoGoblins, "x goblin|2|attack it", /is beaten/],
    [INN, "take all.", /^Taken: Pewter mug, /],
    [INN, "look north.", /^1 room to the north: Crab/],
    [INN, "take epee", /^Taken: Épée\.$/],
    [
      "A ~ a ~ item Épée (value: 1)\nitem Epee (value: 1)\n~",
      "take epee",
      /^Taken: Epee\.$/,
    ],
    [INN, "u. d then n", /^Loft[^]*Inn[^]*Shore/],
    [INN, "u. w. d", /^Loft[^]*there is no exit\.$/],
    [INN, "take mug and purse", /^Taken: Pewter mug and Purse\.$/],
    [
      INN,
      "take mug, unicorn and purse",
      /^Taken: Pewter mug\.\n\n.*"unicorn".*$/,
    ],
    [
      INN,
      "take salt and pepper. take st. elmo's lamp. u",
      /Salt and pepper\.\n\nTaken: St\. Elmo's lamp\.\n\nLoft/,
    ],
    [keyA, "take key. i|2", /^Taken: Key B\.\n\nYou carry:\n/],
    [
      INN,
      "take all|drop all but hook and mug|i",
      /-\n\[0\] Pewter mug.*\n\[2\] Boat hook.*\n-/,
    ],
    [INN, "x mug|take it", /^Taken: Pewter mug/],
    [INN, "take mug and purse|drop them", /^Dropped: Pewter mug and Purse/],
    [INN, "take it", /What do you mean by "it"/],
    [INN, "n|k|g|again", /health: 17/],
    [INN, "g", /no command to repeat/],
    [
      INN,
      "take hook|n|attack crab with hook",
      /^Equipped: Boat hook.*\n\nYou hit Crab for 4/,
    ],
    [INN, "take hook|n|attack crab with hook|undo|i", /Weapon: Bare Hands/],
    [INN, "take mug|n|attack crab with mug", /not a weapon/],
    [INN, "take all|equip 2", /^Equipped: Boat hook/],
    [INN, "take|the purse", /^Taken: Purse/],
    [INN, "take|u", /^Loft/],
    [INN, "unlock door", /locked\. Brass key opens it/],
    [INN, "u|take key|d|open east with key", /^Brass key opens the way east/],
    [INN, "n|open", /Nothing is locked here/],
    [INN, "take mug|u|restart|i", /-\n-+$/],
    [INN, "take mug|u|restart|undo", /^Undone[^]*Loft/],
    [INN, "tkae mug", /\nDid you mean "take mug"\?$/],
    [INN, "take pruse", /\nDid you mean "Purse"\?$/],
    [INN, "climb the ladder. go downstairs", /^Loft[^]*Inn/],
    [INN, "x tablets", /^"Never/],
    [INN, "light lamp", /Nothing comes of it\.$/],
    [INN, "pick hook up. look in mug", /^Taken: Boat hook[^]*Dented\.$/],
    [INN, "n|x sling", /^Sling \(value/],
    [ARCHERY, "take bow|equip bow|shoot rat|shoot bow north", /health: 1\)/],
    [INN, "read tablet", /^"Never hurt\."$/],
    [INN, "take tablet", /but not take it/],
    [INN, "take mug|u|save|restart|restore|x mug", /\nDented\.$/],
    [INN, "n|k|save|restore|x crab", /\nSideways\.$/],
    [INN, "u|save. restart. restore. d", /Saved[^]*Restored[^]*Loft[^]*Inn/],
    [INN, "n|k|k|k", /Crab has no ammo left for Sling\.$/],
    [
      "A ~ a ~ item Club (value: 1) Damage: 2\nitem Club (value: 1) Damage: 2\n~",
      "take all|equip club|drop club|i",
      /Club.*\(equipped\)/,
    ],
  ] as const
) {
  Deno.test(`sentences: ${lines}`, async () => {
    assertMatch(await last(world, lines), expected);
  });
}

const DOOR = `Hall ~ a ~ n 1 e 2
puzzle n ASSIGN 3 TO 1,1. ASSIGN 3 TO 2,4.
puzzle n VAR x IS 1,1. GOAL 9 IN x.
~ Yard ~ b ~ s 0
foe Rat (health: 1)
~ Shed ~ c ~ w 0 ~`;

Deno.test("a puzzle door takes moves, and opens for good", async () => {
  const replies = await play(
    DOOR,
    "add up|look north|n|ASSIGN 9 TO 1,1.|add up|add left|reset|undo|undo|Multiply Left.|e|w|n",
  );
  [
    /Exits: n \(puzzle\) e$/,
    /no board before you/,
    /^A puzzle bars the way north\.$/,
    /Goal: 9 in x {3}Moves: 0/,
    /takes only moves/,
    /Moves: 1$/,
    / 6 [^]*Moves: 2$/,
    /Moves: 0/,
    /Moves: 2$/,
    /Moves: 1$/,
    /Solved! The way north is open\.$/,
    /^Shed/,
    /Exits: n e$/,
    /^Yard/,
  ].forEach((expected, i) => assertMatch(replies[i], expected));
});

Deno.test("a save holds a puzzle, half done or solved, and no prose", async () => {
  const saves = new Map();
  await play(DOOR, "n|add up|save half|multiply left|save done", saves);
  const reworded = DOOR.replace(
    "n 1 e 2",
    "n 1 e 2\n# a note\ntitle Barn\nabout Door: Oak.",
  );
  assertMatch(
    await last(reworded, "restore half|multiply left", saves),
    /Solved/,
  );
  assertMatch(await last(reworded, "restore done|n", saves), /^Yard/);
  assertMatch(
    await last(DOOR.replace("GOAL 9", "GOAL 6"), "restore done", saves),
    /played again[^]*Exits: n \(puzzle\)/,
  );
});

Deno.test("outcomes are plain data", async () => {
  const game = new Adventure(await loadWorld(INN));
  for (
    const line of [
      "l",
      "take all",
      "x mug",
      "i",
      "map",
      "n",
      "k",
      "x crab",
      "take",
      "hint",
      "save",
    ]
  ) {
    const outcomes = game.run(line);
    assertEquals(structuredClone(outcomes), outcomes);
  }
});

Deno.test("completion offers verbs, and the names in reach", async () => {
  const game = new Adventure(await loadWorld(INN));
  const offers = (line: string) => game.complete(line).choices.join("|");
  assertEquals(offers("e"), "east|enter|examine|equip");
  assertEquals(offers("n. take p"), "Pewter mug|Purse");
  assertEquals(offers("take mug and ho"), "hook");
  assertEquals(offers("x sto"), "Stone tablet");
  assertEquals(offers("drop "), "");
});
