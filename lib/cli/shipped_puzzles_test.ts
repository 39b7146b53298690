import { assertEquals, assertStringIncludes } from "@std/assert";
import p1 from "../../docs/puzzles/01-warm-up.txt" with { type: "text" };
import p2 from "../../docs/puzzles/02-squares.txt" with { type: "text" };
import p3 from "../../docs/puzzles/03-in-the-way.txt" with { type: "text" };
import p4 from "../../docs/puzzles/04-double-it.txt" with { type: "text" };
import p5 from "../../docs/puzzles/05-underdog.txt" with { type: "text" };
import p6 from "../../docs/puzzles/06-centre-stage.txt" with { type: "text" };
import p7 from "../../docs/puzzles/07-odd-ones.txt" with { type: "text" };
import p8 from "../../docs/puzzles/08-long-climb.txt" with { type: "text" };
import p9 from "../../docs/puzzles/09-four-dozen.txt" with { type: "text" };
import p10 from "../../docs/puzzles/10-from-one.txt" with { type: "text" };
import { runShell } from "../text/_test_helpers.ts";
import { playPuzzle } from "./puzzle_loop.ts";

const play = (input: string) =>
  runShell(input, (t) => playPuzzle(t, {})).stdout;

[p1, p2, p3, p4, p5, p6, p7, p8, p9, p10].forEach((script, index) => {
  Deno.test(`puzzle ${index + 1} is solved in its par`, () => {
    const par = Number(/^# Par: (\d+)/m.exec(script)![1]);
    const moves = play(`${script}SOLVE.`).match(/^[A-Z]+ [A-Z]+\.$/gm)!;
    assertEquals(moves.length, par);
    assertStringIncludes(
      play(script + moves.join("\n")),
      `Goal reached in ${par} moves`,
    );
  });
});
