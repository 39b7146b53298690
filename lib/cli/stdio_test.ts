import { assertEquals } from "@std/assert";
import { writeAll } from "./stdio.ts";

Deno.test("partial and refused writes lose nothing", () => {
  const written: number[] = [];
  let calls = 0;
  writeAll({
    writeSync(bytes) {
      if (++calls === 2) throw Object.assign(new Error(), { code: "EAGAIN" });
      written.push(...bytes.subarray(0, 2));
      return Math.min(2, bytes.length);
    },
  }, Uint8Array.of(1, 2, 3, 4, 5));
  assertEquals(written, [1, 2, 3, 4, 5]);
});
