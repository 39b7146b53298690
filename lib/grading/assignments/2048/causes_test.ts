/** A 2048 bug is reported once, with its true cause and input that shows it. */
import { assert, assertEquals, assertMatch } from "@std/assert";
import { longTest, rounds, sample } from "../../../text/_test_rounds.ts";
import type { Program } from "../../checks/program.ts";
import { causesOf, type Marks, scoreOf } from "../../gradebook/marks.ts";
import { feedback } from "../../reports/feedback.ts";
import { assertCosts, marksOf } from "../_test_marks.ts";
import { marks, reading, type Student } from "./_test_student.ts";

const causes = (result: Marks) => causesOf(result).map((c) => c.finding.cause);

Deno.test("a cause says what is wrong", async () => {
  const cases: [Student, string][] = [
    [{ bug: "VAR writes no line" }, "VAR: no state on stderr"],
    [{ bug: "UP and DOWN are swapped" }, "a move goes the wrong way"],
    [
      { edit: (t) => t.replaceAll("-1\n", "\x1b[31mNot so.\n\x1b[0m") },
      "an error gives words on stderr in place of -1",
    ],
  ];
  for (const [who, cause] of sample(cases, 1)) {
    assertEquals(causes(await marks(who)), [cause]);
  }
});

Deno.test("not overwriting costs 2 marks, wherever the start tile is", async () => {
  for (let seed = 1; seed <= rounds(1, 24); seed++) {
    const dialect = { start: seed % 2 ? "printed" : "omitted" } as const;
    const result = await marks({ bug: "refuses to overwrite", seed, dialect });
    assertEquals(scoreOf(result.results), seed % 2 ? 98 : 95, `seed ${seed}`);
    assertEquals(causes(result).at(-1), "ASSIGN does not replace a tile");
  }
});

longTest(
  "a finding's input needs no luck, or else it says that it does",
  async () => {
    for (let seed = 1; seed <= 8; seed++) {
      const [{ finding }] = causesOf(
        await marks({ bug: "adds unequal tiles", seed }),
      );
      assert(finding.lines.length >= 3 && !finding.byChance, `seed ${seed}`);
    }
    const chancy = await marks({ bug: "new tile falls anywhere" });
    assertMatch(feedback(chancy), /depends on chance/);
  },
);

Deno.test("a crash on every VAR is one cause, with each check's line", async () => {
  const ending = { kind: "crash", signal: "SIGABRT" } as const;
  const result = await marks({ stop: { on: /^VAR/, ending } });
  assertCosts(result, /names.name|var-off-board|keyword|full-stop|keeps/);
  assertMatch(feedback(result), /keyword\s+\(on\s+"VAR\s+IS\s+IS\s+2,2\."\)/);
});

longTest("an error that is refused and carried out is one cause", async () => {
  const both = reading((line) =>
    line.includes("IN 1,6 TO") ? [line, "ASSIGN 1 TO 1,1."] : line
  );
  assertCosts(await marksOf("2048", both), /nested-off-board/);
});

longTest("a line too many from every nested query is one cause", async () => {
  const chatty = reading((line) =>
    line.startsWith("ASSIGN VALUE") ? ["?", line] : line
  );
  assertCosts(await marksOf("2048", chatty), /trace.one-line/);
});

longTest("a wrong start state is not taken for an answer", async () => {
  const edit = (trace: string) => trace.replaceAll("-1\n", "-1\n-1\n");
  const result = await marks({ bug: "starts with two tiles", edit });
  assertEquals(causesOf(result)[1].finding.detail, "it gave 2");
});

longTest("checks that share a cause each show their own input", async () => {
  const lax: Program = (request) => {
    const hasTile = request.lines.includes("ASSIGN 21 TO 2,2.");
    return reading((line) =>
      line === "Add Left." || (hasTile && line === "VALUE IN 1,6.") ||
        line === "ASSIGN 7 TO 5,6."
        ? []
        : line
    )(request);
  };
  const text = feedback(await marksOf("2048", lax)).replace(/\s+/g, " ");
  assertMatch(text, /board \(on "ASSIGN 21 TO 2,2.", then "VALUE IN 1,6."\)/);
  assertMatch(text, /capitals \(on "Add Left."\)/);
});
