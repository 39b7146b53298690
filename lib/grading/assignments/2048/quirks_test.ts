/** A quirk fails one check at most, and the rest is judged through it. */
import { assertEquals, assertMatch } from "@std/assert";
import { longTest } from "../../../text/_test_rounds.ts";
import type { Program } from "../../checks/program.ts";
import { causesOf } from "../../gradebook/marks.ts";
import { assertCosts, idsOf, marksOf } from "../_test_marks.ts";
import { marks, reading, student } from "./_test_student.ts";
import { SECONDS_TRIED } from "./repeats.ts";

const shift = (by: number) => (text: string) =>
  text.replace(
    /(\d+)( ?, ?)(\d+)/g,
    (_, r, c, n) => `${+r + by}${c}${+n + by}`,
  );
const exampleForm = (line: string) =>
  line.replace(/^VAR/, "?").replace(/^(\d,\d) IS (\w+)/, "VAR $2 IS $1");

Deno.test("counting from 0 is one cause, and other inputs count from 0", async () => {
  const who = { edit: shift(-1), bug: "no nested query" } as const;
  const result = await marksOf("2048", reading(shift(1), who));
  assertEquals(idsOf(result, "failed"), ["assign/cells", "queries/nested"]);
  const [nested, cells] = causesOf(result).map(({ finding }) => finding);
  assertMatch(cells.cause, /counted from 0/);
  assertEquals(cells.lines, ["ASSIGN 13 TO 1,2."]);
  assertEquals(nested.lines.at(-1), "ASSIGN VALUE IN 0,1 TO 3,0.");
});

Deno.test("a name's cell that is printed from 0 fails one check", async () => {
  const result = await marks({ edit: shift(-1) });
  assertCosts(result, /names.cells/);
  assertEquals(idsOf(result, "skipped"), []);
  assertEquals(causesOf(result)[0].finding.found, "0,1apple");
});

Deno.test("either form of VAR is right, unless a rubric chooses", async () => {
  const failed = async (program: Program, varForm?: string) =>
    idsOf(await marksOf("2048", program, { rules: { varForm } }), "failed");
  assertEquals(await failed(reading(exampleForm)), []);
  assertEquals(await failed(reading(exampleForm), "grammar"), ["names/name"]);
  assertEquals(await failed(student({}), "example"), ["names/name"]);
});

Deno.test("a crash is blamed on its command, though it loses the output", async () => {
  const ending = { kind: "crash", signal: "SIGABRT" } as const;
  const crashing = student({ stop: { on: /^DIVIDE UP/, ending } });
  const buffered: Program = async (request) => {
    const run = await crashing(request);
    return run.ending === ending ? { ...run, output: "" } : run;
  };
  const result = await marksOf("2048", buffered);
  assertCosts(result, /divide-up|keeps/);
  const { lines, byChance } = causesOf(result)[0].finding;
  assertEquals([lines, byChance], [["DIVIDE UP."], undefined]);
});

longTest(
  "an exit on a move that happens only once is the new tile's",
  async () => {
    const ending = { kind: "exit", code: 0 } as const;
    const unlucky = student({ stop: { on: /^DIVIDE UP/, ending } });
    let hasExited = false;
    const program: Program = (request) => {
      const run = hasExited ? student({})(request) : unlucky(request);
      hasExited ||= request.lines.includes("DIVIDE UP.");
      return run;
    };
    assertCosts(await marksOf("2048", program), /new-tile/);
  },
);

longTest("a program that repeats its new tiles is tried again", async () => {
  const edit = (trace: string) => trace.replace(/(?<![\d,])4 /g, "2 ");
  let tries = 0;
  const program: Program = (request) => {
    const moves = request.lines.filter((line) => line.startsWith("ADD"));
    const isLate = moves.length > 40 && ++tries >= SECONDS_TRIED;
    return student({ edit, bug: isLate ? "no new tile" : undefined })(request);
  };
  assertCosts(await marksOf("2048", program), /new-tile/);
});
