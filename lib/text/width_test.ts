/** Text is measured and cut as a terminal shows it. */
import { assert, assertEquals } from "@std/assert";
import { cut, pad, widthOf } from "./width.ts";
import { wrap } from "./wrap.ts";

const FAMILY = "👩\u200d👩\u200d👧";
/** Each is one grapheme. */
const WIDTHS: [string, number][] = [
  ["a", 1],
  ["e\u0301", 1],
  ["…", 1],
  ["ｱ", 1],
  ["\uffa1", 1],
  ["❤", 1],
  ["日", 2],
  ["𠮷", 2],
  ["￥", 2],
  ["한", 2],
  ["한".normalize("NFD"), 2],
  ["が".normalize("NFD"), 2],
  ["कि", 2],
  ["कु", 1],
  ["🇯🇵", 2],
  ["👍🏽", 2],
  ["❤\ufe0f", 2],
  ["1\ufe0f\u20e3", 2],
  [FAMILY, 2],
];

Deno.test("a grapheme takes the columns that a terminal gives it", () => {
  for (const [text, width] of WIDTHS) assertEquals(widthOf(text), width, text);
  assertEquals(pad("किताब", 7), "किताब  ");
});

Deno.test("no grapheme is split, wherever it falls in a long text", () => {
  for (const [grapheme, width] of WIDTHS) {
    for (let lead = 0; lead < 9; lead++) {
      const start = "x".repeat(lead) + grapheme.repeat(150);
      const columns = lead + 150 * width;
      assertEquals(widthOf(start), columns, grapheme);
      assertEquals(cut(start + grapheme, columns + width - 1), start);
    }
  }
});

Deno.test("lines break at spaces, then within words, then end in …", () => {
  assertEquals(wrap("", 5), []);
  assertEquals(wrap("one two three", 7), ["one two", "three"]);
  assertEquals(wrap("🇯🇵🇫🇷🇮🇳", 5), ["🇯🇵🇫🇷", "🇮🇳"]);
  assertEquals(wrap(`ab ${FAMILY.repeat(3)}`, 4, 2), ["ab", `${FAMILY}…`]);
});

Deno.test("a grapheme wider than the line is broken, and nothing is lost", () => {
  assertEquals(wrap("日本", 1), ["日", "本"]);
  const text = "\u1112".repeat(1000);
  const lines = wrap(text, 12);
  assertEquals(lines.join(""), text);
  assert(lines.every((line) => widthOf(line) <= 12));
});
