/** The situations that generated commands set up and try. */
import type { Random } from "../../game/random.ts";
import {
  cellLabel,
  type Direction,
  DIRECTIONS,
  type Move,
  type Operation,
} from "../../game/rules.ts";
import { MOVES, moveText } from "../../puzzle/moves.ts";
import { range } from "../../text/collections.ts";
import { cellFor } from "../trace/board.ts";

const SMALL_VALUES = [2, 3, 4, 5, 6, 7, 8, 9, 12, 16];

/** Lays out boards. A picture is drawn as if its tiles will slide left. */
class Setup {
  #namesUsed = 0;
  #direction: Direction = "LEFT";

  constructor(readonly random: Random) {}

  /** Assigns every cell. A dot is empty, and each letter a different value. */
  *set(
    direction: Direction,
    picture: string,
    fixed: Record<string, number> = {},
  ): Generator<string> {
    this.#direction = direction;
    const first = this.random.below(SMALL_VALUES.length);
    for (const [place, mark] of [...picture.replaceAll(" ", "")].entries()) {
      const index = (first + mark.charCodeAt(0)) % SMALL_VALUES.length;
      const value = mark === "." ? 0 : fixed[mark] ?? SMALL_VALUES[index];
      yield `ASSIGN ${value} TO ${this.cell(place)}.`;
    }
  }

  /** The cell at a place of the last picture. */
  cell(place: number): string {
    return cellLabel(cellFor(this.#direction, place));
  }

  move(operation: Operation): string {
    return moveText({ operation, direction: this.#direction });
  }

  /** A name that the script hasn't used. */
  newName(): string {
    const digits = String(this.#namesUsed++);
    return "v" + digits.replace(/\d/g, (digit) => "qwertyuiop"[Number(digit)]);
  }
}

/** Four and three equal tiles, gaps, and a pair that shows SUBTRACT's reading. */
function* merges(
  setup: Setup,
  { operation, direction }: Move,
): Generator<string> {
  const three = setup.random.pick(["bbb.", ".bbb", "b.bb"]);
  yield* setup.set(direction, `aaaa ${three} c..c deed`);
  yield setup.move(operation);
}

/** A merged tile must not merge again, and unequal ones only slide. */
function* chains(setup: Setup, way: Direction): Generator<string> {
  yield* setup.set(way, "ttf. ftt. .a.b abab", { t: 2, f: 4, a: 3, b: 5 });
  yield setup.move(setup.random.pick(["ADD", "MULTIPLY"]));
}

function* idle(setup: Setup, way: Direction): Generator<string> {
  yield* setup.set(way, "ab.. c... .... bca.");
  yield setup.move(setup.random.pick(MOVES).operation);
}

/** Names that travel, merge, outlast an ASSIGN, vanish and are free again. */
function* names(setup: Setup, way: Direction): Generator<string> {
  yield* setup.set(way, ".a.a ...b ..c. ....");
  const [near, twin, far, lone, spare] = range(5).map(() => setup.newName());
  const name = (name: string, place: number): string =>
    `VAR ${name} IS ${setup.cell(place)}.`;
  yield* [name(far, 3), name(near, 1), name(twin, 1)];
  yield* [name(lone, 7), name(spare, 10), name(lone, 1)];
  yield name(setup.newName(), 15);
  yield setup.move(setup.random.pick(["ADD", "MULTIPLY", "DIVIDE"]));
  yield `ASSIGN 11 TO ${setup.cell(0)}.`;
  yield `ASSIGN VALUE IN ${setup.cell(0)} TO ${setup.cell(1)}.`;
  yield `ASSIGN 0 TO ${setup.cell(8)}.`;
  yield name(spare, 1);
  yield setup.move("SUBTRACT");
  yield `ASSIGN 13 TO ${setup.cell(0)}.`;
  yield name(near, 0);
}

function* fullBoard(setup: Setup): Generator<string> {
  yield* setup.set(setup.random.pick(DIRECTIONS), "abab cdcd abab cdce");
  for (const direction of DIRECTIONS) {
    yield moveText({ operation: "ADD", direction });
  }
  yield `ASSIGN VALUE IN ${setup.cell(14)} TO ${setup.cell(15)}.`;
  yield setup.move("ADD");
}

function* queries(setup: Setup): Generator<string> {
  yield* setup.set("LEFT", "ab.. c.d. .e.. f..g");
  for (const place of [1, 4, 2, 15]) yield `VALUE IN ${setup.cell(place)}.`;
  for (const [from, to] of [[1, 11], [4, 0], [2, 6]]) {
    yield `ASSIGN VALUE IN ${setup.cell(from)} TO ${setup.cell(to)}.`;
    yield `VALUE IN ${setup.cell(to)}.`;
  }
}

/** Products past 32 bits, then past the tile limit, which are then cleared. */
function* largeNumbers(setup: Setup): Generator<string> {
  const fixed = { a: 100_003 + setup.random.below(1000), b: 50_001 };
  yield* setup.set(setup.random.pick(DIRECTIONS), "aa.. .b.b .... ....", fixed);
  yield setup.move("MULTIPLY");
  yield `VALUE IN ${setup.cell(0)}.`;
  yield `ASSIGN VALUE IN ${setup.cell(0)} TO ${setup.cell(1)}.`;
  yield setup.move("MULTIPLY");
  for (const place of [0, 1, 4]) yield `ASSIGN 0 TO ${setup.cell(place)}.`;
}

const MISTAKES = [
  "",
  "ADD LEFT",
  "add left.",
  "Hello there.",
  "ADD.",
  "LEFT ADD.",
  "ADD LEFT UP.",
  "ADD LEFT?",
  "ADD LEFT. ADD UP.",
  "ASSIGN 7 TO 1,1",
  "ASSIGN 7 TO 1 1.",
  "ASSIGN -1 TO 1,1.",
  "ASSIGN 7 TO 5,1.",
  "ASSIGN 7 TO 1,0.",
  "ASSIGN VALUE IN 1,5 TO 1,1.",
  "VALUE IN 0,1.",
  "VALUE IN 4,5.",
  "VALUE 1,1.",
  "VAR ADD IS 1,1.",
  "VAR x1 IS 1,1.",
  "VAR outside IS 5,5.",
];

/** An ASSIGN follows each error, to show that it changed nothing. */
function* errors(setup: Setup): Generator<string> {
  for (const mistake of MISTAKES) {
    yield `ASSIGN ${setup.random.pick(SMALL_VALUES)} TO 3,3.`;
    yield mistake;
  }
  yield "  ASSIGN  07\tTO 2 , 3 .";
}

/** Endless commands. In each round, the likeliest to crash an interpreter come last. */
export function* situations(random: Random): Generator<string> {
  for (const setup = new Setup(random);;) {
    for (let i = 0; i < 24; i++) yield moveText(random.pick(MOVES));
    for (const move of MOVES) yield* merges(setup, move);
    yield* queries(setup);
    for (const way of DIRECTIONS) {
      for (const situation of [names, chains, idle]) {
        yield* situation(setup, way);
      }
    }
    for (const situation of [fullBoard, errors, largeNumbers]) {
      yield* situation(setup);
    }
  }
}
