import { assertEquals } from "@std/assert";
import { cut } from "./_test_helpers.ts";
import { type LinesOptions, readLines } from "./lines.ts";
import { encode } from "./output.ts";

function assertLines(
  text: string,
  expected: (string | null)[],
  options?: LinesOptions,
) {
  const bytes = encode(text);
  for (let size = 1; size <= bytes.length; size++) {
    assertEquals([...readLines(cut(bytes, size), options)].flat(), expected);
  }
}

Deno.test("lines are the same however the bytes are cut", () => {
  assertLines("\uFEFFé\r\n\n\r\nb\rc\n\uFEFFz", [
    "é",
    "",
    "",
    "b\rc",
    "\uFEFFz",
  ]);
  assertLines("a\r\nb\nc", ["a\r\n", "b\n", "c"], { keepEndings: true });
  assertLines("\uFEFF", []);
});

Deno.test("a last line with only a CR is a blank line", () => {
  assertLines("a\n\r", ["a", ""]);
});

Deno.test("the limit counts bytes, but not a mark or an ending", () => {
  assertLines(
    "\uFEFF1234\r\n123\n1234\n12345\néé\nééa\n123456789012\nok\n12345",
    ["1234", "123", "1234", null, "éé", null, null, "ok", null],
    { limit: 4 },
  );
});
