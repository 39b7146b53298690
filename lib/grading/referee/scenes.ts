import type { Random } from "../../game/random.ts";
import {
  cellLabel,
  CELLS,
  type Direction,
  DIRECTIONS,
  MOVES,
  moveText,
  type Operation,
  SIDE,
} from "../../game/rules.ts";

/** Commands that set up one situation, whatever the board held, and try it. */
type Scene = (stage: Stage) => Iterable<string>;

const SMALL_VALUES = [2, 3, 4, 5, 6, 7, 8, 9, 12, 16];

/** Lays out boards. A picture is drawn as if its tiles will slide left. */
export class Stage {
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
    const marks = picture.replaceAll(" ", "");
    for (let place = 0; place < CELLS; place++) {
      const mark = marks[place];
      const small =
        SMALL_VALUES[(first + mark.charCodeAt(0)) % SMALL_VALUES.length];
      yield `ASSIGN ${mark === "." ? 0 : fixed[mark] ?? small} TO ${
        this.cell(place)
      }.`;
    }
  }

  /** The cell at a place of the last picture. */
  cell(place: number): string {
    const line = Math.floor(place / SIDE);
    const backwards = this.#direction === "RIGHT" || this.#direction === "DOWN";
    const step = backwards ? SIDE - 1 - place % SIDE : place % SIDE;
    const sideways = this.#direction === "LEFT" || this.#direction === "RIGHT";
    return cellLabel(sideways ? line * SIDE + step : step * SIDE + line);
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

/** Four and three equal tiles, gaps, and the pair that tells A from B. */
const merges = (operation: Operation, direction: Direction): Scene =>
  function* (stage) {
    yield* stage.set(
      direction,
      `aaaa ${stage.random.pick(["bbb.", ".bbb", "b.bb"])} c..c deed`,
    );
    yield stage.move(operation);
  };

/** A merged tile must not merge again, and unequal ones only slide. */
const chains = (direction: Direction): Scene =>
  function* (stage) {
    yield* stage.set(direction, "ttf. ftt. .a.b abab", {
      t: 2,
      f: 4,
      a: 3,
      b: 5,
    });
    yield stage.move(stage.random.pick(["ADD", "MULTIPLY"]));
  };

const idle = (direction: Direction): Scene =>
  function* (stage) {
    yield* stage.set(direction, "ab.. c... .... bca.");
    yield stage.move(stage.random.pick(MOVES).operation);
  };

/** Names that travel, merge, outlast an ASSIGN, vanish and are free again. */
const names = (direction: Direction): Scene =>
  function* (stage) {
    yield* stage.set(direction, ".a.a ...b ..c. ....");
    const [near, twin, far, lone, spare] = Array.from({ length: 5 }, () =>
      stage.newName());
    const name = (name: string, place: number): string =>
      `VAR ${name} IS ${stage.cell(place)}.`;
    yield* [
      name(far, 3),
      name(near, 1),
      name(twin, 1),
      name(lone, 7),
      name(spare, 10),
    ];
    yield name(lone, 1);
    yield name(stage.newName(), 15);
    yield stage.move(stage.random.pick(["ADD", "MULTIPLY", "DIVIDE"]));
    yield `ASSIGN 11 TO ${stage.cell(0)}.`;
    yield `ASSIGN VALUE IN ${stage.cell(0)} TO ${stage.cell(1)}.`;
    yield `ASSIGN 0 TO ${stage.cell(8)}.`;
    yield name(spare, 1);
    yield stage.move("SUBTRACT");
    yield `ASSIGN 13 TO ${stage.cell(0)}.`;
    yield name(near, 0);
  };

function* fullBoard(stage: Stage): Generator<string> {
  yield* stage.set(stage.random.pick(DIRECTIONS), "abab cdcd abab cdce");
  for (const direction of DIRECTIONS) {
    yield moveText({ operation: "ADD", direction });
  }
  yield `ASSIGN VALUE IN ${stage.cell(14)} TO ${stage.cell(15)}.`;
  yield stage.move("ADD");
}

function* queries(stage: Stage): Generator<string> {
  yield* stage.set("LEFT", "ab.. c.d. .e.. f..g");
  for (const place of [1, 4, 2, 15]) yield `VALUE IN ${stage.cell(place)}.`;
  for (const [from, to] of [[1, 11], [4, 0], [2, 6]]) {
    yield `ASSIGN VALUE IN ${stage.cell(from)} TO ${stage.cell(to)}.`;
    yield `VALUE IN ${stage.cell(to)}.`;
  }
}

/** Products past 32 bits, then past the tile limit, which are then cleared. */
function* largeNumbers(stage: Stage): Generator<string> {
  const fixed = { a: 100_003 + stage.random.below(1000), b: 50_001 };
  yield* stage.set(stage.random.pick(DIRECTIONS), "aa.. .b.b .... ....", fixed);
  yield stage.move("MULTIPLY");
  yield `VALUE IN ${stage.cell(0)}.`;
  yield `ASSIGN VALUE IN ${stage.cell(0)} TO ${stage.cell(1)}.`;
  yield stage.move("MULTIPLY");
  for (const place of [0, 1, 4]) yield `ASSIGN 0 TO ${stage.cell(place)}.`;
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
function* errors(stage: Stage): Generator<string> {
  for (const mistake of MISTAKES) {
    yield `ASSIGN ${stage.random.pick(SMALL_VALUES)} TO 3,3.`;
    yield mistake;
  }
  yield "  ASSIGN  07\tTO 2 , 3 .";
}

function* freePlay({ random }: Stage): Generator<string> {
  for (let i = 0; i < 24; i++) yield moveText(random.pick(MOVES));
}

/** The likeliest to crash an interpreter come last. */
export const SCENES: readonly Scene[] = [
  freePlay,
  ...MOVES.map(({ operation, direction }) => merges(operation, direction)),
  queries,
  ...DIRECTIONS.flatMap((way) => [names(way), chains(way), idle(way)]),
  fullBoard,
  errors,
  largeNumbers,
];
