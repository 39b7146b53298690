/** Tests of taking an adventure up again. */
import { assertEquals, assertStringIncludes } from "@std/assert";
import type { States } from "./states.ts";
import { NO_COMMAND, WorkerGame } from "./worker_game.ts";

const WORLD = `Hall ~ ~ e 1 ~ Den ~ ~ w 0
foe Ogre (health: 50)
carries Club (value: 1) Damage: 100
~`;

async function played(...lines: string[]): Promise<States> {
  const host = new WorkerGame();
  await host.begin(WORLD);
  return lines.map((line) => host.take(line)).at(-1)!.states;
}

Deno.test("the dead can still undo on a later visit", async () => {
  const host = new WorkerGame();
  const turn = await host.begin(WORLD, await played("e", "attack"));
  assertEquals(turn.player.health, 0);
  assertEquals(host.take("undo").player.health, 100);
});

Deno.test("a save is of the last moment alive, wherever undo has led", async () => {
  const host = new WorkerGame();
  await host.begin(WORLD, await played("e", "attack", "restart"));
  const { status, lastAlive } = host.take("undo");
  assertEquals([status, JSON.parse(lastAlive).room], ["dead", 1]);
});

Deno.test("a game is played again in an edited world, if it has its commands", async () => {
  const other = WORLD.replace("50", "5");
  const kept = await played("e");
  assertEquals((await new WorkerGame().begin(other, kept)).scene.title, "Den");
  const save = kept.save.replace('"commands"', '"unknown"');
  const { refusal, states } = await new WorkerGame().begin(other, {
    ...kept,
    save,
  });
  assertStringIncludes(refusal!, "another world");
  assertEquals(states.earlier, []);
});

Deno.test("the moves after a failed restore don't wait for the next", async () => {
  const game = new WorkerGame();
  const { states: { save } } = await game.begin(WORLD);
  game.take("restore. e");
  assertEquals(game.take({ restore: save }).scene.title, "Den");
  game.take("restore. e");
  assertEquals(game.take(NO_COMMAND).outcomes, []);
  assertEquals(game.take({ restore: save }).scene.title, "Hall");
});

Deno.test("quitting does not hide how the game stands", async () => {
  const statusAfter = async (...lines: string[]): Promise<string> =>
    (await new WorkerGame().begin(WORLD, await played(...lines))).status;
  assertEquals(await statusAfter("quit", "e"), "playing");
  assertEquals(await statusAfter("e", "attack", "quit"), "dead");
});

Deno.test("a direction alone at a door has the operation that was chosen", async () => {
  const game = new WorkerGame();
  await game.begin(
    "Hall ~ ~ n 1\npuzzle n ASSIGN 3 TO 1,1. ASSIGN 3 TO 1,4. GOAL 9.\n~ Out ~ ~ ~",
  );
  game.take("n");
  assertEquals(game.take("left. n", "MULTIPLY").scene.title, "Out");
});
