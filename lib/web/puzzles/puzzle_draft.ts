/** A puzzle being set, as it was typed, and the file that it makes. */
import { ALL_CELLS, cellLabel, CELLS } from "../../game/rules.ts";
import { leadingComment, puzzleFile, READING_B } from "../../puzzle/file.ts";
import { Puzzle } from "../../puzzle/puzzle.ts";
import { causeOf } from "../../puzzle/views/pretty_error.ts";
import { shorten } from "../../text/quote.ts";
import { draftIdOf } from "../adventure/records.ts";
import {
  type GameDocument,
  idOf,
  LONGEST_TITLE,
  OpenError,
} from "../documents/document.ts";
import type { DraftKind } from "../documents/drafts.ts";
import { isList, isRecord, isString } from "../storage/shape.ts";
import { openPuzzle } from "./open_puzzle.ts";

export interface PuzzleDraft {
  readonly title: string;
  readonly comment: string;
  readonly values: readonly string[];
  /** For each cell, its names with spaces between. */
  readonly names: readonly string[];
  readonly goal: string;
  /** A cell, a name, or nothing for any tile. */
  readonly place: string;
  /** The name to solve for, or nothing. */
  readonly unknown: string;
}

/** A mistake in one box of a draft. */
export class BoxError extends OpenError {
  constructor(readonly box: string, cause: string) {
    super(`${box[0].toUpperCase()}${box.slice(1)}: ${cause}`);
  }
}

const BLANK = ALL_CELLS.map(() => "");

export const PUZZLE_DRAFTS: DraftKind<PuzzleDraft> = {
  name: "puzzle-draft",
  address: "#/set",
  isValid: isRecord<PuzzleDraft>({
    title: isString,
    comment: isString,
    values: isList(isString, CELLS),
    names: isList(isString, CELLS),
    goal: isString,
    place: isString,
    unknown: isString,
  }),
  starter: {
    title: "My puzzle",
    comment: "",
    values: BLANK.with(0, "3").with(3, "3").with(13, "9"),
    names: BLANK,
    goal: "18",
    place: "",
    unknown: "",
  },
  titleOf,
  describe: ({ values, goal, comment }) =>
    `Tiles: ${values.filter(Boolean).join(", ") || "none"}. ` +
    `Goal: ${goal || "none"}. ${shorten(comment, 80)}`,
};

/** What a draft's progress is stored under. Another board, goal, unknown or reading is another puzzle. */
export function playIdOf(id: string, text: string): string {
  const { unknown = "" } = openPuzzle(text);
  const reading = text.includes(READING_B) ? READING_B : "";
  const rules = text.replace(/^#.*\n/gm, "") + unknown + reading;
  return `${draftIdOf(id)}/${idOf(rules)}`;
}

function titleOf({ title }: PuzzleDraft): string {
  return shorten(title.trim(), LONGEST_TITLE) || "Untitled";
}

export function draftOfPuzzle({ title, text }: GameDocument): PuzzleDraft {
  const puzzle = openPuzzle(text);
  const { value, cell, name = "" } = puzzle.goal!;
  const comment = leadingComment(text.split("\n")).join(" ");
  const losesReading = text.includes(READING_B) && !comment.includes(READING_B);
  return {
    title,
    comment: losesReading ? `${comment} (${READING_B})`.trim() : comment,
    values: puzzle.board.values.map((held) => held > 0 ? String(held) : ""),
    names: puzzle.board.names.map((names) => names.join(" ")),
    goal: String(value),
    place: cell === undefined ? name : cellLabel(cell),
    unknown: puzzle.unknown ?? "",
  };
}

/** The engine checks each box. A value that it refuses is a `BoxError`. */
export function puzzleOfDraft(draft: PuzzleDraft): GameDocument {
  const puzzle = new Puzzle();
  function run(box: string, line: string): void {
    const outcome = puzzle.run(line);
    if (outcome.kind === "error") throw new BoxError(box, causeOf(outcome));
  }
  function digits(box: string, typed: string): string {
    if (/^\s*\d+\s*$/.test(typed)) return typed;
    throw new BoxError(box, "Expected a whole number.");
  }

  draft.values.forEach((value, cell) => {
    const at = cellLabel(cell);
    const box = `value ${at}`;
    if (value.trim()) run(box, `ASSIGN ${digits(box, value)} TO ${at}.`);
    for (const name of draft.names[cell].match(/[^\s,]+/g) ?? []) {
      run(`name ${at}`, `VAR ${name} IS ${at}.`);
    }
  });
  run("goal", `GOAL ${digits("goal", draft.goal)}.`);
  if (draft.place.trim()) run("in", `GOAL ${draft.goal} IN ${draft.place}.`);

  // A file's first SOLVE FOR names its unknown, and here the box must decide.
  const comment = draft.comment.trim().replaceAll("SOLVE FOR", "Solve for");
  const unknown = draft.unknown.trim();
  const text =
    puzzleFile(puzzle.board, puzzle.goal!, comment ? [comment] : []) +
    (unknown && `# SOLVE FOR ${unknown}.\n`);
  if (unknown && openPuzzle(text).unknown !== unknown) {
    const cause = "Expected a name that you have given a tile.";
    throw new BoxError("unknown", cause);
  }
  return { kind: "puzzle", title: titleOf(draft), text };
}
