/** What is stored of a puzzle. Each value of an unknown has its own record. */
import { isSearch } from "../../puzzle/file.ts";
import { parsePuzzleLine } from "../../puzzle/language/parser.ts";
import { Folder } from "../storage/folder.ts";
import {
  isList,
  isOptional,
  isRecord,
  isString,
  isWhole,
} from "../storage/shape.ts";
import type { Store } from "../storage/store.ts";

export interface PuzzleRecord {
  readonly lines: readonly string[];
  /** The fewest moves in which it has been solved. */
  readonly best?: number;
  /** What the solver found. A file's comment may claim something else. */
  readonly par?: number;
  /** The value that is chosen for the unknown. */
  readonly value?: number;
}

const isPuzzleRecord = isRecord<PuzzleRecord>({
  lines: isList((line): line is string =>
    isString(line) && !isSearch(parsePuzzleLine(line))
  ),
  best: isOptional(isWhole(0)),
  par: isOptional(isWhole(0)),
  value: isOptional(isWhole(1)),
});

/** By `ID` for a puzzle, and by `ID/VALUE` for a value of its unknown. */
export function puzzleRecords(store: Store): Folder<PuzzleRecord> {
  return new Folder(store, "puzzle", isPuzzleRecord);
}

/** Takes in an attempt from elsewhere. Moves that were made here stay, with the better result of both. */
export function adoptPuzzle(
  store: Store,
  name: string,
  other: PuzzleRecord,
): void {
  const own = store.read(name, isPuzzleRecord);
  const isBegun = own?.value !== undefined || Boolean(own?.lines.length);
  const results = [own?.best, other.best].flatMap((best) => best ?? []);
  const best = results.length > 0 ? Math.min(...results) : undefined;
  const record = { ...isBegun ? own : other, best };
  if (JSON.stringify(record) !== JSON.stringify(own)) store.write(name, record);
}
