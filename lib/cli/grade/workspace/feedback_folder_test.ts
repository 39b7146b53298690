/** What a feedback folder remembers, says, and leaves alone. */
import {
  assertEquals,
  assertMatch,
  assertRejects,
  assertThrows,
} from "@std/assert";
import released from "../../../../testdata/feedback-0.2.json" with {
  type: "json",
};
import { reviewOf } from "../../../grading/gradebook/gradebook.ts";
import { Failure } from "../../failure.ts";
import { Flags } from "../../flags.ts";
import { readSettings } from "../options.ts";
import { Course } from "./_test_course.ts";
import { FeedbackFolder } from "./feedback_folder.ts";
import { memoryFiles } from "./files.ts";

const GOOD = { source: "good" };
const BROKEN = { source: "broken", bug: "build" };

Deno.test("a folder remembers its settings, and says when one changes", async () => {
  const course = new Course();
  const work = { s1: { source: "a", bug: "equip" } };
  await course.mark({ work, flags: ["--out-of", "20"] });
  assertEquals((await course.mark({ work })).grades, { 1: "18" });
  const rubric = { weights: { equip: 90 } };
  const changed = await course.mark({ work, flags: ["--out-of=10"], rubric });
  assertEquals([changed.grades, changed.ran], [{ 1: "5" }, []]);
  assertMatch(
    changed.said,
    /--out-of was 20, and is now 10[^]*rubric has changed/,
  );
  const flags = ["--forget", "out-of", "--forget=rubric"];
  assertEquals((await course.mark({ flags })).grades, { 1: "90" });
});

Deno.test("another assignment is refused", async () => {
  const course = new Course();
  await course.mark({ work: { s1: GOOD } });
  const flags = new Flags(["mud", "--feedback=lab2"], { values: ["feedback"] });
  const { message } = await assertRejects(
    () => readSettings(flags, new FeedbackFolder(course.files)),
    Failure,
  );
  assertMatch(message, /^lab2 holds the marks for inventory/);
});

Deno.test("a score does not outlive the work that it was given to", async () => {
  const course = new Course();
  await course.mark({ work: { s1: BROKEN }, flags: ["--out-of=20"] });
  course.settle({ s1: { score: 14 } });
  assertMatch(
    (await course.mark({})).said,
    /gets 2\.8 out of 20 \(14 out of 100/,
  );
  course.settle({ s1: { score: "14/20" } });
  assertEquals((await course.mark({})).grades, { 1: "14" });
  for (const work of [{ s1: GOOD }, { s1: GOOD }, undefined]) {
    const { grades, rows } = await course.mark({ work });
    assertEquals(grades, {});
    assertMatch(reviewOf(rows[0])!, /has changed since.*the checks give 20\./);
  }
  course.settle({ s1: { score: "14/20", comment: "Reworded." } });
  const { grades, toWrite } = await course.mark({});
  assertEquals(grades, {});
  course.settle(toWrite);
  assertEquals((await course.mark({})).grades, { 1: "14" });
});

Deno.test("an override that is written before the first run is for that work", async () => {
  const course = new Course();
  course.settle({ 1: { score: 70 } });
  assertEquals((await course.mark({ work: { s1: BROKEN } })).grades, {
    1: "70",
  });
  assertEquals((await course.mark({ work: { s1: GOOD } })).grades, {});
});

Deno.test("a mistake in the overrides is refused, and nothing changes", async () => {
  const course = new Course();
  await course.mark({ work: { s1: GOOD } });
  const record = course.read(".parlor-records/class.json");
  const mistakes = {
    '{ "11": {} }': /overrides.json: no row has the id or name "11"/,
    '{ "1": { "score": "70" } }': /score of "1" must be a number from 0 to 100/,
    '{ "1": { "score": 101 } }': /score of "1"/,
    '{ "1": { "score": "21/20" } }': /score of "1"/,
    '{ "1": { "score": "0/0" } }': /score of "1"/,
    '{ "1": { "mark": 1 } }': /"1" has no key "mark"/,
    '{ "1": 70 }': /"1" must be an object/,
    '{ "1": {}, "s1": {} }': /"s1" has two entries/,
    '{ "1": {},\n"1": { "score": 1 } }': /line 2, "1" is given twice/,
    '{ "1": { "score": 70, "score": 7 } }': /"score" is given twice/,
    '{\n"1": {}, }': /line 2, remove the comma/,
    '{ "1": { “score”: 1 } }': /straight double quotes/,
    '{ "1": { "score": 17,5 } }': /as in 17\.5/,
    '{ "1": { "score": 14/20 } }': /fraction in quotes/,
    '{ "1": {}\n"2": {} }': /line 1, put a comma/,
    '{}\n{ "1": {} }': /line 2, .*one pair of braces/,
  };
  for (const [text, message] of Object.entries(mistakes)) {
    course.files.write("overrides.json", text);
    const marking = () => course.mark({ flags: ["--out-of=5"] });
    assertMatch((await assertRejects(marking, Failure)).message, message);
    assertEquals(course.read("overrides.json"), text);
    assertEquals(course.read(".parlor-records/class.json"), record);
  }
});

Deno.test("a file that we did not create stays, even if it has our bytes", async () => {
  const course = new Course();
  course.files.write("sources/s1/Item.cpp", GOOD.source);
  course.files.write("marks.csv", "mine");
  const { said } = await course.mark({ work: { s1: GOOD } });
  assertMatch(
    said,
    /^marks\.csv was made.*"marks\.new\.csv"[^]*"sources\.new"/,
  );
  await course.mark({ work: { s2: BROKEN }, isWholeClass: true });
  assertEquals(
    ["sources/s1/Item.cpp", "sources.new/s1/Item.cpp", "marks.csv", "s1.txt"]
      .map((name) => course.read(name)),
    [GOOD.source, undefined, "mine", undefined],
  );
});

Deno.test("a source that was mended by hand stays, even once it has been marked", async () => {
  const course = new Course();
  await course.mark({ work: { s1: BROKEN } });
  course.files.write("sources/s1/Item.cpp", GOOD.source);
  await course.mark({ work: { s1: GOOD } });
  await course.mark({ work: { s1: BROKEN } });
  assertEquals(course.read("sources/s1/Item.cpp"), GOOD.source);
});

Deno.test("an older download does not lower a mark without a decision", async () => {
  const course = new Course();
  const first = { s1: { source: "a", bug: "equip" } };
  await course.mark({ work: first });
  await course.mark({ work: { s1: GOOD } });
  const { grades, rows, toWrite } = await course.mark({ work: first });
  assertEquals(grades, {});
  assertMatch(reviewOf(rows[0])!, /older work/);
  course.settle(toWrite);
  assertEquals((await course.mark({})).grades, { 1: "90" });
});

Deno.test("deleting NAME.new.txt does not let an old edit go up", async () => {
  const course = new Course();
  await course.mark({ work: { s1: GOOD } });
  course.files.write("s1.txt", `\ufeffDear s1,\r\n${course.read("s1.txt")}`);
  assertMatch((await course.mark({})).texts.s1, /^Dear s1,\ns1: 100/);
  course.settle({ s1: { comment: "See me." } });
  assertEquals((await course.mark({})).texts, {});
  course.files.remove("s1.new.txt");
  assertEquals((await course.mark({})).texts, {});
  course.files.remove("s1.txt");
  assertMatch((await course.mark({})).texts.s1, /See me\./);
  assertEquals(course.read("s1.new.txt"), undefined);
});

Deno.test("after a full disk at any moment, the next run is as if there had been none", async () => {
  const work = { s1: GOOD, s2: { source: "b", bug: "armor" } };
  for (let room = 0, isFull = true; isFull; room++) {
    const course = new Course();
    await course.mark({ work: { s1: BROKEN } });
    const { write } = course.files;
    let left = room;
    course.files.write = (name, content) => {
      if (left-- === 0) throw new Failure("the disk is full");
      write(name, content);
    };
    isFull = await course.mark({ work }).then(() => false, () => true);
    course.files.write = write;
    const { grades, said } = await course.mark({
      work,
      flags: ["--out-of=10"],
    });
    assertEquals([grades, /by hand/.test(said)], [{ 1: "10", 2: "8" }, false]);
  }
});

Deno.test("a damaged record is named", () => {
  const files = memoryFiles();
  files.write(".parlor-records/class.json", "{");
  assertThrows(
    () => new FeedbackFolder(files),
    Failure,
    "class.json: it is damaged",
  );
});

Deno.test("a folder of version 0.2 gives its assignment and its class", () => {
  const course = new Course();
  for (const [name, text] of Object.entries(released)) {
    course.files.write(name, text);
  }
  const { assignment, students } = new FeedbackFolder(course.files);
  assertEquals(
    [assignment, students.map(({ name }) => name).sort()],
    ["mud", ["broken", "first", "second"]],
  );
});
