import { assertEquals } from "@std/assert";
import { capture, encode } from "./output.ts";
import { escapeProse, quote } from "./quote.ts";

Deno.test("numbers of every length are written exactly", () => {
  const numbers = [0, 2 ** 31, Number.MAX_SAFE_INTEGER];
  for (let power = 10; power < 1e16; power *= 10) {
    numbers.push(power - 1, power);
  }
  for (const n of numbers) {
    assertEquals(capture((out) => out.numbers([n, 7])), `${n} 7 `);
  }
});

Deno.test("text and bytes of any size keep their order", () => {
  const pieces = Array.from({ length: 80 }, (_, n) => "aé😀".repeat(n * 3) + n);
  const written = capture((out) =>
    pieces.forEach((p, i) => i % 2 ? out.text(p) : out.bytes(encode(p)))
  );
  assertEquals(written, pieces.join(""));
});

Deno.test("quoted text is escaped and shortened", () => {
  assertEquals(quote("a\x1b[2J\x9b\u202e\n"), '"a\\x1b[2J\\x9b\\u202e\\n"');
  assertEquals(quote("😀".repeat(40)), `"${"😀".repeat(40)}"`);
  assertEquals(quote("😀".repeat(41)), `"${"😀".repeat(40)}..."`);
  assertEquals(quote("ADD\u00a0UP"), '"ADD\\xa0UP"');
  assertEquals(escapeProse("a\n\tb\x07"), "a\n\tb\\x07");
});
