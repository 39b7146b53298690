/** The 2048 checks are fair, and one bug fails only its own checks. */
import { assert, assertEquals, assertMatch } from "@std/assert";
import { longTest, rounds, sample } from "../../../text/_test_rounds.ts";
import type { Ending, Program } from "../../checks/program.ts";
import { causesOf, scoreOf } from "../../gradebook/marks.ts";
import type { Bug } from "../../referee/_test_interpreter.ts";
import { feedback } from "../../reports/feedback.ts";
import { assertCosts, idsOf, marksOf } from "../_test_marks.ts";
import { marks, type Student, student } from "./_test_student.ts";
import { isError } from "./lines.ts";
import { menuAnswer } from "./menu.ts";

const OTHER_CHOICES = {
  query: "none",
  subtract: "B",
  idleMove: "adds-tile",
  names: "any-order",
  trailingSpace: false,
  lineEnd: "CRLF",
  unchanged: "silent",
} as const;

Deno.test("either choice on an open point gets 100", async () => {
  const joined = (glue: string) => (trace: string) =>
    trace.replace(/(\d,\d)([a-z]+),/g, `$1$2${glue}`);
  const students: Student[] = [
    {},
    { dialect: OTHER_CHOICES, bug: "refuses ASSIGN 0" },
    {
      dialect: { query: "state", unchanged: "silent" },
      bug: "wraps at 32 bits",
    },
    { bug: "takes any name", edit: joined(" $1") },
    { bug: "names outlive a 0", edit: joined("") },
    { bug: "ASSIGN drops names", edit: joined(" ") },
    { bug: "VAR renames" },
    { edit: (trace) => trace.replace(/^\d+$/gm, "The value at 1,2 is $&") },
  ];
  for (const who of sample(students, 1)) {
    assertEquals(idsOf(await marks(who), "failed"), [], JSON.stringify(who));
  }
});

const BUGS: [Bug, RegExp][] = [
  ["merges twice", /moves.order/],
  ["merges from the far end", /moves.order/],
  ["no merge across a gap", /gap/],
  ["DIVIDE UP adds", /divide-up/],
  ["last line never moves", /moves.(add|subtract|multiply|divide)/],
  ["two new tiles", /new-tile/],
  ["no new tile", /new-tile/],
  ["new tile is sometimes 8", /new-tile/],
  ["new tile falls anywhere", /new-tile/],
  ["ASSIGN adds a tile", /no-tile/],
  ["names stay behind", /travel/],
  ["new tile comes first", /new-tile/],
  ["merge drops a name", /gather/],
  ["no nested query", /queries.nested/],
  ["query swaps row and column", /queries.value/],
  ["starts with two tiles", /start/],
  ["VAR writes no line", /names.name/],
  ["refuses large values", /any-number/],
  ["refuses to overwrite", /assign.value/],
  ["UP and DOWN are swapped", /moves.(add|subtract|multiply|divide)-(up|down)/],
];

for (const [bug, failed] of sample(BUGS, 2)) {
  Deno.test(`"${bug}" costs its own checks, wherever tiles fall`, async () => {
    for (const seed of [undefined, 3, 8].slice(0, rounds(1, 3))) {
      assertCosts(await marks({ bug, seed }), failed, `seed ${seed}`);
    }
  });
}

Deno.test("a fault of form is one finding, and the rest is judged", async () => {
  const forms: [RegExp, (trace: string) => string][] = [
    [/only-answers/, (t) => "WARNING: 2 tokens, -1st unused\n\n" + t],
    [/only-answers/, (t) => t.replace(/^(?=.)/gm, "2048> ")],
    [/only-answers/, (t) => t.replaceAll("-1\n", "\x1b[31mNo!\x1b[0m\n-1\n")],
    [/line-ends/, (t) => t.replaceAll("\n", "")],
    [/line-ends/, (t) => t.replace(/ ?\n/g, "")],
    [/trace.one-line/, (t) => t.replace(/^.{30,}\n/gm, "$&$&")],
    [/errors.one-line/, (t) => t.replaceAll("-1\n", "-1\n-1\n-1\n")],
    [/format/, (t) => t.replaceAll(" ", "\t")],
    [/format/, (t) => t.replace(/(\d+) /g, "$1.0 ")],
    [/format/, (t) => t.replace(/(\d,\d)([a-z])/g, "$1 $2")],
    [/start/, (t) => t.replace(/.*\n/, "")],
    [/names.order/, (t) => t.replace(/(\d,\d\S+) (\d,\d\S+)/g, "$2 $1")],
  ];
  for (const [failed, edit] of sample(forms, 1)) {
    const result = await marks({ edit, dialect: { query: "state" } });
    assertCosts(result, failed, `${edit}`);
    assertEquals(idsOf(result, "skipped"), []);
  }
});

longTest("two faults of form are two findings, and no more", async () => {
  const edit = (trace: string) =>
    trace.replaceAll("\n", "").replaceAll("-1", "Syntax error at line 1\n-1");
  const result = await marks({ edit, dialect: { query: "state" } });
  assertEquals(idsOf(result, "failed"), [
    "trace/only-answers",
    "trace/line-ends",
  ]);
});

Deno.test("a crash, a hang and a flood are called that, with their command", async () => {
  const cases: [Ending, string, RegExp][] = [
    [
      { kind: "crash", signal: "SIGSEGV" },
      "",
      /^a crash \(SIGSEGV.* on "DIVIDE LEFT\."/,
    ],
    [{ kind: "hang", seconds: 5 }, "", /^a hang .*5 s.* on "DIVIDE LEFT\."/],
    [
      { kind: "flood", mebibytes: 1 },
      "-1\n".repeat(999),
      /^a flood .*1 MiB.* on "DIVIDE/,
    ],
    [
      { kind: "exit", code: 1 },
      "Traceback (most recent)\n x[-1]\n",
      /^a crash \(uncaught/,
    ],
    [{ kind: "exit", code: 0 }, "", /^an early exit \(code 0\) on "DIVIDE/],
  ];
  for (const [ending, last, cause] of sample(cases, 1)) {
    const result = await marks({ stop: { on: /^DIVIDE/, ending, last } });
    assertCosts(
      result,
      ending.kind === "exit" && !last ? /divide/ : /divide|keeps/,
    );
    const [{ finding }] = causesOf(result);
    assertMatch(finding.cause, cause);
    assertEquals(finding.lines, ["DIVIDE LEFT."]);
  }
});

longTest(
  "a crash on a direction, or on any bad syntax, is one cause",
  async () => {
    const ending = { kind: "crash", signal: "SIGSEGV" } as const;
    assertCosts(
      await marks({ stop: { on: /^\w+ UP\./, ending } }),
      /-up|keeps/,
    );
    assertCosts(
      await marks({ stop: { on: /^Hi|^Add|[^.]$/, ending } }),
      /capitals|full-stop|nonsense|stray|keeps/,
    );
  },
);

Deno.test("a program that exits at any error loses most of the errors", async () => {
  const ending = { kind: "exit", code: 1 } as const;
  const program: Program = (request) => {
    const error = request.lines.find(isError);
    const on = { test: (line: string) => line === error };
    return student({ stop: { on, ending, last: "-1\n" } })(request);
  };
  const result = await marksOf("2048", program);
  assertCosts(result, /errors.(?!one-line|recovery)/);
  assertEquals(scoreOf(result.results), 88);
});

Deno.test("a skipped check names the failure that blocked it", async () => {
  const { results } = await marks({
    edit: (t) => t.replace(/\d,\d[a-z,]+ /g, ""),
  });
  const skipped = results.filter((result) => result.status === "skipped");
  assertEquals(new Set(skipped.map((r) => r.because)), new Set(["names/name"]));
  assertEquals([skipped.length, scoreOf(results)], [14, 84]);
});

longTest("an input is shrunk until every line is needed", async () => {
  const linesFor = async (bug: Bug) =>
    causesOf(await marks({ bug, seed: 1 }))[0].finding.lines;
  assertEquals((await linesFor("DIVIDE UP adds")).length, 3);
  assertEquals((await linesFor("merges twice")).length, 4);
  // An empty cell would be an open point, so the ASSIGN stays.
  assertEquals(await linesFor("no nested query"), [
    "ASSIGN 13 TO 1,2.",
    "ASSIGN VALUE IN 1,2 TO 4,1.",
  ]);
});

Deno.test("a rubric turns each open point into a rule", async () => {
  const cases: [object, Student, RegExp][] = [
    [{ assignZero: true }, { bug: "refuses ASSIGN 0" }, /^assign.zero$/],
    [{ bigTiles: true }, { bug: "wraps at 32 bits" }, /^moves.big$/],
    [
      { subtract: "A" },
      { dialect: { subtract: "B" } },
      /^(moves.subtract-\w+,?){4}$/,
    ],
    [
      { idleMove: "no-tile" },
      { dialect: { idleMove: "adds-tile" } },
      /^moves.idle$/,
    ],
    [{ query: "value" }, { dialect: { query: "none" } }, /^queries.value$/],
    [{ strictNames: true }, { bug: "VAR renames" }, /^names.second$/],
    [
      { strictNames: true },
      { bug: "takes any name" },
      /^(errors.name-\w+,?){3}$/,
    ],
  ];
  for (const [rules, who, failed] of sample(cases, 1)) {
    assertEquals(scoreOf((await marks({}, { rules })).results), 100);
    assertMatch(idsOf(await marks(who, { rules }), "failed").join(), failed);
  }
});

Deno.test("any output gets marks, and feedback that is safe to print", async () => {
  for (let step = 11; step < rounds(12, 200); step += 47) {
    const edit = (trace: string) =>
      trace.replace(
        RegExp(`(.{${step}}).`, "gs"),
        (_, kept, at) => kept + "\x1b\0-,.9x\n"[at % 8],
      );
    const result = await marks({ edit });
    assert(scoreOf(result.results) < 100);
    assertMatch(feedback(result), /^[\n\P{Cc}]*$/u);
  }
});

Deno.test("the other reading of SUBTRACT is called a gap, with a short input", async () => {
  const result = await marks({ seed: 1 }, { rules: { subtract: "B" } });
  const [{ finding }, other] = causesOf(result);
  assertEquals([finding.cause, other], [
    "SUBTRACT leaves a gap, which should close",
    undefined,
  ]);
  assert(finding.lines.length <= 4, finding.lines.join(" "));
});

Deno.test("a menu gets the letter that gives the rubric's reading", async () => {
  const swapped: Program = ({ lines: [letter, ...lines], ...request }) => {
    const subtract = ({ A: "B", B: "A" } as const)[letter];
    return student({ dialect: { subtract } })({
      ...request,
      lines: subtract ? lines : [],
    });
  };
  assertEquals(await menuAnswer(student({}), {}), undefined);
  assertEquals(await menuAnswer(swapped, {}), "A");
  assertEquals(await menuAnswer(swapped, { subtract: "A" }), "B");
  assertEquals(await menuAnswer(swapped, { subtract: "B" }), "A");
});

Deno.test("a program that never answers is told so in a sentence", async () => {
  const ending = { kind: "hang", seconds: 5 } as const;
  const mute: Program = ({ watch }) =>
    Promise.resolve({
      output: watch === "screen" ? "Your name?" : "",
      aside: "",
      ending,
    });
  const [, paragraph] = feedback(await marksOf("2048", mute)).split("\n\n");
  assertMatch(
    paragraph,
    /^Nothing could be checked: a hang [^/]*printed:\n +Your name\?\n$/,
  );
});

Deno.test("the random tile is marked in the board that was found", async () => {
  const text = feedback(await marks({ bug: "DIVIDE UP adds", seed: 1 }));
  assertMatch(text, /\|.*\|.*\*[24][^]*\* is taken for the random tile/);
});
