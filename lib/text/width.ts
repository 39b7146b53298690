const NO_WIDTH = /[\p{M}\p{Cf}]/u;
const DOUBLE_WIDTH =
  /[\p{sc=Han}\p{sc=Hangul}\p{Emoji_Presentation}\u3000-\u30ff\uff01-\uff60]/u;

/** How many columns of a terminal a text takes. */
export function widthOf(text: string): number {
  if (/^[ -~]*$/.test(text)) return text.length;
  let width = 0;
  for (const character of text) {
    if (NO_WIDTH.test(character)) continue;
    width += DOUBLE_WIDTH.test(character) ? 2 : 1;
  }
  return width;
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
