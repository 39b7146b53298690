/** A game of 2048 kept as its seed and its lines, which replay it exactly. */
import type { ExtendedGame as Game } from "../../puzzle/extended_game.ts";
import { freshSeed, MAX_SEED } from "../../game/random.ts";
import { type Reading, READINGS } from "../../game/rules.ts";
import { changesState, type Outcome } from "../../puzzle/outcome.ts";
import { UndoableGame } from "../../puzzle/undoable_game.ts";
import { count } from "../../text/english.ts";
import { Series } from "../storage/series.ts";
import {
  isList,
  isOneOf,
  isRecord,
  isString,
  isWhole,
} from "../storage/shape.ts";
import type { Store } from "../storage/store.ts";

export const GAME_ADDRESS = "#/2048";

export interface Settings {
  readonly goal: number;
  readonly subtract: Reading;
}

interface GameRecord extends Settings {
  readonly seed: number;
  /** Those that changed the board. */
  readonly lines: readonly string[];
}

const isGameRecord = isRecord<GameRecord>({
  seed: isWhole(0, MAX_SEED),
  goal: isWhole(1),
  subtract: isOneOf(...READINGS),
  lines: isList(isString),
});

export function gamesOf(store: Store): Series<GameRecord> {
  const isAtStart = ({ lines }: GameRecord): boolean => lines.length === 0;
  return new Series(store, "game", isGameRecord, isAtStart);
}

export function describeGame({ lines, ...options }: GameRecord): string {
  const engine = new UndoableGame(options);
  for (const line of lines) engine.run(line);
  const { board, moves } = engine.game;
  const best = Math.max(...board.values);
  return `with a best tile of ${best} after ${count(moves, "move")}`;
}

export class StoredGame {
  readonly games: Series<GameRecord>;
  #engine!: UndoableGame;
  /** What each of the record's lines did. */
  #outcomes: Outcome[] = [];

  /** The board that is shown until a first game is stored. */
  readonly #fresh = freshGame({ goal: 2048, subtract: "A" });

  constructor(store: Store) {
    this.games = gamesOf(store);
    this.load();
  }

  get record(): GameRecord {
    return this.games.data ?? this.#fresh;
  }

  get game(): Game {
    return this.#engine.game;
  }

  /** The line that made the board what it is, if any did. */
  get latest(): { line: string; outcome: Outcome } | undefined {
    const outcome = this.#outcomes.at(-1);
    return outcome && { line: this.record.lines.at(-1)!, outcome };
  }

  load(): void {
    this.games.load();
    const { lines, ...options } = this.record;
    this.#engine = new UndoableGame({ ...options, motion: true });
    this.#outcomes = lines.map((line) => this.#engine.run(line));
  }

  run(line: string): Outcome {
    if (this.games.isStale) this.load();
    const outcome = this.#engine.run(line);
    if (changesState(outcome)) {
      this.#outcomes.push(outcome);
      this.#keep([...this.record.lines, line.trim()]);
    }
    return outcome;
  }

  /** False if there is nothing to take back. */
  undo(): boolean {
    if (this.games.isStale) this.load();
    if (!this.#engine.undo()) return false;
    this.#outcomes.pop();
    this.#keep(this.record.lines.slice(0, -1));
    return true;
  }

  /** The same game is now played for another goal. */
  setGoal(goal: number): void {
    if (this.games.isStale) this.load();
    this.games.update({ ...this.record, goal });
    this.load();
  }

  /** Starts a new game. One that was played at all is then in the trash. */
  renew(settings: Settings): void {
    this.games.begin(freshGame(settings));
    this.load();
  }

  #keep(lines: readonly string[]): void {
    this.games.update({ ...this.record, lines });
  }
}

function freshGame({ goal, subtract }: Settings): GameRecord {
  return { goal, subtract, seed: freshSeed(), lines: [] };
}
