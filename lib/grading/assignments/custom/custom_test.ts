/** An instructor's tests: their layouts, the comparison, and what stays hidden. */
import { assertEquals, assertMatch, assertRejects } from "@std/assert";
import { topicOf } from "../../checks/check.ts";
import { SettingsError } from "../../checks/json_reader.ts";
import type { Batch, Program, Run } from "../../checks/program.ts";
import { causesOf, scoreOf } from "../../gradebook/marks.ts";
import { feedback } from "../../reports/feedback.ts";
import { marksForGradescope } from "../../reports/json_rows.ts";
import { idsOf, marksOf } from "../_test_marks.ts";
import { type Comparison, differenceIn } from "./compare.ts";

/** By default it prints its input. */
function program(behave: (batch: Batch) => Partial<Run> = () => ({})): Program {
  return ({ batch }) =>
    Promise.resolve({
      output: "",
      aside: batch!.input,
      ending: { kind: "exit", code: 0 },
      ...behave(batch!),
    });
}

function pair(id: string, input: string, output = input) {
  return { [`${id}.in`]: input, [`${id}.ans`]: output };
}

Deno.test("a test's id is its path, and each is worth the same", async () => {
  const marks = await marksOf("custom", program(), {}, {
    ...pair("10", "a"),
    ...pair("9", "a", "b"),
    ...pair("sample/deep/1", "a"),
    "usage/stdout.txt": "",
  });
  assertEquals(
    marks.results.map((
      { check },
    ) => [check.id, topicOf(check.id), check.weight]),
    [["9", "tests", 25], ["10", "tests", 25], ["sample/deep/1", "sample", 25], [
      "usage",
      "tests",
      25,
    ]],
  );
  assertEquals(idsOf(marks, "failed"), ["9"]);
  const rubric = { weights: { sample: 3 }, off: ["10"] };
  const tests = {
    ...pair("9", "a", "b"),
    ...pair("10", "a"),
    ...pair("sample/1", ""),
  };
  assertEquals(
    scoreOf((await marksOf("custom", program(), rubric, tests)).results),
    75,
  );
});

Deno.test("each part of a folder is given or judged, and an absent one is not", async () => {
  const tests = {
    "a/arguments.txt": `tests/a/fin.txt "two words" ''\n`,
    "a/fin.txt": "read",
    "a/fout.txt": "written",
    "a/stderr.txt": "Oh.\n",
    "a/exit-status.txt": "1\n",
  };
  const right = {
    output: "Oh.",
    collected: "written",
    ending: { kind: "exit", code: 3 },
  } as const;
  const causes = async (change: Partial<Run>) => {
    const run = program((batch) => {
      assertEquals(batch, {
        args: ["tests/a/fin.txt", "two words", ""],
        input: "",
        files: { "tests/a/fin.txt": "read" },
        collect: "tests/a/fout.tmp.txt",
      });
      return { ...right, aside: "anything", ...change };
    });
    return causesOf(await marksOf("custom", run, {}, tests)).map((c) =>
      c.finding.cause
    ).join();
  };
  assertEquals(await causes({}), "");
  assertEquals(await causes({ output: "" }), "test a: wrong error output");
  assertEquals(await causes({ collected: "x" }), "test a: wrong file");
  assertEquals(
    await causes({ collected: undefined }),
    "test a: no file was written",
  );
  assertEquals(
    await causes({ ending: { kind: "exit", code: 0 } }),
    "test a: wrong exit code",
  );
  assertMatch(
    await causes({ ending: { kind: "crash", signal: "SIGABRT" } }),
    /^a crash/,
  );
});

Deno.test("each way to compare allows its own differences", () => {
  const cases: [string, Comparison[]][] = [
    ["a b\nc\n", ["exact", "lines", "words"]],
    ["a b \r\nc\t\n\n", ["lines", "words"]],
    ["a b\nc", ["lines", "words"]],
    [" a b\nc\n", ["words"]],
    ["a\n\nb c", ["words"]],
    ["ab\nc\n", []],
    ["a b\n", []],
    ["a b\nc\nd\n", []],
  ];
  for (const [found, allowed] of cases) {
    const passes = (["exact", "lines", "words"] as const)
      .filter((how) => !differenceIn("output", "a b\nc\n", found, how));
    assertEquals(passes, allowed, JSON.stringify(found));
  }
});

Deno.test("feedback has the input, the line that differs, and the hint", async () => {
  const long = "x".repeat(200);
  const text = feedback(
    await marksOf("custom", program(), {}, {
      ...pair("1", "a\nb\nc\nTotal:5\n", "a\nb\nc\nTotal: 5\n"),
      "1.desc": "Mind the gap.",
      ...pair("2", "\x1b[2JYES", "\x1b[2Jyes"),
      ...pair("3", `${long}1`, `${long}2`),
    }),
  );
  assertMatch(
    text,
    /Input:\n +a\n[^]*line 4\. Only the spacing differs\.\n +after: +b\n +c\n +expected: "Total: 5"\n +found: +"Total:5"\n +Hint: Mind the gap\./,
  );
  assertMatch(
    text,
    /Only capital and small letters\s+differ[^]*"\\x1b\[2JYES"/,
  );
  assertMatch(text, /expected: \.\.\."x+2"\n +found: +\.\.\."x+1"/);
  assertEquals(text.includes("\x1b"), false);
});

Deno.test("one crash is one cause, and a hidden test shows only its name and cost", async () => {
  const crashing = program(({ input }) => ({
    output: input,
    ending: { kind: "crash", signal: "SIGSEGV" },
  }));
  const marks = await marksOf("custom", crashing, { hidden: ["extra"] }, {
    ...pair("extra/1", "private a"),
    ...pair("sample/1", "open"),
    ...pair("sample/2", "open too"),
    ...pair("secret/1", "private b"),
    "secret/1.desc": "private hint",
  });
  const text = feedback(marks);
  assertMatch(
    text,
    /1\. a crash.*costs 50 marks[^]*Failed: sample\/1, sample\/2\n/,
  );
  assertMatch(
    text,
    /hidden:\n +extra\/1 \(costs 25 marks\)\n +secret\/1 \(costs 25 marks\)\n$/,
  );
  const { output, tests } = JSON.parse(marksForGradescope(marks));
  const shown = tests.filter((test: { visibility?: string }) =>
    test.visibility !== "after_published"
  );
  assertEquals(shown.length, 2);
  assertEquals(JSON.stringify([output, shown]).includes("private"), false);
});

Deno.test("a mistake in the tests is refused by name", async () => {
  const mistakes: [
    "custom" | "mud" | "2048",
    Record<string, string>,
    RegExp,
  ][] = [
    ["custom", {}, /no tests/],
    ["custom", { "a/1.in": "" }, /"a\/1" has nothing to judge/],
    ["custom", { "1.out": "" }, /"1" has no "1\.in"/],
    ["custom", { ...pair("1", ""), "1.out": "" }, /both "1\.ans" and "1\.out"/],
    ["custom", { "1.in.txt": "" }, /"1\.in\.txt" is no part of a test/],
    [
      "custom",
      { "s/a/fin.txt": "", "s/a/arguments.txt": "tests/a/fin.txt" },
      /as "tests\/s\/a\/fin\.txt"/,
    ],
    [
      "custom",
      { "a/fin.txt": "", "a/arguments.txt": "../tests/a/fin.txt" },
      /as "tests\/a\/fin\.txt"/,
    ],
    ["custom", { "stdin.txt": "" }, /part of one test/],
    ["custom", { "a/exit-status.txt": "zero" }, /"a" has "zero"/],
    ["custom", { "a/stdout.txt": "", "a/arguments.txt": "it's" }, /not closed/],
    [
      "custom",
      { ...pair("a", ""), ...pair("a/1", "") },
      /"a" has the name of a topic/,
    ],
    ["mud", { "moves/north.in": "n" }, /our own check/],
    ["mud", { "1.in": "north" }, /"1" has the command "north"/],
    [
      "mud",
      { "1.in": "l", "1.rooms": "A ~ B ~\nn 4 ~" },
      /line 2 of its rooms file/,
    ],
    ["2048", { "1.in": "\n" }, /"1" has no input/],
  ];
  for (const [name, tests, message] of mistakes) {
    const error = await assertRejects(
      () => marksOf(name, program(), {}, tests),
      SettingsError,
    );
    assertMatch(error.message, message);
  }
});

Deno.test("a folder named secret hides its tests, however it is written", async () => {
  const marks = await marksOf("custom", program(), {}, {
    ...pair("Secret/1", "private", ""),
    ...pair("data/secret/1", "private", ""),
    "io/Secret/stdin.txt": "private",
    "io/Secret/stdout.txt": "",
    ...pair("secrets/1", "public", ""),
  });
  assertEquals(
    feedback(marks).match(/private|public/g)!.includes("private"),
    false,
  );
});
