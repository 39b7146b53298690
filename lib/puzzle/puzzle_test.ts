import { assert, assertEquals } from "@std/assert";
import {
  generatePuzzle,
  Puzzle,
  type PuzzleOptions,
  solve,
  traceLine,
} from "../../mod.ts";
import { Board } from "../game/board.ts";
import { Random } from "../game/random.ts";
import { cellLabel, READINGS } from "../game/rules.ts";
import { longTest } from "../text/_test_rounds.ts";
import { completeCommand } from "./language/complete.ts";
import { GAME_GRAMMAR, PUZZLE_GRAMMAR } from "./language/grammar.ts";
import { copyOf, MOVES } from "./moves.ts";
import { answerText } from "./views/sentences.ts";
import seventh from "../../docs/puzzles/07-odd-ones.txt" with { type: "text" };

const PAIR = "ASSIGN 2 TO 1,1.|ASSIGN 2 TO 1,4.|";

function setUp(lines: string, options?: PuzzleOptions) {
  const puzzle = new Puzzle(options);
  for (const line of lines.split(/[|\n]/)) puzzle.run(line);
  return puzzle;
}

function answer(puzzle: Puzzle, line: string) {
  const outcome = puzzle.run(line);
  assert(outcome.kind === "hint" || outcome.kind === "unknown");
  return answerText(outcome);
}

function randomValues(random: Random, tiles: number) {
  const values = new Array(16).fill(0);
  while (tiles-- > 0) values[random.below(16)] = random.pick([2, 2, 3, 3, 4]);
  return values;
}

Deno.test("HINT gives one move, or how far to undo", () => {
  const puzzle = setUp(`${PAIR}GOAL 4 IN 4,1.`);
  assertEquals(answer(puzzle, "HINT."), "Try ADD DOWN.");
  for (const line of ["ADD DOWN.", "DIVIDE LEFT.", "ADD UP."]) puzzle.run(line);
  assertEquals(
    answer(puzzle, "HINT."),
    "The goal cannot be reached from here. Undo 2 times.",
  );
  assertEquals(
    answer(setUp(`${PAIR}GOAL 5.`), "HINT."),
    "The goal cannot be reached from here.",
  );
});

Deno.test("a whole file given as one line is an error, not a comment", () => {
  const outcome = new Puzzle().run(seventh);
  assertEquals(outcome.kind === "error" && outcome.reason, "syntax");
});

Deno.test("RESTART returns to the set-up, and can be undone", () => {
  const puzzle = setUp(`${PAIR}GOAL 4.|ADD DOWN.|DIVIDE LEFT.|RESTART.`);
  assertEquals([puzzle.board, puzzle.moves], [setUp(PAIR).board, 0]);
  puzzle.run("UNDO.");
  assertEquals([puzzle.board.values[12], puzzle.moves], [1, 2]);
});

Deno.test("once a puzzle has begun, nothing takes its set-up apart", () => {
  const puzzle = setUp(`${PAIR}GOAL 4.`);
  puzzle.begin();
  assertEquals(puzzle.run("UNDO.").kind, "error");
  puzzle.run("ASSIGN 9 TO 1,1.");
  puzzle.run("RESTART.");
  assertEquals(puzzle.board, setUp(PAIR).board);
});

Deno.test("FOR, HINT and RESTART are still names", () => {
  const puzzle = setUp(
    `${PAIR}VAR FOR IS 1,1.|VAR HINT IS 1,4.|VAR RESTART IS HINT.|ASSIGN 3 TO FOR.|ASSIGN FOR TO RESTART.|GOAL 9 IN HINT.`,
  );
  assertEquals(
    answer(puzzle, "SOLVE FOR FOR."),
    "FOR = 3: 1 move\nany other FOR: no solution",
  );
});

longTest("SOLVE FOR agrees with trying every value", () => {
  const random = new Random(4);
  let listed = 0;
  for (let round = 0; round < 25; round++) {
    const values = randomValues(random, 5);
    const [cell, goal] = [random.below(16), random.pick([1, 6, 8, 9, 12, 16])];
    const length = (value: number) => {
      const solution = solve(values.with(cell, value), { value: goal });
      return "moves" in solution ? solution.moves.length : -1;
    };
    const puzzle = setUp(
      values.map((v, at) => `ASSIGN ${v} TO ${cellLabel(at)}.`).join("|"),
      { goal },
    );
    const outcome = puzzle.run(`SOLVE FOR ${cellLabel(cell)}.`);
    assert(outcome.kind === "unknown");
    const other = length(9973);
    const tried = Array.from({ length: 40 }, (_, n) => n + 1);
    const found = outcome.values.map(({ value }) => value);
    assertEquals(
      found.filter((value) => value <= 40),
      tried.filter((v) => length(v) !== other),
    );
    assertEquals(traceLine(outcome, puzzle.board), `${found.length}\n`);
    listed += found.length;
  }
  assert(listed > 40);
});

Deno.test("a search for an unknown that gives up says so", () => {
  const puzzle = setUp(`${PAIR}GOAL 4 IN 4,4.`, { maxPositions: 1 });
  assert(
    answer(puzzle, "SOLVE FOR 1,4.").includes("1,4 = 2: the search gave up"),
  );
});

/** The oracle: follows every route of `moves` different boards. */
function routes(board: Board, goal: number, moves: number): number {
  if (moves === 0) return Number(board.values.includes(goal));
  const children = new Map(MOVES.map((move) => {
    const next = copyOf(board);
    next.move(move, "A");
    return [`${next.values}`, next];
  }));
  return [...children.values()].reduce(
    (sum, next) => sum + routes(next, goal, moves - 1),
    0,
  );
}

Deno.test("shortest solutions are counted by the boards that they pass", () => {
  const outcome = setUp(seventh, { count: true }).run("SOLVE.");
  assert(outcome.kind === "solution" && outcome.solution.kind === "solved");
  assertEquals(outcome.solution.count, 16);

  const random = new Random(9);
  const counts = new Set();
  for (let round = 0; round < 60; round++) {
    const [values, value] = [randomValues(random, 5), random.pick([6, 8, 9])];
    const solution = solve(values, { value }, { count: true });
    if (solution.kind !== "solved" || solution.moves.length > 4) continue;
    assertEquals(
      solution.count,
      routes(new Board(values), value, solution.moves.length),
    );
    counts.add(solution.count);
  }
  assert(counts.size > 3);
});

longTest("a generated puzzle has its par, and one shortest solution", () => {
  for (let par = 2; par <= 10; par++) {
    const options = { seed: par, subtract: READINGS[par % 2] };
    const file = generatePuzzle(par, options);
    const outcome = setUp(file, { ...options, count: true }).run("SOLVE.");
    assert(outcome.kind === "solution" && outcome.solution.kind === "solved");
    assertEquals([outcome.solution.moves.length, outcome.solution.count], [
      par,
      1,
    ]);
    if (par < 5) assertEquals(generatePuzzle(par, options), file);
  }
});

Deno.test("completion offers only what the grammar allows", () => {
  const offers = (line: string, grammar = PUZZLE_GRAMMAR) =>
    completeCommand(line, grammar, ["big"]).choices.join(" ");
  assertEquals(offers("a"), "ADD ASSIGN");
  assertEquals(offers("ADD l"), "LEFT.");
  assertEquals(offers("h"), "HINT.");
  assertEquals(offers("SOLVE "), "FOR");
  assertEquals(offers("VALUE IN "), "big.");
  assertEquals(offers("VALUE IN ", GAME_GRAMMAR), "");
  assertEquals(offers("VAR "), "");
});
