/** A person's marks add to the grader's. */
import { assertEquals, assertMatch, assertRejects } from "@std/assert";
import { reviewOf } from "../../../grading/gradebook/gradebook.ts";
import { marksForGradescope } from "../../../grading/reports/json_rows.ts";
import { Failure } from "../../failure.ts";
import { Course } from "./_test_course.ts";

const RUBRIC = { byHand: { style: 10, design: 10 } };
const MARKS = { style: 8, design: 5 };

/** Its one student loses a tenth of what the checks are worth. */
async function marked() {
  const course = new Course();
  const work = { s1: { source: "a", bug: "equip" } };
  const first = await course.mark({
    work,
    rubric: RUBRIC,
    flags: ["--out-of=20"],
  });
  const settled = (entry: object) => {
    course.settle({ s1: entry });
    return course.mark({});
  };
  return { course, first, settled };
}

Deno.test("a row waits for every mark by hand, and the student is told which", async () => {
  const { first, settled } = await marked();
  assertEquals([first.grades, reviewOf(first.rows[0])], [
    {},
    "It needs marks for style and design.",
  ]);
  assertMatch(
    JSON.parse(marksForGradescope(first.rows[0])).output,
    /^s1: 14\.4 out of 20\n.*style \?\/2.*\nA person has yet to give up to 2 marks for style and 2 marks for design/,
  );
  assertEquals((await settled({ marks: { style: 8 } })).grades, {});
  const { grades, texts } = await settled({ marks: MARKS });
  assertEquals(grades, { 1: "17" });
  assertMatch(texts.s1, /style 1\.6\/2, design 1\/2\n\n/);
  assertEquals((await settled({ score: 50 })).grades, { 1: "10" });
});

Deno.test("marks by hand follow a new weight, and lapse with the work or their maximum", async () => {
  const { course, settled } = await marked();
  await settled({ marks: MARKS });
  const weights = { equip: 90 };
  assertEquals((await course.mark({ rubric: { ...RUBRIC, weights } })).grades, {
    1: "10.6",
  });
  const wider = await course.mark({
    rubric: { byHand: { style: 20, design: 10 } },
  });
  assertMatch(reviewOf(wider.rows[0])!, /byHand has changed/);
  assertEquals((await course.mark({ rubric: RUBRIC })).grades, { 1: "17" });
  assertEquals(
    (await course.mark({ work: { s1: { source: "b" } } })).grades,
    {},
  );
  assertEquals((await settled({ marks: { ...MARKS, style: 10 } })).grades, {
    1: "19",
  });
});

Deno.test("adjustments move the mark within its range, and a hold keeps it back", async () => {
  const { settled } = await marked();
  const moved = (...all: number[]) =>
    settled({
      marks: MARKS,
      adjust: all.map((by) => ({ by, why: "Because." })),
    });
  const { grades, texts } = await moved(-10, 5);
  assertEquals(grades, { 1: "16" });
  assertMatch(texts.s1, /\n-2: Because\.\n\+1: Because\.\n/);
  assertEquals((await moved(50)).grades, { 1: "20" });
  assertEquals((await moved(-100)).grades, { 1: "0" });
  const held = await settled({ marks: MARKS, hold: true });
  assertEquals([held.grades, held.texts], [{}, {}]);
});

Deno.test("a mistake in marks by hand is refused", async () => {
  const { course, settled } = await marked();
  const entries: [object, RegExp][] = [
    [{ marks: { style: 11 } }, /for style must be a number from 0 to 10/],
    [{ marks: { styl: 1 } }, /no key "styl"; it takes style and design/],
    [{ adjust: { by: 1 } }, /must be a list/],
    [{ adjust: [{ by: "-5", why: "a" }] }, /"by" in an adjustment/],
    [{ adjust: [{ by: -5 }] }, /needs a reason/],
    [{ hold: "yes" }, /true or false/],
  ];
  for (const [entry, message] of entries) {
    assertMatch(
      (await assertRejects(() => settled(entry), Failure)).message,
      message,
    );
  }
  course.settle({});
  for (
    const byHand of [{ item: 5 }, { style: 0 }, { a: 50, b: 50 }, { "a/b": 1 }]
  ) {
    await assertRejects(
      () => course.mark({ rubric: { byHand } }),
      Error,
      "byHand",
    );
  }
});
