import { assert, assertEquals, assertThrows } from "@std/assert";
import { Game, type Move } from "../../mod.ts";
import { Random } from "../game/random.ts";
import { MOVES } from "./moves.ts";

Deno.test("the board is plain data, and follows the game", () => {
  const game = new Game({ seed: 1 });
  const { board } = game;
  game.run("VAR x IS 3,4.");
  assertEquals(board.names[11], ["x"]);
  for (
    const copy of [
      { ...board },
      structuredClone(board),
      JSON.parse(JSON.stringify(board)),
    ]
  ) {
    assertEquals(copy, { values: board.values, names: board.names });
  }
});

Deno.test("a thousand games with no seed all differ", () => {
  const games = Array.from({ length: 1000 }, () => {
    const game = new Game();
    return Array.from({ length: 16 }, (_, turn) => {
      game.move(MOVES[turn % 4]);
      return `${game.board.values}`;
    }).join();
  });
  assertEquals(new Set(games).size, 1000);
});

Deno.test("a line may be 64 KiB, counted in bytes", () => {
  const reasons = [
    " ".repeat(65536),
    " ".repeat(65537),
    "é".repeat(32768),
    "é".repeat(32769),
  ]
    .map((line) => new Game().run(line))
    .map((outcome) => outcome.kind === "error" && outcome.reason);
  assertEquals(reasons, ["empty-line", "long-line", "syntax", "long-line"]);
});

Deno.test("a bot can play to the end, and a clone plays the same game", () => {
  const game = new Game({ seed: 3, goal: 32 });
  const random = new Random(3);
  const news = [];
  while (!game.isOver) {
    const move = random.pick(
      game.legalMoves().filter((m) => m.operation === "ADD"),
    );
    const [twin, before] = [game.clone(), `${game.board.values}`];
    const outcome = twin.move(move);
    assertEquals(`${game.board.values}`, before);
    assertEquals(game.move(move), structuredClone(outcome));
    assertEquals([game.board, game.moves], [twin.board, twin.moves]);
    news.push(...outcome.news ?? []);
  }
  assertEquals(news, ["goal-reached", "no-move-left"]);
  assertEquals([game.hasWon, game.legalMoves()], [true, []]);
  assertThrows(() => game.move({ operation: "ADD" } as Move), RangeError);
});

Deno.test("a move says where each tile went, only to whoever asks", () => {
  const play = (motion: boolean) => {
    const game = new Game({ seed: 1, subtract: "B", motion });
    for (const column of [1, 2]) game.run(`ASSIGN 5 TO 3,${column}.`);
    return { outcome: game.run("SUBTRACT LEFT."), values: game.board.values };
  };
  assertEquals(play(false).outcome, {
    kind: "moved",
    direction: "LEFT",
    changed: true,
  });
  const { outcome, values } = play(true);
  assert(outcome.kind === "moved");
  assertEquals(outcome.slides, [
    { from: 8, to: 8, merged: true },
    { from: 9, to: 8, merged: true },
    { from: 11, to: 8, merged: false },
  ]);
  assertEquals(
    values.flatMap((value, cell) => value && cell !== 8 ? cell : []),
    [outcome.newTile],
  );
});
