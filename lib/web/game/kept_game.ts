/** A game of 2048 kept as its seed and its lines, which replay it exactly. */
import { Game } from "../../game/game.ts";
import type { Outcome, PuzzleOutcome } from "../../game/outcome.ts";
import { freshSeed, MAX_SEED } from "../../game/random.ts";
import { type Reading, READINGS } from "../../game/rules.ts";
import {
  isList,
  isOneOf,
  isRecord,
  isString,
  isWhole,
} from "../storage/shape.ts";
import type { Store } from "../storage/store.ts";

export interface GameRecord {
  readonly seed: number;
  readonly goal: number;
  readonly subtract: Reading;
  /** Those that changed the board. */
  readonly lines: string[];
}

const isGameRecord = isRecord<GameRecord>({
  seed: isWhole(0, MAX_SEED),
  goal: isWhole(1),
  subtract: isOneOf(...READINGS),
  lines: isList(isString),
});

/** Whether a line must be kept, for a replay to come out the same. */
export function leavesMark(outcome: PuzzleOutcome): boolean {
  if ("changed" in outcome) return outcome.changed;
  return ["named", "goal-set", "undone", "restarted"].includes(outcome.kind);
}

export class KeptGame {
  readonly #store: Store;
  record: GameRecord;
  game: Game;

  constructor(store: Store) {
    this.#store = store;
    const kept = store.read("game", isGameRecord);
    this.record = kept ??
      { seed: freshSeed(), goal: 2048, subtract: "A", lines: [] };
    this.game = replay(this.record);
    if (!kept) this.#keep();
  }

  run(line: string): Outcome {
    const outcome = this.game.run(line);
    if (leavesMark(outcome)) {
      this.record.lines.push(line.trim());
      this.#keep();
    }
    return outcome;
  }

  /** Takes back a line or, before the first, the new game itself. */
  undo(): boolean {
    const { lines } = this.record;
    const earlier = lines.length > 0
      ? { ...this.record, lines: lines.slice(0, -1) }
      : this.#store.read("last-game", isGameRecord);
    if (!earlier) return false;
    if (lines.length === 0) this.#store.remove("last-game");
    this.#become(earlier);
    return true;
  }

  renew(subtract = this.record.subtract): void {
    const { goal, lines } = this.record;
    if (lines.length > 0) this.#store.write("last-game", this.record);
    this.#become({ seed: freshSeed(), goal, subtract, lines: [] });
  }

  setGoal(goal: number): void {
    this.#become({ ...this.record, goal });
  }

  #become(record: GameRecord): void {
    this.game = replay(record);
    this.record = record;
    this.#keep();
  }

  #keep(): void {
    this.#store.write("game", this.record);
  }
}

function replay({ lines, ...options }: GameRecord): Game {
  const game = new Game({ ...options, motion: true });
  for (const line of lines) game.run(line);
  return game;
}
