import { assert, assertEquals, assertMatch } from "@std/assert";
import {
  Adventure,
  checkWorld,
  loadWorld,
  solveWorld,
  type World,
} from "../../../mod.ts";
import { Random } from "../../game/random.ts";
import { longTest, rounds } from "../../text/_test_rounds.ts";
import { last } from "../play/_test_play.ts";
import type { Turn } from "../play/actions.ts";
import { hasWon, isDead, startOf } from "../play/state.ts";
import { legalActions, step } from "../play/step.ts";
import { SHIPPED_WORLDS } from "../shipped.ts";
import { canBeWon, smallWorld } from "./_test_worlds.ts";
import { ProofContext } from "./context.ts";
import { prove } from "./prove.ts";
import armoredGuard from "../../../testdata/worlds/armored-guard.txt" with {
  type: "text",
};
import deadlyFight from "../../../testdata/worlds/deadly-fight.txt" with {
  type: "text",
};
import droppedKey from "../../../testdata/worlds/dropped-key.txt" with {
  type: "text",
};
import foeInTheGoal from "../../../testdata/worlds/foe-in-the-goal.txt" with {
  type: "text",
};
import keyInAPit from "../../../testdata/worlds/key-in-a-pit.txt" with {
  type: "text",
};
import lockedIn from "../../../testdata/worlds/locked-in.txt" with {
  type: "text",
};
import pit from "../../../testdata/worlds/pit.txt" with { type: "text" };
import scoredWinnable from "../../../testdata/worlds/scored-winnable.txt" with {
  type: "text",
};
import spentTwice from "../../../testdata/worlds/spent-twice-scored.txt" with {
  type: "text",
};
import tenPebbles from "../../../testdata/worlds/ten-pebbles.txt" with {
  type: "text",
};

/** Lines are separated by `|`. */
const lines = (text: string) => text.replaceAll("|", "\n");

function wins(world: World, commands: readonly string[]) {
  const game = new Adventure(world);
  for (const command of commands) game.run(command);
  return game.status === "won";
}

/** The commands, once they are seen to win and each to be needed. */
function walkthrough(world: World) {
  const solution = solveWorld(world);
  assert(solution.kind !== "gave-up");
  if (solution.kind === "unwinnable") return undefined;
  const { commands } = solution;
  assert(wins(world, commands), `${commands}`);
  assertEquals(
    commands.filter((_, i) => wins(world, commands.toSpliced(i, 1))),
    [],
  );
  return commands;
}

const solved = async (text: string) =>
  walkthrough(await loadWorld(lines(text)))?.join("|");
const problems = async (text: string) =>
  [...await checkWorld(lines(text))].filter(({ kind }) => kind !== "one-way")
    .map((p) => `${p.line} ${p.severity}: ${p.cause}`).join("\n");

Deno.test("a plain search agrees on random small worlds", async () => {
  const random = new Random(1);
  const answers = { true: 0, false: 0 };
  const total = rounds(24, 2200);
  for (let round = 0; round < total; round++) {
    const text = smallWorld(random, 1 + round % 2);
    const world = await loadWorld(text);
    const expected = canBeWon(startOf(world), 400);
    if (expected === undefined) continue;
    assertEquals(walkthrough(world) !== undefined, expected, text);
    answers[`${expected}`]++;
  }
  assert(
    answers.true > total / 2 && answers.false > total / 6,
    JSON.stringify(answers),
  );
});

Deno.test("it agrees from wherever careless play has led", async () => {
  const random = new Random(2);
  const answers = new Set();
  for (let round = 0; round < rounds(30, 500); round++) {
    const text = smallWorld(random, 2);
    const world = await loadWorld(text);
    let state = startOf(world);
    for (let turns = random.below(12); turns > 0; turns--) {
      const actions = legalActions(state);
      if (actions.length > 0) {
        state = (step(state, random.pick(actions)) as Turn).state;
      }
    }
    const isOver = isDead(state) || hasWon(state);
    const expected = isOver ? undefined : canBeWon(state, 400);
    if (expected === undefined) continue;
    assertEquals(
      prove(new ProofContext(world), state).kind,
      expected ? "won" : "lost",
      text,
    );
    answers.add(expected);
  }
  assertEquals(answers.size, 2);
});

for (const [name, text] of Object.entries(SHIPPED_WORLDS)) {
  longTest(
    `${name} is sound, and its walkthrough has no needless step`,
    async () => {
      assertEquals([...await checkWorld(text)], []);
      assert(walkthrough(await loadWorld(text))!.length > 40);
    },
  );
}

for (
  const [text, expected] of [
    [
      armoredGuard,
      /^3 error: .*"Knight".*no weapon gets through armor that stops 1;[^\n]*$/,
    ],
    [
      deadlyFight,
      /^3 error: .*"Troll".*can't be beaten.* 22 of its 30 health left[^\n]*$/,
    ],
    [
      keyInAPit,
      /^5 error: .*line 11 needs .*"Key" carried.*"Pit"\) has no exit$/,
    ],
    [lockedIn, /^6 error: .*"Bone key" .*no way back from room 1 \("Cell"\)$/],
    [pit, /^\d+ error: .*"Pit"\) has no exit$/],
    [spentTwice, /^\d+ error: .*this rule uses up "Cake"$/],
    [tenPebbles, /^\d+ error: the world can't be won: "Troll"/m],
    [scoredWinnable, /^$/],
    [foeInTheGoal, /^4 warning: "Dragon" will never fight[^\n]*$/],
    [droppedKey, /^$/],
    [
      "A ~ a ~ n 1 e 2|~ B ~ b ~ s 0 n 3|foe Ogre (health: 200)|~ C ~ c ~ w 0 n 3|foe Troll (health: 200)|~ G ~ g ~ goal ~",
      /^\d error: .*"(Ogre|Troll)".*\), can't be beaten.*no route round it wins/,
    ],
    [
      "A ~ a ~ n 1|foe Rat (health: 71)|~ B ~ b ~ s 0 n 2|foe Ogre (health: 41)|~ G ~ g ~ goal ~",
      /^4 error: .*"Ogre".* too little health or ammo for its 41 health/,
    ],
    [
      "A ~ a ~ n 3 w 1|lock n Key|item Key (value: 1)|~ B ~ b ~ e 0|d 2|foe Mouse (health: 1)|~ Cell ~ c ~ u 1|lock u Key|~ G ~ g ~ goal ~",
      /^5 warning: the exit down strands a player who could have won[^\n]*$/,
    ],
    [
      "A ~ a ~ n 1|item Bow (value: 1) Damage: 3 Ammo: 2 Range: 1|~ B ~ b ~ s 0 n 2|foe Crab (health: 5)|carries Shell (value: 1) Protection: 1|~ C ~ c ~ s 1|goal ~",
      /^4 error: .*too little health or ammo for its 5 health/,
    ],
    [
      "A ~ a ~ n 1|puzzle n ASSIGN 3 TO 1,1.|puzzle n GOAL 9.|~ B ~ b ~ s 0|goal ~",
      /^2 error: the puzzle on the exit to the north has no solution$/,
    ],
    [
      "A ~ a ~ n 1|d 2|~ B ~ b ~ s 0|goal ~ Pit ~ c ~ ~",
      /^2 warning: the exit down strands a player who could have won[^\n]*$/,
    ],
    [
      "A ~ a ~|d 1|item Key (value: 1)|~ B ~ b ~ n 2|lock n Key|~ C ~ c ~ s 1|goal ~",
      /^2 warning: the exit down strands a player who could have won[^\n]*$/,
    ],
  ] as const
) {
  Deno.test(`a check says ${expected.source.slice(0, 60)}`, async () => {
    assertMatch(await problems(text), expected);
  });
}

Deno.test("a foe is wounded before a one-way exit, if only then it can be", async () => {
  const world = (health: number) =>
    `A ~ a ~ n 1|item Bow (value: 1) Damage: 9 Ammo: 1 Range: 1|~ B ~ b ~ n 2|foe Ogre (health: ${health})|carries Club (value: 1) Damage: 100|~ C ~ c ~ goal ~`;
  assertEquals(
    await solved(world(10)),
    "take Bow|equip Bow|shoot n|n|take off Bow|attack Ogre|n",
  );
  assertEquals(await solved(world(11)), undefined);
});

Deno.test("a foe that runs out of arrows can be worn down", async () => {
  const world = (ammo: number) =>
    `A ~ a ~ n 1|foe Archer (health: 9)|carries Bow (value: 1) Damage: 25 Ammo: ${ammo} Range: 1|~ B ~ b ~ goal ~`;
  assertEquals(await solved(world(3)), `${"attack Archer|".repeat(9)}n`);
  assertEquals(await solved(world(4)), undefined);
});

Deno.test("a foe is beaten quickly, if its arrows are needed later", async () => {
  // A slow fight costs no health, but the archer then spends its last arrow.
  const world = (sling: string, damage: number) =>
    `A ~ a ~ n 1|item Mail (value: 1) Protection: ${damage}|item Sling (value: 1) ${sling}|` +
    "~ B ~ b ~ s 0 n 2|foe Archer (health: 3)|carries Bow (value: 1) Damage: 9 Ammo: 2 Range: 1|" +
    "~ C ~ c ~ s 1 n 3|foe Crab (health: 1)|carries Shell (value: 1) Protection: 8|~ D ~ d ~ goal ~";
  for (const protection of [9, 8]) {
    assertMatch(
      (await solved(world("Damage: 2 Ammo: 1 Range: 0", protection)))!,
      /take Bow/,
    );
    assertEquals(
      await solved(world("Damage: 1 Ammo: 1 Range: 0", protection)),
      undefined,
    );
  }
});

Deno.test("of two ways to wound a foe alike, the one that leaves it more ammo is kept", async () => {
  assert(
    await solved(
      "A ~ a ~ n 1|item Dart (value: 1) Damage: 1 Ammo: 1 Range: 1|item Stone (value: 1) Damage: 4 Ammo: 3 Range: 0|item Mail (value: 1) Protection: 60|~ B ~ b ~ s 0 n 2|" +
        "~ C ~ c ~ s 1 n 3|foe Archer (health: 9)|carries Sling (value: 1) Damage: 20 Ammo: 5 Range: 0|" +
        "~ D ~ d ~ s 2 n 4|foe Crab (health: 45)|carries Shell (value: 1) Protection: 7|carries Claw (value: 1) Damage: 9|~ E ~ e ~ goal ~",
    ),
  );
});

Deno.test("ten keys go down a chute, and eleven only up and down a stair", async () => {
  const world = (keys: number, back: boolean) => {
    const each = (line: (n: number) => string) =>
      Array.from({ length: keys }, (_, n) => line(n + 1)).join("");
    return `Top ~ . ~ d 1|${each((n) => `item K${n} (value: 1)|`)}~ ${
      each((n) =>
        `R${n} ~ . ~ e ${n + 1} ${
          n > 1 ? `w ${n - 1}` : back ? "u 0" : ""
        }|lock e K${n}|~ `
      )
    }End ~ . ~ goal ~`;
  };
  assert(await solved(world(10, false)));
  assert(await solved(world(11, true)));
  assertMatch(
    await problems(world(11, false)),
    /error: .*"K11" can't be brought .* over 10 things/,
  );
});

Deno.test("armor is left behind when keys need its slot", async () => {
  const each = (line: (n: number) => string) =>
    Array.from({ length: 9 }, (_, n) => line(n + 1)).join("");
  const commands = await solved(
    `Top ~ . ~ n 1|item Mail (value: 1) Protection: 1|item Sword (value: 1) Damage: 9|${
      each((n) => `item K${n} (value: 1)|`)
    }~ ${
      each((n) =>
        `R${n} ~ . ~ n ${n + 1}|lock n K${n}|${
          n === 1 ? "foe Imp (health: 200)|carries Fork Damage: 3|" : ""
        }~ `
      )
    }End ~ . ~ goal ~`,
  );
  assertMatch(commands!, /take Sword/);
});

Deno.test("a walkthrough can name anything", async () => {
  assertEquals(
    await solved(
      "A ~ a ~ n 1|item Dirk (value: 1) Damage: 2|item Dirk (value: 1) Damage: 50|item St. Elmo and then all (value: 1)|item ? (value: 1)|lock n St. Elmo and then all|" +
        "~ B ~ b ~ n 2 s 0|lock n ?|foe Imp (health: 50)|carries Fork (value: 1) Damage: 100|~ C ~ c ~ goal ~",
    ),
    "take ?|take St. Elmo and then all|take Dirk (value: 1) Damage: 50|n|equip Dirk|attack Imp|n",
  );
});

Deno.test("giving up is never a verdict", async () => {
  for (const text of [SHIPPED_WORLDS["gannet-rock"], deadlyFight]) {
    assertEquals(solveWorld(await loadWorld(text), { maxEffort: 10 }), {
      kind: "gave-up",
    });
  }
});

longTest("following the hints wins", async () => {
  for (const text of Object.values(SHIPPED_WORLDS)) {
    const game = new Adventure(await loadWorld(text));
    for (let turns = 0; turns < 300 && game.status === "playing"; turns++) {
      const [hint] = game.run("hint");
      assert(hint.kind === "hint" && hint.advice === "step");
      // Without rules, only full hands are a reason to put a thing down.
      assert(hint.why !== "in-the-way" || text === SHIPPED_WORLDS["tide-mill"]);
      game.run(hint.command);
    }
    assertEquals(game.status, "won");
  }
});

Deno.test("a hint says that the game is lost, and how far to undo", async () => {
  const doomed = "take key|n|drop key|s|";
  assertEquals(
    await last(droppedKey, `${doomed}hint`),
    "The game can no longer be won. Undo 1 turn.",
  );
  assertEquals(
    await last(droppedKey, `${doomed}undo|hint`).then((r) => r.slice(0, 9)),
    "Try: take",
  );
  assertMatch(await last(keyInAPit, "hint"), /cannot be won/);
  assertMatch(await last("A ~ a ~ ~", "hint"), /has no goal/);
  const wasted =
    "w|w|take bow|equip bow|e|e|n|n|shoot n|attack|attack|attack|attack|attack|attack|s|hint";
  assertMatch(
    await last(SHIPPED_WORLDS["gannet-rock"], wasted),
    /no longer be won\. Undo \d turns\./,
  );
});
