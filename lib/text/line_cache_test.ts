import { assertEquals } from "@std/assert";
import { Random } from "../game/random.ts";
import { cut } from "./_test_helpers.ts";
import { LineCache } from "./line_cache.ts";
import { encode } from "./output.ts";

Deno.test("the cache gives each line its own meaning, even as it refills", () => {
  const random = new Random(5);
  const lines = Array.from({ length: 20000 }, () => {
    const size = random.pick([0, 1, 2, 3, 12, 45]);
    return Array.from({ length: size }, () => random.pick([..."ab\0é"])).join(
      "",
    );
  });
  const cache = new LineCache((line) => ({ line }));
  const batches = cache.read(cut(encode(lines.join("\r\n") + "\n"), 5000));
  assertEquals([...batches].flat().map(({ line }) => line), lines);
});
