/** A puzzle in play, kept as the lines played, and the best that was done. */
import { PUZZLE_GRAMMAR } from "../../game/language/grammar.ts";
import { parse } from "../../game/language/parser.ts";
import type { PuzzleOutcome } from "../../game/outcome.ts";
import type { Puzzle } from "../../game/puzzle.ts";
import { leavesMark } from "../game/kept_game.ts";
import { Folder } from "../storage/folder.ts";
import {
  isList,
  isOptional,
  isRecord,
  isString,
  isWhole,
} from "../storage/shape.ts";
import type { Store } from "../storage/store.ts";
import { idOf } from "../works/work.ts";
import { searches, setUpPuzzle, unknownOf } from "./set_up.ts";

interface PuzzleRecord {
  readonly lines: string[];
  /** The fewest moves in which it has been solved. */
  best?: number;
}

/** How a board came to be set up. */
interface SetUp {
  readonly changes: readonly string[];
  /** How many lines had been played by the last of them. */
  readonly played: number;
}

const AT_START: SetUp = { changes: [], played: 0 };

export function puzzleRecords(store: Store): Folder<PuzzleRecord> {
  return new Folder(
    store,
    "puzzle",
    isRecord<PuzzleRecord>({
      lines: isList((line): line is string =>
        isString(line) && !searches(line)
      ),
      best: isOptional(isWhole(0)),
    }),
  );
}

export class KeptPuzzle {
  readonly puzzle: Puzzle;
  readonly record: PuzzleRecord;
  readonly unknown: string | undefined;
  readonly #keep: () => void;
  /** For each board that UNDO can return to, and for this one. */
  readonly #paths = [AT_START];

  constructor(store: Store, text: string) {
    const [records, id] = [puzzleRecords(store), idOf(text)];
    this.puzzle = setUpPuzzle(text, { motion: true });
    this.unknown = unknownOf(text, this.puzzle);
    this.record = records.get(id) ?? { lines: [] };
    this.#keep = () => records.set(id, this.record);
    this.record.lines.forEach((line, index) => this.#play(line, index));
  }

  /** The lines, other than moves, that have made it another puzzle. */
  get changes(): readonly string[] {
    return this.#paths.at(-1)!.changes;
  }

  /** The lines that lead to the board from which par is counted. */
  get setUpLines(): string[] {
    return this.record.lines.slice(0, this.#paths.at(-1)!.played);
  }

  /** Whether it is still the puzzle that was set, but for its unknown. */
  get isAsSet(): boolean {
    return this.changes.every((line) => {
      const command = parse(line, PUZZLE_GRAMMAR);
      return command.kind === "assign" && command.place.kind === "name" &&
        command.place.name === this.unknown;
    });
  }

  /** Runs a line that doesn't search. */
  run(line: string): PuzzleOutcome {
    const outcome = this.#play(line, this.record.lines.length);
    if (!leavesMark(outcome)) return outcome;
    this.record.lines.push(line.trim());
    if (outcome.news?.includes("goal-reached") && this.isAsSet) {
      const { best = Infinity } = this.record;
      this.record.best = Math.min(best, this.puzzle.moves);
    }
    this.#keep();
    return outcome;
  }

  #play(line: string, index: number): PuzzleOutcome {
    const outcome = this.puzzle.run(line);
    if (!leavesMark(outcome)) return outcome;
    const last = this.#paths.at(-1)!;
    if (outcome.kind === "undone") this.#paths.pop();
    else if (outcome.kind === "moved") this.#paths.push({ ...last });
    else if (outcome.kind !== "restarted") {
      this.#paths.push({ changes: [...last.changes, line], played: index + 1 });
    } else if (last !== AT_START) this.#paths.push(AT_START);
    return outcome;
  }
}
