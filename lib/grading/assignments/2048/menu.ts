/** Answers a program that first asks which reading of SUBTRACT to use. */
import { type Reading, READINGS } from "../../../game/rules.ts";
import type { Rules } from "../../checks/check.ts";
import { type Program, withPreamble } from "../../checks/program.ts";
import { isRefusal } from "../../trace/reader.ts";
import { play, type Played, statesOf } from "./play.ts";

/** A menu takes this line, or a part of it, for its answer. */
const FIRST = "ASSIGN 13 TO 1,2.";
/** The 15 ends at the edge in reading B, and one cell from it in reading A. */
const GAP = [
  "ASSIGN 13 TO 1,1.",
  "ASSIGN 13 TO 1,2.",
  "ASSIGN 15 TO 1,3.",
  "SUBTRACT LEFT.",
];

/** Undefined if the program asks nothing, or if no letter helps. */
export async function menuAnswer(
  program: Program,
  { subtract }: Rules,
): Promise<string | undefined> {
  if (obeys(await play(program, [FIRST]))) return undefined;
  const answered = await play(withPreamble(program, "A"), [FIRST]);
  const isAccepted = !answered.trace.answers.slice(0, 2).some(isRefusal);
  if (!obeys(answered) || !isAccepted) return undefined;
  if (subtract === undefined) return "A";

  // One program's A may be another's B.
  for (const letter of READINGS) {
    const reading = await readingOf(withPreamble(program, letter));
    if (reading === subtract) return letter;
  }
  return `${subtract}`;
}

function obeys(played: Played): boolean {
  return statesOf(played).some(({ values }) => values.includes(13));
}

async function readingOf(program: Program): Promise<Reading | undefined> {
  const after = statesOf(await play(program, GAP))
    .find(({ values }) => values.includes(15) && !values.includes(13));
  return after && (after.values[0] === 15 ? "B" : "A");
}
