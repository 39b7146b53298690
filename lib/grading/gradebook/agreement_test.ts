/** A hang or a time-out is kept only once two runs agree. */
import { assertEquals } from "@std/assert";
import { untilAgreed } from "./agreement.ts";
import type { Outcome } from "./findings.ts";

/** In each run, a letter is a check: passed, failed, hung, or left for lack of time. */
async function kept(...runs: string[]) {
  let count = 0;
  const { notes, isProvisional = false } = await untilAgreed(() => {
    const run = runs[count++];
    const results = [...run].map((letter, at): Outcome => {
      const check = `${at}`;
      if (letter === "p") return { check, status: "passed" };
      if (letter === "t") return { check, status: "skipped", because: "time" };
      const finding = { cause: letter, lines: [], seenIn: check };
      return { check, status: "failed", finding, lines: [] };
    });
    const examined = { results, notes: [run], doubts: [], sources: [] };
    return Promise.resolve({ examined, wasSlow: run.includes("h") });
  });
  return [notes[0], count, isProvisional];
}

Deno.test("a result in which time played no part is kept at once", async () => {
  assertEquals(await kept("pf"), ["pf", 1, false]);
  assertEquals(await kept("hp", "pp"), ["pp", 2, false]);
  assertEquals(await kept("pt", "pf"), ["pf", 2, false]);
});

Deno.test("a hang needs a second run that agrees, or else a person", async () => {
  assertEquals(await kept("ph", "ph"), ["ph", 2, false]);
  assertEquals(await kept("tt", "pt"), ["pt", 2, false]);
  assertEquals(await kept("ph", "hh", "ph"), ["ph", 3, false]);
  assertEquals(await kept("ph", "hp", "hh"), ["hh", 3, true]);
});
