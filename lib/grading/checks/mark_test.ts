/** Marking stops at its deadline, and shrinking at its budget. */
import { assertEquals } from "@std/assert";
import { ASSIGNMENTS } from "../assignments/assignments.ts";
import type { Evidence, Examine } from "./check.ts";
import { mark, OUT_OF_TIME } from "./mark.ts";
import { parseRubric } from "./rubric.ts";
import { MOST_INPUTS, shrink } from "./shrink.ts";
import { OutOfTime } from "./time_limit.ts";

const [, MUD] = ASSIGNMENTS;
const LONG: Evidence = {
  cause: "a bug",
  lines: Array.from({ length: 500 }, (_, i) => `line ${i}`),
  seenIn: MUD.checks({})[0],
};

Deno.test("no run starts after the deadline", async () => {
  for (const assignment of ASSIGNMENTS.slice(0, 3)) {
    const program = () => Promise.reject(new Error("it was started"));
    const results = await mark(parseRubric(assignment), program, -1);
    const reasons = results.map((r) => r.status === "skipped" && r.because);
    assertEquals(new Set(reasons), new Set([OUT_OF_TIME]));
  }
});

Deno.test("shrinking tries a limited number of shorter inputs", async () => {
  let shorter = 0;
  const examine: Examine = (_, lines) => {
    const isWhole = lines!.length === LONG.lines.length;
    shorter += Number(!isWhole);
    return Promise.resolve(isWhole ? [LONG] : []);
  };
  assertEquals(await shrink(LONG, examine, MUD), LONG);
  assertEquals(shorter, MOST_INPUTS);
});

Deno.test("when time runs out, shrinking keeps its shortest input", async () => {
  const examine: Examine = (_, lines) => {
    if (lines!.length === 1) return Promise.resolve([]);
    if (lines!.length < 250) return Promise.reject(new OutOfTime());
    return Promise.resolve([{ ...LONG, lines: lines! }]);
  };
  assertEquals((await shrink(LONG, examine, MUD)).lines, LONG.lines.slice(250));
});
