import { assert, assertEquals, assertThrows } from "@std/assert";
import { PUZZLES } from "../../../testdata/puzzles.ts";
import { Board } from "../../game/board.ts";
import { Random } from "../../game/random.ts";
import { type Reading, READINGS } from "../../game/rules.ts";
import { longTest, rounds } from "../../text/_test_rounds.ts";
import { copyOf, MOVES } from "../moves.ts";
import type { Target } from "./solution.ts";
import { solve } from "./solve.ts";

function boardFor(values: readonly number[], { tile }: Target) {
  const board = new Board(values);
  if (tile !== undefined) board.addName(tile, "x");
  return board;
}

function isMet(board: Board, { value, cell, tile }: Target) {
  if (tile !== undefined) return board.values[board.find("x") ?? -1] === value;
  if (cell !== undefined) return board.values[cell] === value;
  return board.values.includes(value);
}

/** The oracle: a plain breadth-first search. Null if there is no solution. */
function fewestMoves(values: number[], target: Target, reading: Reading) {
  const seen = new Set<string>();
  let layer = [boardFor(values, target)];
  for (let moves = 0; layer.length > 0; moves++) {
    if (layer.some((board) => isMet(board, target))) return moves;
    layer = layer.flatMap((board) =>
      MOVES.flatMap((move) => {
        const next = copyOf(board);
        next.move(move, reading);
        const key = `${next.values} ${next.find("x")}`;
        return seen.has(key) ? [] : (seen.add(key), [next]);
      })
    );
  }
  return null;
}

/** The solver's answer, once its moves have been played on a real board. */
function provedMoves(values: number[], target: Target, subtract: Reading) {
  const solution = solve(values, target, { subtract });
  assert(solution.kind !== "gave-up");
  if (solution.kind === "unreachable") return null;
  const board = boardFor(values, target);
  for (const move of solution.moves) {
    assertEquals(board.move(move, subtract), "changed");
  }
  assert(isMet(board, target));
  return solution.moves.length;
}

const padded = (...values: number[]) =>
  Array.from({ length: 16 }, (_, cell) => values[cell] ?? 0);

longTest("the recorded positions get their true answers", () => {
  assertEquals(PUZZLES.length, 15);
  for (const { board, goal, subtract, moves } of PUZZLES) {
    assertEquals(provedMoves(board, { value: goal }, subtract), moves);
  }
});

for (const kind of ["any", "cell", "tile"]) {
  for (const reading of READINGS) {
    Deno.test(`the oracle agrees: ${kind} goals, reading ${reading}`, () => {
      const random = new Random(21);
      const answers = new Set();
      for (let round = 0; round < rounds(20, 60); round++) {
        const values = padded();
        let tile = 0;
        for (let count = 3 + random.below(4); count > 0; count--) {
          values[tile = random.below(16)] = random.pick([1, 2, 2, 2, 3, 4]);
        }
        const target = {
          value: random.pick([1, 2, 4, 4, 6, 8, 9, 16]),
          cell: kind === "cell" ? random.below(16) : undefined,
          tile: kind === "tile" ? tile : undefined,
        };
        const expected = fewestMoves(values, target, reading);
        assertEquals(provedMoves(values, target, reading), expected);
        answers.add(expected);
      }
      assert([null, 0, 1, 2, 3].every((answer) => answers.has(answer)));
    });
  }
}

Deno.test("a move past the tile limit is not a move", () => {
  const huge = 2 ** 40;
  // MULTIPLY sideways would square the huge pair too, until DIVIDE has taken it.
  const values = padded(huge, huge, 0, 0, 3, 3, 0, 0);
  assertEquals(provedMoves(values, { value: 6 }, "A"), 1);
  assertEquals(provedMoves(values, { value: 9 }, "A"), null);
});

Deno.test("giving up gives a true lower bound, and is never a proof", () => {
  const { board, goal, subtract, moves } = PUZZLES[10];
  const bounds = [1, 10, 100].map((maxPositions) => {
    const solution = solve(board, { value: goal }, { subtract, maxPositions });
    assert(solution.kind === "gave-up");
    assertEquals(solution.positions, maxPositions);
    return solution.atLeast;
  });
  assert(bounds[0] === 1 && bounds[1] > 1 && bounds[2] > bounds[1]);
  assert(bounds[2] <= moves!);
});

Deno.test("a bad argument is a RangeError", () => {
  const values = padded(2, 2);
  for (
    const call of [
      () => solve([2, 2], { value: 4 }),
      () => solve(padded(-2), { value: 4 }),
      () => solve(values, { value: 0 }),
      () => solve(values, { value: 4, cell: 16 }),
      () => solve(values, { value: 4, tile: 5 }),
      () => solve(values, { value: 4, cell: 0, tile: 0 }),
      () => solve(values, { value: 4 }, { maxPositions: 0 }),
    ]
  ) assertThrows(call, RangeError);
});
