import { assertEquals } from "@std/assert";
import { writeAll } from "./stdio.ts";

Deno.test("partial writes lose nothing", () => {
  const written: number[] = [];
  writeAll({
    writeSync(bytes) {
      written.push(...bytes.subarray(0, 2));
      return Math.min(2, bytes.length);
    },
  }, Uint8Array.of(1, 2, 3, 4, 5));
  assertEquals(written, [1, 2, 3, 4, 5]);
});
