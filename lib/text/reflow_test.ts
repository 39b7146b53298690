import { assertEquals } from "@std/assert";
import { crop, reflow } from "./reflow.ts";

Deno.test("prose is filled anew only where it doesn't fit", () => {
  assertEquals(
    reflow("one two three\nfour\n\nfive\nsix", 10, true),
    "one two\nthree four\n\nfive\nsix",
  );
  assertEquals(
    reflow("one two three\nfour", 10, false),
    "one two\nthree\nfour",
  );
  assertEquals(
    reflow("go   walk there and back", 15, false),
    "go   walk there\n     and back",
  );
});

Deno.test("a wide picture is cut round its mark", () => {
  const picture = `Level 0\n${"|".padEnd(40, "-")}|x|${
    "-".repeat(40)
  }\n\nA legend`;
  assertEquals(crop(picture, 90, /x/), picture);
  assertEquals(crop(picture, 27, /x/).split("\n"), [
    "Level 0",
    `${"-".repeat(12)}|x|${"-".repeat(12)}`,
    "",
    "A legend",
    "A wider window shows more.",
  ]);
});
