import { assert, assertEquals, assertMatch } from "@std/assert";
import { Adventure, checkWorld, loadWorld, solveWorld } from "../../../mod.ts";
import { Random } from "../../game/random.ts";
import { rounds } from "../../text/_test_rounds.ts";
import { startOf } from "../play/state.ts";
import { last } from "../play/_test_play.ts";
import { SHIPPED_WORLDS } from "../shipped.ts";
import { canBeWon, worldWithRules } from "./_test_worlds.ts";
import curlyKey from "../../../testdata/worlds/curly-key.txt" with {
  type: "text",
};
import manyItems from "../../../testdata/worlds/many-items.txt" with {
  type: "text",
};
import oddNames from "../../../testdata/worlds/odd-names.txt" with {
  type: "text",
};

const lines = (text: string) => text.replaceAll("|", "\n");
const problems = async (text: string) =>
  [...await checkWorld(lines(text).replaceAll("~ ~", "~ . ~"))].map((p) =>
    `${p.line} ${p.severity}: ${p.cause}`
  ).join("\n");

/** Whether it can be won. A walkthrough must win when it is typed. */
async function verdict(text: string) {
  const world = await loadWorld(text);
  const solution = solveWorld(world);
  assert(solution.kind !== "gave-up", text);
  if (solution.kind === "unwinnable") return false;
  const game = new Adventure(world);
  for (const command of solution.commands) game.run(command);
  assertEquals(game.status, "won", text);
  return true;
}

Deno.test("a plain search agrees on random worlds with rules", async () => {
  const random = new Random(3);
  const counts = { won: 0, lost: 0, full: 0 };
  const total = rounds(8, 3000);
  while (counts.won + counts.lost < total) {
    const text = worldWithRules(random);
    const world = await loadWorld(text);
    const expected = canBeWon(startOf(world), 300);
    if (expected === undefined) continue;
    assertEquals(await verdict(text), expected, text);
    counts[expected ? "won" : "lost"]++;
    if (world.items.length > 10) counts.full++;
  }
  assert(
    Object.values(counts).every((count) => count > total / 6),
    JSON.stringify(counts),
  );
});

Deno.test("a loss that is proved with the last of the effort is still explained", async () => {
  const world = await loadWorld(
    lines("A ~ ~ n 1|lock n lit|on rub|if lit|set lit|~ B ~ ~ goal ~"),
  );
  const kinds = new Set<string>();
  for (let maxEffort = 1; maxEffort < 200; maxEffort++) {
    kinds.add(solveWorld(world, { maxEffort }).kind);
  }
  assertEquals([...kinds], ["gave-up", "unwinnable"]);
});

Deno.test("crowded worlds and odd names get a walkthrough that wins", async () => {
  for (const text of [manyItems, oddNames, curlyKey]) {
    assert(await verdict(text));
  }
});

Deno.test("a thing is put down and fetched again", async () => {
  const world = (back: string) =>
    lines(
      `A ~ ~ n 1 e 2|lock e Anvil|item Anvil (value: 1)|on n|if Anvil|say Too heavy.|~ B ~ ~ ${back}|on pull lever|set open|` +
        "~ C ~ ~ w 0 e 3|lock e open|~ D ~ ~ goal ~",
    );
  assert(await verdict(world("s 0")));
  assert(!await verdict(world("")));
});

for (
  const [text, expected] of [
    ["A ~ ~ n 1|~ B ~ ~ goal ~", /^$/],
    [
      "A ~ ~ n 1|lock n open|hidden Oil (value: 1)|on pull lever|if Oil|set open|~ B ~ ~ s 0|goal ~",
      /can't be won: .*"(open|Oil)"/,
    ],
    [
      "A ~ ~ n 1|lock n open|on pull lever|if oiled|set open|on oil lever|if open|set oiled|~ B ~ ~ s 0|goal ~",
      /can't be won: .*flag "(open|oiled)" can never be set/,
    ],
    [
      "A ~ ~ n 1|lock n Key|item Key (value: 1)|on eat key|takes Key|~ B ~ ~ s 0|goal ~",
      /^4 warning: .*unwinnable/,
    ],
    ["A ~ ~|on sing|set sung|wins|~", /^3 warning: .*"sung"/],
    ["A ~ ~|on sing|wins|on sing|say La.|~", /^4 warning: .*line 2/],
    ["A ~ ~|hidden Gem (value: 1)|on sing|wins|~", /^2 warning: .*"Gem"/],
    ["A ~ ~|say Hello.|set x|if x|wins|~", /^2 error: .*rule.*$/],
    [
      "A ~ ~ n 1|foe Ogre (health: 500)|on sing|loses|~ B ~ ~ goal ~",
      /^2 error: .*"Ogre".*can't be beaten/,
    ],
    [
      "A ~ ~ d 1 n 2|lock n Key|on wave|score 1|~ Pit ~ ~|foe Rat (health: 1)|item Key (value: 1)|~ C ~ ~ goal ~",
      /^5 error: .*since room 1 \("Pit"\) has no exit/m,
    ],
    [
      "A ~ ~|item Crank (value: 1)|on turn Crnak|if Crank|wins|~",
      /^3 warning: .*"Crank"/,
    ],
    [
      "A ~ ~|item Storm lamp (value: 1)|on tell story|if Storm lamp|wins|~",
      /^$/,
    ],
    ["A ~ ~|item Coin (value: 1)|on show coins|if Coin|wins|~", /^$/],
    ["A ~ ~|item Chain (value: 1)|on tie chain to chair|if Chain|wins|~", /^$/],
    [
      "A ~ ~ n 1|lock n Bras key|item Brass key (value: 1)|~ B ~ ~ goal ~",
      /^2 error: .*did you mean "Brass key"/,
    ],
    ["A ~ ~|on sing|win|~", /^3 error: .*"wins"/],
    [
      "A ~ ~|item Doubloon (value: 1)|on drop Dubloon|wins|~",
      /^3 warning: .*"Doubloon"/,
    ],
    [
      "A ~ ~ n 1|lock n opn|on sing|set open|~ B ~ ~ goal ~",
      /^2 error: .*the flag "open"/,
    ],
    [
      "A ~ ~ n 1|lock n Key|item Key (value: 1)|dark|~ B ~ ~ goal ~",
      /"Key" can't be taken.*always dark/,
    ],
    [
      "A ~ ~|on sing|set opened|on hum|if opend|wins|~",
      /^5 error: .*"opend".*"opened"/,
    ],
    [
      "A ~ ~|item Gem (value: 1)|item Gem (value: 2)|on sing|if Gem|wins|~",
      /^5 error: .*"Gem"/,
    ],
    [
      "A ~ ~|foe Orc (health: 1)|carries Gem (value: 1)|on sing|gives Gem|wins|~",
      /^5 error: a foe carries "Gem"/,
    ],
    ["A ~ ~|item Gem (value: 1)|on sing|set Gem|wins|~", /^4 error: .*item/],
    ["A ~ ~|on sing|goto Attic|wins|~", /^3 error: .*"Attic"/],
  ] as const
) {
  Deno.test(`a check of rules says ${expected.source}`, async () => {
    assertMatch(await problems(text), expected);
  });
}

Deno.test("errands in any order don't hide a coin that is spent and then needed", async () => {
  const each = (line: (n: number) => string) =>
    Array.from({ length: 30 }, (_, n) => line(n)).join("");
  assertMatch(
    await problems(
      "A ~ ~ item Coin|on buy ticket|if Coin|takes Coin|set ticket|" +
        `on leave|if ticket|if Coin|${each((n) => `if done${n}|`)}wins|` +
        each((n) =>
          `item P${n}|on post P${n}|if P${n}|takes P${n}|set done${n}|`
        ) + "~",
    ),
    /^2 error: .*"ticket" set and "Coin" carried, .* this rule uses up "Coin"$/,
  );
});

Deno.test("a loss is traced to the thing that can't be had", async () => {
  assertMatch(
    await problems(
      "A ~ ~ hidden Charm|on open gate|set open|on enter den|if open|if not Charm|loses|" +
        "on enter den|if open|wins|on open chest|if not seen|on open chest|set seen|gives Charm|~",
    ),
    /^13 error: .*"seen" can never be set, and so the player can never get "Charm"$/,
  );
});

Deno.test("a world of fights is solved with a lever in it too", async () => {
  const lever = "\nlock n gate open\non pull lever\nset gate open\ntitle ";
  assert(
    await verdict(SHIPPED_WORLDS["gannet-rock"].replace("\ntitle ", lever)),
  );
});

Deno.test("a walkthrough gives hints on its path, and the search off it", async () => {
  const world =
    "A ~ ~ n 1 e 1|walkthrough x me. e. n|~ B ~ ~ n 2 w 3|~ C ~ ~ goal ~ D ~ ~ e 1 ~";
  assertEquals(await last(lines(world), "hint"), "Try: e");
  assertEquals(await last(lines(world), "e|w|hint"), "Try: e");
});

Deno.test("a thing that no relaxed plan needs is fetched, and left where it helps", async () => {
  const swim = (to: number) =>
    `on swim|if air|clear air|goto ${to}|on swim|loses|`;
  const treasures = [1, 2, 3, 4, 5, 6].map((n) => `T${n}`);
  assert(
    await verdict(lines(
      `Bank ~ ~ e 3|on breathe|set air|${swim(1)}${
        treasures.map((t) => `item ${t}|`).join("")
      }` +
        `~ River ~ ~ on breathe|if Bell here|if not Bell|set air|${swim(2)}` +
        `~ Cave ~ ~ on rest|${
          treasures.map((t) => `if ${t} in Shed|`).join("")
        }wins|` +
        "~ Shed ~ ~ w 0|item Bell|~",
    )),
  );
});
