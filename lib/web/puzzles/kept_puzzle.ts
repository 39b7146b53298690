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

const AT_START: readonly string[] = [];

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
  /** `changes`, for each board that UNDO can return to, and for this one. */
  readonly #paths = [AT_START];

  constructor(store: Store, text: string) {
    const [records, id] = [puzzleRecords(store), idOf(text)];
    this.puzzle = setUpPuzzle(text, { motion: true });
    this.unknown = unknownOf(text, this.puzzle);
    this.record = records.get(id) ?? { lines: [] };
    this.#keep = () => records.set(id, this.record);
    for (const line of this.record.lines) this.#play(line);
  }

  /** The lines, other than moves, that have made it another puzzle. */
  get changes(): readonly string[] {
    return this.#paths.at(-1)!;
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
    const outcome = this.#play(line);
    if (!leavesMark(outcome)) return outcome;
    this.record.lines.push(line.trim());
    if (outcome.news?.includes("goal-reached") && this.isAsSet) {
      const { best = Infinity } = this.record;
      this.record.best = Math.min(best, this.puzzle.moves);
    }
    this.#keep();
    return outcome;
  }

  #play(line: string): PuzzleOutcome {
    const outcome = this.puzzle.run(line);
    if (!leavesMark(outcome)) return outcome;
    if (outcome.kind === "undone") this.#paths.pop();
    else if (outcome.kind === "moved") this.#paths.push([...this.changes]);
    else if (outcome.kind !== "restarted") {
      this.#paths.push([...this.changes, line]);
    } else if (this.changes !== AT_START) this.#paths.push(AT_START);
    return outcome;
  }
}
