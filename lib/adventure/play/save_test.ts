import {
  assert,
  assertEquals,
  assertMatch,
  assertStringIncludes,
} from "@std/assert";
import { Random } from "../../game/random.ts";
import { longTest, rounds } from "../../text/_test_rounds.ts";
import { worldWithRules } from "../prover/_test_worlds.ts";
import { SHIPPED_WORLDS } from "../shipped.ts";
import { draftWorld, loadWorld } from "../world/loader.ts";
import { last, play } from "./_test_play.ts";
import { Adventure } from "./adventure.ts";
import released from "../../../testdata/format-1.save.json" with {
  type: "text",
};
import second from "../../../testdata/format-2.save.json" with { type: "text" };
import world from "../gannet-rock.txt" with { type: "text" };

const PLAYED =
  "w|take all|equip hook|w|take bow|e|e|e|e|k|k|k|n|take cutlass|" +
  "drop coat|s|w|w|n|equip bow|shoot n|";
const SURVEY = "i|map|look n|s|e|e|n|save";

const only = (text: string) => new Map([["default", text]]);

function edited(edit: (save: ReturnType<typeof JSON.parse>) => unknown) {
  const save = JSON.parse(released);
  edit(save);
  return JSON.stringify(save);
}

// Never regenerate this save: players have others like it.
Deno.test("a format 1 save of Gannet Rock opens, whole", async () => {
  const [restored, played] = [only(released), new Map()];
  const after = await play(world, `restore|${SURVEY}`, restored);
  assertEquals(
    after.slice(2),
    (await play(world, PLAYED + SURVEY, played)).slice(-8),
  );
  // The old save did not have the commands that led to it.
  const { name: _, titles, commands, entered, ...same } = JSON.parse(
    played.get("default"),
  );
  assert(titles && commands && entered);
  assertEquals(JSON.parse(restored.get("default")!), same);
  assertMatch(
    after[2],
    /Health: 94\n.*\nWeapon: Fowling bow .* Ammo: 5 [^]*\[0\] .*\n\[2\] /,
  );
  assertStringIncludes(after[4], "Bosun (health: 55)");
});

// Nor this one.
Deno.test("a format 2 save of The Counting House opens, whole", async () => {
  const saves = only(second);
  const replies = await play(
    SHIPPED_WORLDS["counting-house"],
    "restore|save|add left|add down",
    saves,
  );
  const unused = { hidden: [], flags: [], scored: [], ending: null };
  assertEquals(
    JSON.parse(saves.get("default")!),
    { ...JSON.parse(second), ...unused, format: 3 },
  );
  assertMatch(replies[1], /Moves: 1$/);
  assertMatch(replies[4], /Solved!/);
});

Deno.test("a save remembers what is equipped, and the way in", async () => {
  const saves = new Map();
  await play(
    world,
    'w|take all|wear coat|wield hook|e|n|n|save "My Game"',
    saves,
  );
  const [, , sheet, retreat] = await play(world, "restore My Game|i|s", saves);
  assertMatch(sheet, /Armor: Oilskin coat.*\nWeapon: Boat hook/);
  assertMatch(retreat, /^Harbour Steps/);
});

Deno.test("a save with no commands survives edits to the prose, and no others", async () => {
  const restore = (text: string) => last(text, "restore", only(released));
  const reworded = world.replaceAll("Harbour Steps", "Quay").replace(
    "inn\n",
    "old\ninn\n",
  );
  assertMatch(await restore(reworded), /^Restored[^]*Quay/);
  assertMatch(await restore(world.replaceAll("\n", "\r\n")), /^Restored/);
  for (const other of ["A ~ a ~ ~", world.replace("health: 64", "health: 6")]) {
    assertMatch(await restore(other), /another world's save/);
  }
});

const FARM = "Yard ~ . ~ n Barn|e Sty|item Fork|item Pail|on hum|say La.|" +
  "~ Barn ~ . ~ s Yard|u Loft|~ Loft ~ . ~ d Barn ~ Sty ~ . ~ w Yard ~";
const CHORES = "hum|take all|e|undo|drop pail|n|x me|u|save";

for (
  const [what, from, to, expected] of [
    [
      "a new room",
      "~ Barn ~",
      "~ Pond ~ . ~ ~ Barn ~",
      /5 commands, with none left out\.\s+Loft/,
    ],
    [
      "a new title and a new item",
      /Barn(.*)Barn(.*)Barn/,
      "Byre|item Hay$1Byre$2Byre",
      /none left out\.\s+Loft/,
    ],
    [
      "a new lock",
      "u Loft",
      "u Loft|lock u Rope|item Rope",
      /4 of 5 commands\. The next, "u", [^]*Barn/,
    ],
    [
      "a moved exit",
      "n Barn|e Sty",
      "e Barn|n Sty",
      /3 of 5 commands\. The next, "n", [^]*Yard[^]*Items: Pail/,
    ],
  ] as const
) {
  Deno.test(`after ${what}, a save is played again as far as it can be`, async () => {
    const saves = new Map();
    await play(FARM.replaceAll("|", "\n"), CHORES, saves);
    const text = saves.get("default");
    const edited = FARM.replace(from, to).replace("hum", "wave");
    assertMatch(
      await last(edited.replaceAll("|", "\n"), "restore", saves),
      expected,
    );
    assertEquals(saves.get("default"), text);
    assertMatch(await last(world, "restore", saves), /another world's save/);
  });
}

Deno.test("a save's commands lead to its very state, whatever was played", async () => {
  const random = new Random(4);
  for (let round = 0; round < rounds(40, 1500); round++) {
    const text = worldWithRules(random);
    const { world, mistakes } = await draftWorld(text);
    if (mistakes.length > 0) continue;
    const game = new Adventure(world);
    for (let turns = 0; turns < 25; turns++) {
      const actions = game.legalActions();
      if (actions.length > 0 && random.below(4)) game.act(random.pick(actions));
      else if (random.below(9) === 0) game.restore(game.save());
      else game.run(random.pick(["undo", "take all", "drop all", "battle"]));
    }
    const later = new Adventure(await loadWorld(`${text}Annex ~ . ~ ~`));
    const [news] = later.restore(game.save());
    assert(news.kind === "replayed" && !news.stoppedAt, text + game.save());
    const [old, now] = [game, later].map((each) => ({
      ...JSON.parse(each.save()),
      world: "",
      titles: "",
      commands: "",
      seen: "",
    }));
    assertEquals(now, old, text);
  }
});

Deno.test("a save opens whatever the order of its keys", async () => {
  const reversed = Object.fromEntries(
    Object.entries(JSON.parse(released)).reverse(),
  );
  assertMatch(
    await last(world, "restore", only(JSON.stringify(reversed))),
    /^Restored/,
  );
});

const REFUSALS = [
  ["Dear diary", "not a save"],
  ["null", "not a save"],
  [`[${"{},".repeat(9999)}${released}]`, "not a save"],
  [
    edited((s) => s.seen = Array(5_000_000).fill(6)),
    "larger than a save of this world can be",
  ],
  [released.slice(0, 200), "damaged: its JSON"],
  [edited((s) => s.format = 4), "newer format 4"],
  [edited((s) => s.room = 21), 'damaged: "room"'],
  [edited((s) => s.seen = [0]), 'damaged: "seen"'],
  [edited((s) => s.player.health = -1), 'damaged: "player.health"'],
  [edited((s) => s.player.armor = 1), 'damaged: "player.armor"'],
  [edited((s) => s.player.slots[0] = "Hook"), 'damaged: "player.slots"'],
  [edited((s) => s.player.slots.length = 11), 'damaged: "player.slots"'],
];

Deno.test("a failed restore says why, and the game goes on", async () => {
  assertEquals(
    await last(world, "restore x"),
    "Cannot restore x: no such save.",
  );
  for (const [text, why] of REFUSALS) {
    const [, , refusal, undone] = await play(
      world,
      "w|restore|undo",
      only(text),
    );
    assertStringIncludes(refusal, why);
    assertMatch(undone, /^Undone[^]*Shingle Beach/);
  }
});

longTest("any one field of the wrong type is refused", async () => {
  function* paths(value: unknown, path: string[]): Generator<string[]> {
    if (path.length > 0) yield path;
    if (typeof value !== "object" || value === null) return;
    for (const [key, inner] of Object.entries(value)) {
      yield* paths(inner, [...path, key]);
    }
  }
  const all = [...paths(JSON.parse(released), [])];
  assert(all.length > 50);
  for (const path of all) {
    const text = edited((save) => {
      path.slice(0, -1).reduce((value, key) => value[key], save)[path.at(-1)!] =
        true;
    });
    assertMatch(await last(world, "restore", only(text)), /^Cannot restore/);
  }
});
