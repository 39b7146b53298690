/** A rubric sets the marks, and a mistake in one is named. */
import { assertEquals, assertMatch, assertThrows } from "@std/assert";
import example from "../../../docs/rubric.json" with { type: "text" };
import { ASSIGNMENTS } from "../assignments/assignments.ts";
import { round } from "../gradebook/marks.ts";
import { topicOf } from "./check.ts";
import { SettingsError } from "./json_reader.ts";
import { parseRubric, scaleTo, totalOf } from "./rubric.ts";

const [GAME, MUD] = ASSIGNMENTS;

Deno.test("each assignment has 100 marks, and a check needs only earlier ones", () => {
  for (const assignment of ASSIGNMENTS.slice(0, 3)) {
    assertEquals(totalOf(assignment.checks({})), 100);
    const rules = Object.entries(assignment.openPoints).map((
      [name, [first]],
    ) => [name, first]);
    const seen = new Set<string>();
    for (const { id, needs } of assignment.checks(Object.fromEntries(rules))) {
      assertEquals([id, ...needs].filter((each) => seen.has(each)), [...needs]);
      seen.add(id);
    }
  }
});

Deno.test("weights are for topics and checks, and are scaled to 100", () => {
  const { checks } = parseRubric(
    GAME,
    `{ "weights": { "queries": 30, "queries/nested": 10, "assign": 10 },
       "off": ["trace", "moves", "names", "errors", "assign/cells"] }`,
  );
  const of = (name: string) =>
    round(totalOf(checks.filter(({ id }) => [id, topicOf(id)].includes(name))));
  assertEquals(
    ["queries/nested", "queries/value", "assign", "assign/cells"].map(of),
    [50, 25, 25, 0],
  );
});

function topicWeights(rubric: object, topics: string[]): number[] {
  const read = parseRubric(MUD, JSON.stringify(rubric));
  const checks = scaleTo(100, [...read.checks, ...read.restrictions]);
  return topics.map((topic) =>
    round(totalOf(checks.filter(({ id }) => topicOf(id) === topic)))
  );
}

Deno.test("the restrictions are worth 10, and other weights keep their proportions", () => {
  const topics = ["look", "moves", "restrictions"];
  const off = ["walls", "quit", "files"];
  const weights = { look: 1, moves: 2 };
  assertEquals(topicWeights({}, ["restrictions"]), [10]);
  assertEquals(topicWeights({ off, weights }, topics), [30, 60, 10]);
  assertEquals(
    topicWeights({ off, weights: { ...weights, restrictions: 1 } }, topics),
    [25, 50, 25],
  );
  assertEquals(
    topicWeights({ off: [...off, "restrictions"], weights }, topics),
    [33.33, 66.67, 0],
  );
});

Deno.test("the manual's example rubric is accepted", () => {
  const { submissions, checks } = parseRubric(GAME, example);
  assertEquals(submissions.get("s01"), { preamble: "new game" });
  assertEquals(round(totalOf(checks)), 100);
});

Deno.test("a mistake is refused with its key and what is allowed", () => {
  const mistakes: Record<string, RegExp> = {
    "": /not JSON/,
    "[]": /a rubric must be an object/,
    '{"wieghts":{}}':
      /"wieghts"; it takes weights, off, hidden, rules, byHand and submissions/,
    '{"weights":{"move":1}}': /weights must be a topic \(trace, .*not "move"/,
    '{"weights":{"moves":-1}}': /weights\.moves must be a number from 0/,
    '{"weights":{"moves":"5"}}': /weights\.moves must be a number/,
    '{"off":"moves"}': /off must be a list/,
    '{"off":["moves"],"off":[]}': /"off" is given twice/,
    '{"off":null}': /off must be a list/,
    '{"off":["queries/nest"]}': /one of queries\/value or queries\/nested/,
    '{"off":["trace","assign","moves","names","queries","errors"]}':
      /leave a check/,
    '{"rules":{"subtract":"C"}}': /rules\.subtract must be "A" or "B", not "C"/,
    '{"rules":{"constructor":true}}':
      /rules has no key "constructor"; it takes assignZero/,
    '{"submissions":{"a":{"make":""}}}':
      /submissions\.a has no key "make"; it takes build/,
    '{"submissions":{"a":{"run":7}}}': /submissions\.a\.run must be a string/,
  };
  for (const [text, message] of Object.entries(mistakes)) {
    assertMatch(
      assertThrows(() => parseRubric(GAME, text), SettingsError).message,
      message,
    );
  }
});
