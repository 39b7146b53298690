import { assert, assertEquals } from "@std/assert";
import { copyOf, MOVES } from "../puzzle/moves.ts";
import { Board } from "./board.ts";
import { Random } from "./random.ts";
import { DIRECTIONS, OPERATIONS, READINGS } from "./rules.ts";

const CELLS = [...Array(16).keys()];
const picture = (board: Board, cells = CELLS) =>
  cells.map((cell) => `${board.values[cell]}${board.names[cell]}`);

function* randomBoards() {
  const random = new Random(7);
  for (let i = 0; i < 200; i++) {
    const values = CELLS.map(() => random.pick([0, 0, 1, 2, 2, 3, 4]));
    const names = values.map((v, c) => v && random.below(3) ? [`n${c}`] : []);
    yield new Board(values, names);
  }
}

Deno.test("a merged tile has first the names of the tile nearer the edge", () => {
  for (
    const [direction, cell, names] of [["LEFT", 0, "a b c"], [
      "RIGHT",
      3,
      "c a b",
    ]] as const
  ) {
    const board = new Board(CELLS.map((at) => at === 1 || at === 2 ? 2 : 0));
    board.addName(1, "a");
    board.addName(1, "b");
    board.addName(2, "c");
    board.move({ operation: "ADD", direction }, "A");
    assertEquals(board.names[cell].join(" "), names);
  }
});

const LINES = [
  ["ADD", "A", "2 2 2 2", "4 4 0 0"],
  ["ADD", "A", "2 2 2 0", "4 2 0 0"],
  ["ADD", "A", "2 0 2 4", "4 4 0 0"],
  ["MULTIPLY", "A", "0 3 3 9", "9 9 0 0"],
  ["DIVIDE", "A", "5 5 1 0", "1 1 0 0"],
  ["SUBTRACT", "A", "4 2 2 4", "4 0 4 0"],
  ["SUBTRACT", "A", "2 2 4 0", "0 4 0 0"],
  ["SUBTRACT", "B", "4 2 2 4", "4 4 0 0"],
] as const;

for (const [operation, reading, before, after] of LINES) {
  Deno.test(`${operation} LEFT (${reading}) on ${before}`, () => {
    const board = new Board();
    before.split(" ").forEach((value, cell) => board.assign(cell, +value));
    board.move({ operation, direction: "LEFT" }, reading);
    assertEquals(board.values.slice(0, 4).join(" "), after);
  });
}

Deno.test("ADD keeps the sum", () => {
  const sum = (board: Board) => board.values.reduce((a, b) => a + b);
  for (const board of randomBoards()) {
    const before = sum(board);
    for (const direction of DIRECTIONS) {
      board.move({ operation: "ADD", direction }, "A");
      assertEquals(sum(board), before);
    }
  }
});

Deno.test("a name is on at most one tile, and never on an empty one", () => {
  for (const start of randomBoards()) {
    for (const move of MOVES) {
      const board = copyOf(start);
      const result = board.move(move, "A");
      const names = CELLS.flatMap((cell) => board.names[cell]);
      assertEquals(new Set(names).size, names.length);
      assert(CELLS.every((c) => board.values[c] || !board.names[c].length));
      if (move.operation !== "SUBTRACT") {
        assertEquals(names.length, start.names.flat().length);
      }
      const same = `${picture(board)}` === `${picture(start)}`;
      assertEquals(result, same ? "unchanged" : "changed");
    }
  }
});

Deno.test("RIGHT mirrors LEFT, and UP and DOWN turn it", () => {
  const views = [
    ["RIGHT", CELLS.map((c) => c ^ 3)],
    ["UP", CELLS.map((c) => c % 4 * 4 + (c >> 2))],
    ["DOWN", CELLS.map((c) => (3 - c % 4) * 4 + (c >> 2))],
  ] as const;
  const random = new Random(1);
  for (const start of randomBoards()) {
    for (const [direction, view] of views) {
      const [operation, reading] = [
        random.pick(OPERATIONS),
        random.pick(READINGS),
      ];
      const turned = new Board(
        view.map((cell) => start.values[cell]),
        view.map((cell) => start.names[cell]),
      );
      const board = copyOf(start);
      turned.move({ operation, direction: "LEFT" }, reading);
      board.move({ operation, direction }, reading);
      assertEquals(picture(board, view), picture(turned));
    }
  }
});

Deno.test("the random numbers are glibc's, and seed 0 counts as 1", () => {
  for (const random of [new Random(1), new Random(0)]) {
    assertEquals(
      [random.next(), random.next(), random.next()],
      [1804289383, 846930886, 1681692777],
    );
  }
});
