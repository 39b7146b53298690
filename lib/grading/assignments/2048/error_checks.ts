/** The checks of errors. Only those that the assignment names are asked. */
import { DIRECTIONS, OPERATIONS } from "../../../game/rules.ts";
import type { Check, Rules } from "../../checks/check.ts";
import {
  ASSIGN_WORKS,
  CELLS_ARE_RIGHT,
  check,
  type MaybeCheck,
} from "./game_check.ts";
import { draw, PAIRS } from "./lines.ts";

const OTHER_KEYWORDS = ["ASSIGN", "TO", "VAR", "VALUE", "IN"];
const NONSENSE = "Hi, Good Morning!";
const ONE_TILE = { needs: [ASSIGN_WORKS], setUp: ["ASSIGN 13 TO 2,2."] };
/** A program may take a cell off the board for another, so all are filled. */
const FULL = { needs: [CELLS_ARE_RIGHT], setUp: draw("LEFT", PAIRS) };

/** An ASSIGN comes before and after each mistake, to show what it did. */
function mistakes(
  name: string,
  weight: number,
  subject: string,
  lines: string[],
  { needs, setUp } = ONE_TILE,
): Check {
  const marker = (i: number): string => `ASSIGN ${51 + 2 * i} TO 3,3.`;
  const typed = lines.flatMap((line, i) => [line, marker(i)]);
  return check(
    `errors/${name}`,
    weight,
    subject,
    `For ${subject}, stderr gets -1 and the board stays as it is.`,
    [...setUp, ...typed],
    needs,
  );
}

export function errorChecks({ strictNames }: Rules): MaybeCheck[] {
  return [
    mistakes("assign-off-board", 1, "an ASSIGN off the board", [
      "ASSIGN 7 TO 5,6.",
      "ASSIGN 7 TO 1,5.",
      "ASSIGN 7 TO 5,1.",
      "ASSIGN 7 TO 0,2.",
      "ASSIGN 7 TO 2,0.",
      "ASSIGN 7 TO 2,12.",
    ]),
    mistakes("var-off-board", 1, "a VAR off the board", [
      "VAR outside IS 5,5.",
      "VAR beyond IS 1,6.",
      "VAR before IS 2,0.",
    ], FULL),
    mistakes("query-off-board", 1, "a query off the board", [
      "VALUE IN 5,1.",
      "VALUE IN 1,6.",
      "VALUE IN 0,2.",
      "VALUE IN 2,0.",
    ], FULL),
    mistakes("nested-off-board", 1, "a nested query off the board", [
      "ASSIGN VALUE IN 1,6 TO 1,1.",
      "ASSIGN VALUE IN 2,2 TO 5,1.",
    ], { ...FULL, needs: ["queries/nested"] }),
    mistakes(
      "keyword",
      2,
      "a keyword as a name",
      ["IS", ...OPERATIONS, ...DIRECTIONS, ...OTHER_KEYWORDS]
        .map((keyword) => `VAR ${keyword} IS 2,2.`),
    ),
    mistakes("capitals", 1, "a keyword that is not in capitals", [
      "Add Left.",
      "assign 7 to 1,1.",
    ]),
    mistakes("full-stop", 1, "a command with no full stop", [
      "ADD LEFT",
      "ASSIGN 7 TO 1,1",
      "VAR apple IS 2,2",
      "VALUE IN 2,2",
    ]),
    mistakes("nonsense", 1, "a line that is no command", [NONSENSE]),
    check(
      "errors/in-a-row",
      1,
      "two errors in a row",
      "Each of several errors in a row gets its own -1.",
      [...ONE_TILE.setUp, NONSENSE, NONSENSE, "ASSIGN 51 TO 3,3."],
      ["errors/nonsense"],
    ),
    mistakes("stray", 1, "a command with stray text", [
      "ADD @ RIGHT.",
      "foo ADD LEFT.",
      "ADD LEFT UP.",
      "ASSIGN 7 TO 1,1. foo",
    ]),
    mistakes("incomplete", 1, "a command with a part missing", [
      "ADD.",
      "ASSIGN 7 TO 1.",
    ]),
    strictNames &&
    mistakes("name-digits", 1, "a name that is not all letters", [
      "VAR x1 IS 2,2.",
    ]),
    strictNames &&
    mistakes("name-twice", 1, "a name that is in use", ["VAR apple IS 3,3."], {
      needs: ["names/stay"],
      setUp: [...ONE_TILE.setUp, "VAR apple IS 2,2.", "ASSIGN 15 TO 3,3."],
    }),
    // The start tile can be on only one of them.
    strictNames && mistakes("name-empty", 1, "a name for an empty cell", [
      "VAR apple IS 1,1.",
      "VAR berry IS 4,4.",
    ], { ...ONE_TILE, needs: ["names/name"] }),
    // These two fail on what the errors in the other checks' runs show.
    check(
      "errors/one-line",
      1,
      "an error",
      "An error gives one line of -1, and no more.",
      [],
      [ASSIGN_WORKS],
    ),
    check(
      "errors/recovery",
      1,
      "an error",
      "After an error, the next command is carried out as usual.",
      [],
      [ASSIGN_WORKS],
    ),
  ];
}
