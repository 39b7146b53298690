import { assert, assertEquals } from "@std/assert";
import { parse } from "./parser.ts";

const cell = (row: number, column: number, at: number) =>
  ({ kind: "cell", row, column, at }) as const;

Deno.test("each command parses to its tree", () => {
  assertEquals(parse(" DIVIDE UP ."), {
    kind: "move",
    operation: "DIVIDE",
    direction: "UP",
    at: 2,
  });
  assertEquals(parse("ASSIGN 007 TO 5,06."), {
    kind: "assign",
    value: { kind: "number", value: 7, digits: "007", at: 8 },
    place: cell(5, 6, 15),
    at: 1,
  });
  assertEquals(parse("ASSIGN VALUE IN 1,2 TO 3,4."), {
    kind: "assign",
    value: { kind: "query", place: cell(1, 2, 17), at: 8 },
    place: cell(3, 4, 24),
    at: 1,
  });
  assertEquals(parse("VAR x IS 1,2."), {
    kind: "var",
    name: { kind: "name", name: "x", at: 5 },
    place: cell(1, 2, 10),
    at: 1,
  });
});

const ERRORS = [
  [" \t", "empty-line", 1],
  ["ADD LEFT", "no-full-stop", 9],
  ["VAR x IS 1,1", "no-full-stop", 13],
  ["VAR UP IS 1,1.", "keyword-as-name", 5],
  ["VAR x1 IS 1,1.", "malformed-name", 5],
  ["VAR x1 IS 1,1", "END", 14],
  ["VAR 12 IS 1,1.", "VARIABLE", 5],
  ["ASSIGN VALUE IN 1,1 TO 2,2", "END", 27],
  ["ASSIGN x TO 1,1.", "NUMBER VALUE", 8],
  ["ASSIGN 7 TO 1 1.", "COMMA", 15],
  ["VALUE IN x.", "NUMBER", 10],
  ["ADD LEFT. ADD UP.", "NEWLINE", 11],
  ["ADD", "DIRECTION", 4],
  ["SOLVE.", "OPERATION ASSIGN VAR VALUE", 1],
] as const;

for (const [line, cause, column] of ERRORS) {
  Deno.test(`parse error in ${JSON.stringify(line)}`, () => {
    const error = parse(line);
    assert(error.kind === "error");
    const found = error.reason === "syntax"
      ? error.expected.join(" ")
      : error.reason;
    assertEquals([found, error.at], [cause, column]);
  });
}
