/** Finds the first place at which a program's text differs from the right one. */
import { quote, shorten } from "../../../text/quote.ts";
import type { Finding, Problem } from "../../checks/check.ts";

export const COMPARISONS = ["lines", "exact", "words"] as const;
export type Comparison = typeof COMPARISONS[number];

const LINES_BEFORE = 2;
/** Of a long line, this many characters are shown, with some before the difference. */
const SHOWN = { most: 60, before: 30 };

/** A line or a word, and the number of its line, from 0. */
interface Piece {
  readonly text: string;
  readonly line: number;
}

/** `what` names the text, such as `output`. */
export function differenceIn(
  what: string,
  expected: string,
  found: string,
  how: Comparison,
): Omit<Problem, "cause"> | undefined {
  const [due, given] = [expected, found].map((text) => piecesOf(text, how));
  const at = firstDifference(textsOf(due), textsOf(given));
  if (at === undefined) return undefined;
  const lines = found.split("\n");
  const line = given[at]?.line ?? (given.at(-1)?.line ?? -1) + 1;
  const column = firstDifference(due[at]?.text ?? "", given[at]?.text ?? "");
  const upTo = how === "words" ? line + 1 : line;
  return {
    detail: `The ${what} first differs on line ${line + 1}.` +
      slightness(expected, found, how),
    before: lines.slice(Math.max(line - LINES_BEFORE, 0), upTo)
      .map((text) => shorten(text.trimEnd(), SHOWN.most)).join("\n"),
    expected: show(due[at], column),
    found: show(given[at], column),
  };
}

/** One text above the other, under the lines that came before. */
export function showDifference({ before, expected, found }: Finding): string[] {
  const labelled = (label: string, text: unknown): string[] =>
    !text
      ? []
      : String(text).split("\n").map((line, at) =>
        `${at === 0 ? label : ""}`.padEnd(10) + line
      );
  return [
    ...labelled("after:", before),
    ...labelled("expected:", expected),
    ...labelled("found:", found),
  ];
}

function piecesOf(text: string, how: Comparison): Piece[] {
  if (how === "exact") {
    return (text.match(/[^\n]*\n|[^\n]+/g) ?? []).map((text, line) => (
      { text, line }
    ));
  }
  const lines = text.trim() === "" ? [] : text.trimEnd().split(/\r\n?|\n/);
  return lines.flatMap((whole, line) =>
    (how === "words" ? whole.match(/\S+/g) ?? [] : [whole.trimEnd()])
      .map((text) => ({ text, line }))
  );
}

function textsOf(pieces: readonly Piece[]): string[] {
  return pieces.map(({ text }) => text);
}

function firstDifference(
  a: ArrayLike<string>,
  b: ArrayLike<string>,
): number | undefined {
  for (let at = 0; at < Math.max(a.length, b.length); at++) {
    if (a[at] !== b[at]) return at;
  }
}

function show(piece: Piece | undefined, column = 0): string {
  if (!piece) return "(nothing more)";
  const from = column < SHOWN.most ? 0 : column - SHOWN.before;
  return (from > 0 ? "..." : "") + quote(piece.text.slice(from), SHOWN.most);
}

/** A sentence to add, if the texts are nearly the same. */
function slightness(expected: string, found: string, how: Comparison): string {
  const squeezed = (text: string): string => text.replace(/\s+/g, "");
  if (squeezed(expected) === squeezed(found)) {
    return " Only the spacing differs.";
  }
  const [due, given] = [expected, found].map((text) => text.toLowerCase());
  if (squeezed(due) !== squeezed(given)) return "";
  const [a, b] = [due, given].map((text) => textsOf(piecesOf(text, how)));
  return firstDifference(a, b) === undefined
    ? " Only capital and small letters differ."
    : " Only the spacing and capital and small letters differ.";
}
