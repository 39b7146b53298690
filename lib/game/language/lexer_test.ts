import { assertEquals } from "@std/assert";
import { tokenize } from "./lexer.ts";

const CASES = [
  ["", "NEWLINE@1"],
  ["ADD LEFT.", "OPERATION@1 DIRECTION@5 END@9 NEWLINE@10"],
  [" \t007 ,4", "NUMBER@3 COMMA@7 NUMBER@8 NEWLINE@9"],
  ["ASSIGN TO VAR IS", "ASSIGN@1 TO@8 VAR@11 IS@15 NEWLINE@17"],
  ["VALUE IN", "VALUE@1 IN@7 NEWLINE@9"],
  ["is Add ADDx", "VARIABLE@1 VARIABLE@4 VARIABLE@8 NEWLINE@12"],
  ["x1 7TO -1 UP? é", "OTHER@1 OTHER@4 OTHER@8 OTHER@11 OTHER@15 NEWLINE@16"],
  [
    "@ [ ` { / :",
    "OTHER@1 OTHER@3 OTHER@5 OTHER@7 OTHER@9 OTHER@11 NEWLINE@12",
  ],
  ["1.5", "NUMBER@1 END@2 NUMBER@3 NEWLINE@4"],
  ["GOAL UNDO #", "VARIABLE@1 VARIABLE@6 OTHER@11 NEWLINE@12"],
  ["constructor", "VARIABLE@1 NEWLINE@12"],
];

for (const [line, expected] of CASES) {
  Deno.test(`tokenize ${JSON.stringify(line)}`, () => {
    const tokens = tokenize(line).map((t) => `${t.kind}@${t.column}`);
    assertEquals(tokens.join(" "), expected);
  });
}
