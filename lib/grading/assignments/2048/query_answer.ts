/** Checks that a query shows its value, on stdout or on stderr. */
import type { Finding } from "../../checks/check.ts";
import type { Program } from "../../checks/program.ts";
import { END_MARKERS, markerValueOf } from "./lines.ts";
import { play } from "./play.ts";

const VALUE = "613";
const SET_UP = [`ASSIGN ${VALUE} TO 1,2.`, "ASSIGN 617 TO 2,1."];
const ASKING = [...SET_UP, "VALUE IN 1,2."];

/**
 * Every board that the program draws has the value in it too. So the value must
 * appear more often than it does when another tile is asked for.
 */
export async function examineQueryAnswer(program: Program): Promise<Finding[]> {
  const asked = await timesShown(program, ASKING);
  const unasked = await timesShown(program, [...SET_UP, "VALUE IN 2,1."]);
  // If the value never appears, ASSIGN has failed, which has its own check.
  if (asked > unasked || asked === 0) return [];
  return [{
    cause: "VALUE IN: the tile's value is not shown",
    lines: ASKING,
    detail: "It may be on stdout or on stderr. A whole board is not enough.",
    expected: VALUE,
    found: "another value, or none",
  }];
}

/** How often the value is on the screen before the first end marker. */
async function timesShown(program: Program, lines: string[]): Promise<number> {
  // Without a terminal, stdout stays in its buffer until the program exits.
  const { run: { output } } = await play(program, lines, "screen");
  const end = output.indexOf(`${markerValueOf(END_MARKERS[0])}`);
  return output.slice(0, Math.max(end, 0)).split(VALUE).length - 1;
}
