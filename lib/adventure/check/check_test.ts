import { assertEquals, assertMatch } from "@std/assert";
import { rounds } from "../../text/_test_rounds.ts";
import { Effort } from "../prover/effort.ts";
import { draftWorld, loadWorld } from "../world/loader.ts";
import { checkWorld, problemsOf } from "./check.ts";
import { solveWorld } from "./walkthrough.ts";
import lab from "../../../rooms.txt" with { type: "text" };

/** Lines are separated by `|`. */
async function check(text: string) {
  const problems = [...await checkWorld(text.replaceAll("|", "\n"))];
  return problems.map((p) => `${p.line} ${p.severity}: ${p.cause}`);
}

Deno.test("a world with no goal gets a note, and nothing worse", async () => {
  assertEquals(await check(lab), [
    "1 note: the world has no goal, so there is nothing to win",
  ]);
});

Deno.test("all mistakes come at once, and nothing that only follows from them", async () => {
  assertEquals(
    await check(
      "A ~ ~ n 1|e 9|lock n X|~ a ~ b ~ item X (value 1)|~ C ~ c ~|goal ~",
    ),
    [
      '1 warning: room 0 ("A") has an empty description',
      "2 error: there is no room 9: the rooms are numbered 0 to 2",
      '4 error: expected item NAME (value: N), found "X (value 1)"',
      '4 warning: room 1 ("a") repeats the title of room 0, at line 1',
    ],
  );
});

Deno.test("a part that is cut off is one problem", async () => {
  assertEquals(await check("A ~ a ~ ~ B ~ b ~|s 0 n 2|~ C ~ c ~ s 1|goal ~"), [
    '1 error: room 1 ("B") cannot be reached, and nor can 1 room beyond it, so the goal is cut off',
  ]);
});

const SHED = "Shed ~ . ~ item Smoker|item Candle|on wave|set lit|wins|on rub|";
for (
  const [text, expected] of [
    [`${SHED}if lit|say Hot.|~`, /^$/],
    [
      `# mine|Lane ~ . ~ n 1|~ B ~ . ~ s Lane|e Lane|goal ~`,
      /^1 error: this comment is part of the title "Lane"/,
    ],
    [
      `${SHED}if lit|say A.|else|say B.|set lit|~`,
      /^9 error: a rule has no "else"/,
    ],
    [
      `${SHED}say One|two, and|three.|set lit|~`,
      /^8 error: .*begin this line with say/,
    ],
    [
      `${SHED}if lit and Smoker|~`,
      /^7 error: .*"if lit" and "if Smoker" on lines of their own/,
    ],
    [
      `${SHED}if lit or not Smoker|~`,
      /^7 error: .*one rule with "if lit", and another with "if not Smoker"/,
    ],
    [`${SHED}if has Smoker|~`, /^7 error: .*expected "if Smoker"/],
    [
      `${SHED}dark unless Candle|~`,
      /^7 error: .*write "if not Candle" on the line below/,
    ],
    [
      `${SHED}set gate opne|on a|if gate open|on b|if gate open|~`,
      /^7 error: "gate opne" is set here, but line 9 has "gate open"/,
    ],
    [
      `${SHED}if Smokr|on a|if Smokr|~`,
      /^7 error: .*\(also on line 9\): did you mean "Smoker"/,
    ],
    [`${SHED}if lit here|~`, /^7 error: "lit" is a flag/],
    [
      `${SHED}puts Smoker in Shad|~`,
      /^7 error: no room is titled "Shad".*"Shed"/,
    ],
    [`${SHED}if lit|n Nowhere|say A.|~`, /^8 error: no room is titled/],
    [
      `${SHED}if lit|item Axe Damage 5|on a|if Axe|~`,
      /^8 error: expected item NAME \(value: N\) Damage: N,/,
    ],
    [
      "A ~ . ~|on hum|wins|on sing|say La.|~",
      /^4 warning: .*"sing" means the same as "hum"/,
    ],
    [
      "A ~ . ~ n 1|lock n Candle|item Candle|on take Candle|score 1|~ B ~ . ~ goal ~",
      /^2 error: .*line 4 replaces taking "Candle", so it needs "gives Candle"/,
    ],
    [
      "A ~ . ~ n 1|foe Orc (health: 1)|on attack Orc|say Missed.|~ B ~ . ~ goal ~",
      /^2 error: .*"Orc".*can't be beaten: the rule at line 3/,
    ],
    [
      "A ~ . ~ n 1|item Axe Damage: 10|on pray|score 1|~ Pit ~ . ~ s 0 n 2|lock s Key|foe Orc (health: 10)|carries Club Damage: 50|carries Key|~ C ~ . ~ goal ~",
      /^1 warning: the exit to the north strands/,
    ],
    [
      "A ~ . ~ d 1 n 2|lock n Key|item Lamp|~ B ~ . ~ u 0|item Key|dark|if not Lamp|~ C ~ . ~ goal ~",
      /^6 warning: dropping "Lamp" here .*"if not Lamp here"/,
    ],
    [
      "A ~ . ~ d 1 n 2|lock n Key|item Lamp|~ B ~ . ~ u 0|item Key|dark|if not Lamp here|~ C ~ . ~ goal ~",
      /^$/,
    ],
    [
      "A ~ . ~ n 1|lock n gone|on bribe|if not gone|set gone|score 5|on scare|if not gone|set gone|score 5|~ B ~ . ~ goal ~",
      /^7 warning: the 10 points can't all be won/,
    ],
    [
      `${SHED}if lit|if not lit|score 1|~`,
      /^6 warning: this rule never fires: its if lines contradict/,
    ],
    [
      "A ~ . ~ n 1|on rub Ring|wins|~ B ~ . ~ s 0|item Ring|~",
      /^2 warning: this rule names "Ring", but .*"if Ring here"/,
    ],
    ["A ~ . ~ n 1|on rub Ring|if Ring|wins|~ B ~ . ~ s 0|item Ring|~", /^$/],
    [
      "A ~ . ~ n 1|lock n lit|item Log|on burn Log|if Log here|say No.|on burn Log|if Log in A|set lit|~ B ~ . ~ goal ~",
      /^7 error: .*"lit".*since this rule never fires/,
    ],
    [
      "A ~ . ~ n 1|lock n fed|item Cake|on feed dog|if Cake|takes Cake|set fed|~ B ~ . ~ s 0|on leave|if Cake here|wins|~",
      /^4 error: .*since this rule uses up "Cake"/,
    ],
    [
      "A ~ . ~ n 1|lock n Honey|item Honey|on wave|set safe|on take Honey|if safe|say Got it.|on take Honey|if not safe|say No.|~ B ~ . ~ goal ~",
      /^6 error: .*never get "Honey".*none has "gives Honey"/,
    ],
    [
      "A ~ . ~ n 1|on ring|if Gem in A|wins|on drop Gem|if Gem|score 1|~ B ~ . ~ s 0|item Gem|~",
      /^5 error: .*replaces dropping it, and has no "puts Gem"/,
    ],
    ["A ~ . ~|on knock then wait|wins|~", /^$/],
    [
      "A ~ . ~ n 1|item Key|lock n Key|walkthrough take key|walkthrough n|~ B ~ . ~ goal ~",
      /^$/,
    ],
    [
      "A ~ . ~ n 1|item Key|lock n Key|walkthrough look|walkthrough n. take key|~ B ~ . ~ goal ~",
      /^5 error: the walkthrough does not win: "n", in "A", is refused: The way north is locked/,
    ],
  ] as const
) {
  Deno.test(`one message, or none: ${expected.source}`, async () => {
    const [first = "", ...others] = await check(text);
    assertMatch(first, expected);
    assertEquals(others, []);
  });
}

Deno.test("a check that stops early says so, and a walkthrough is then its proof", async () => {
  const text =
    "A ~ . ~ n 1\nitem Key\nlock n Key\non eat key\ntakes Key\n@\n~ B ~ . ~ goal ~";
  const parts = async (line: string) =>
    problemsOf(await draftWorld(text.replace("@", line)), new Effort(1))
      .map(({ part }) => part);
  assertEquals(await parts(""), ["the proof"]);
  const walkthrough = "walkthrough take key. n";
  assertEquals(await parts(walkthrough), ["the search for traps"]);
  assertEquals(
    solveWorld(await loadWorld(text.replace("@", walkthrough)), {
      maxEffort: 1,
    }),
    { kind: "solved", commands: ["take key", "n"] },
  );
});

Deno.test("a key must be had before its lock", async () => {
  const errors = async (b: string, c: string, more = "") =>
    (await check(
      `A ~ a ~ n 1 e 2|lock n Red|${more}|~ B ~ b ~ s 0|${b}|~ C ~ c ~ w 0|${c}|~`,
    )).filter((problem) => problem.includes("error"));
  const [red, blue] = ["item red (value: 1)", "item Blue (value: 1)"];
  assertEquals(await errors("", red), []);
  assertEquals(
    await errors(red, `foe Rat (health: 1)|carries Red (value: 0)`),
    [],
  );
  assertEquals(await errors(red, ""), [
    '2 error: the key "Red" is in room 1 ("B"), behind its own lock',
  ]);
  assertEquals(await errors("", `${red}|goal`), [
    '2 error: the key "Red" is in room 2 ("C"), where the game ends',
  ]);
  assertEquals(await errors(blue, red, "lock e Blue"), [
    '2 error: the key "Red" is in room 2 ("C"), behind the lock at line 3, which cannot be opened either',
    '3 error: the key "Blue" is in room 1 ("B"), behind the lock at line 2, which cannot be opened either',
  ]);
});

Deno.test("a file that is cut short raises no false alarms", async () => {
  assertEquals(await check("A ~ a ~ n B|~ B ~ b ~ s A"), [
    "2 error: the file ends inside room 1: expected a ~ after its exits",
  ]);
});

Deno.test("a long corridor of locks, each key in the room before", async () => {
  const size = rounds(1000, 30000);
  const rooms = Array.from(
    { length: size },
    (_, n) =>
      `R${n} ~ . ~ ${n ? `w ${n - 1}` : ""}|` +
      (n + 1 < size ? `e ${n + 1}|lock e K${n}|item K${n} (value: 0)` : "goal"),
  );
  assertEquals(await check(rooms.join("|~ ") + "|~"), []);
});

Deno.test("an exit strands a player even if a harmless rule fires on arrival", async () => {
  const [warning] = await check(
    "A ~ . ~ d 1 n 2|item Mug|~ Pit ~ . ~|on arrival|takes Mug|~ C ~ . ~ goal ~",
  );
  assertMatch(warning, /^1 warning: the exit down strands/);
});
