/** Measures text in a terminal's columns, and lines it up. */

/** Latin, Greek, Cyrillic, punctuation, arrows: graphemes of one column each. */
const SIMPLE = /^[\0-\u02ff\u0370-\u0482\u2010-\u2027\u2190-\u21ff]*$/;
/** A pictograph with its joiners and skin tones, a keycap, or a flag. */
const EMOJI =
  /^(?:\p{Emoji}(?:\ufe0f|\p{Emoji_Modifier})|(?!\p{RI})\p{Emoji_Presentation}|\p{RI}{2})/u;
/** Marks that take no room, and the vowels and finals of a Korean syllable. */
const NO_WIDTH = /[\p{Mn}\p{Me}\p{Cf}\u1160-\u11ff\ud7b0-\ud7ff]/u;
/** The exceptions: a soft hyphen, and the signs that go before a number. */
const SEEN_FORMAT =
  /[\xad\u0600-\u0605\u06dd\u070f\u0890\u0891\u08e2\u{110bd}\u{110cd}]/u;
/** Unicode's wide and fullwidth blocks, which no `\p{...}` class covers. */
const WIDE =
  /[\u1100-\u115f\u2329\u232a\u2e80-\u303e\u3041-\ua4cf\ua960-\ua97f\uac00-\ud7a3\uf900-\ufaff\ufe10-\ufe19\ufe30-\ufe6f\uff01-\uff60\uffe0-\uffe6\u{16fe0}-\u{1b2ff}\u{1f200}-\u{1f2ff}\u{20000}-\u{3ffff}]/u;
/** Text is segmented in pieces, so that reading only its start is quick. */
const PIECE = 128;

/** Made on first use: it loads Unicode's tables, and most runs need none. */
let segmenter: Intl.Segmenter | undefined;

/** What a reader takes for one character. One longer than a piece is split. */
function* graphemes(text: string): Generator<string> {
  segmenter ??= new Intl.Segmenter("en");
  for (let at = 0; at < text.length;) {
    const splitsPair = text.codePointAt(at + PIECE - 1)! > 0xffff;
    const end = at + PIECE + Number(splitsPair);
    for (const { segment, index } of segmenter.segment(text.slice(at, end))) {
      // The last grapheme of a piece may continue in the next piece.
      if (index > 0 && at + segment.length === end) break;
      yield segment;
      at += segment.length;
    }
  }
}

function graphemeWidth(grapheme: string): number {
  if (EMOJI.test(grapheme)) return 2;
  let width = 0;
  for (const point of grapheme) {
    if (NO_WIDTH.test(point) && !SEEN_FORMAT.test(point)) continue;
    width += WIDE.test(point) ? 2 : 1;
  }
  return width;
}

/** How many columns of a terminal a text takes. */
export function widthOf(text: string): number {
  if (SIMPLE.test(text)) return text.length;
  let width = 0;
  for (const grapheme of graphemes(text)) width += graphemeWidth(grapheme);
  return width;
}

/**
 * As much of a text as fits in `width` columns, in whole graphemes unless even
 * the first is too wide. It reads no further than that.
 */
export function cut(text: string, width: number): string {
  if (width < 1) return "";
  if (SIMPLE.test(text.slice(0, width + 1))) return text.slice(0, width);
  return fitting(graphemes(text), width) || fitting(text, width);
}

function fitting(parts: Iterable<string>, width: number): string {
  let text = "";
  for (const part of parts) {
    if ((width -= graphemeWidth(part)) < 0) break;
    text += part;
  }
  return text;
}

/** Pads both sides with spaces, to `width` columns. */
export function centre(text: string, width: number): string {
  const spare = Math.max(width - widthOf(text), 0);
  return " ".repeat(spare >> 1) + text + " ".repeat(spare + 1 >> 1);
}

/** Pads the right with spaces, to `width` columns. */
export function pad(text: string, width: number): string {
  return text + " ".repeat(Math.max(width - widthOf(text), 0));
}

/** Rows of cells as lines, with the cells of a column under each other. */
export function columns(rows: readonly string[][], gap: string): string[] {
  const widths = (rows[0] ?? []).map((_, column) =>
    rows.reduce((most, row) => Math.max(most, widthOf(row[column])), 0)
  );
  return rows.map((row) =>
    row.map((cell, column) => pad(cell, widths[column])).join(gap).trimEnd()
  );
}

/** Several lists of lines, with a bar between each and the next. */
export function sideBySide(panels: readonly string[][]): string[] {
  const length = Math.max(0, ...panels.map((lines) => lines.length));
  const rows = Array.from(
    { length },
    (_, row) => panels.map((lines) => lines[row] ?? ""),
  );
  return columns(rows, "  |  ");
}
