/** Tests of what counts as solving a puzzle. */
import { assertEquals } from "@std/assert";
import { storeOver } from "../storage/_test_store.ts";
import { draftOfPuzzle, playIdOf, puzzleOfDraft } from "./puzzle_draft.ts";
import { StoredPuzzle } from "./stored_puzzle.ts";

const TEXT = `ASSIGN 2 TO 1,1.
ASSIGN 2 TO 1,4.
VAR x IS 1,4.
GOAL 4.
`;

/** The best result, as a later visit finds it. */
function best(text: string, ...lines: string[]): number | undefined {
  const { store } = storeOver(new Map());
  for (const line of lines) new StoredPuzzle(store, "id", text).run(line);
  return new StoredPuzzle(store, "id", text).record.best;
}

Deno.test("the fewest moves that solved a puzzle are kept", () => {
  const slow = ["ADD DOWN.", "ADD LEFT."];
  assertEquals(best(TEXT, ...slow), 2);
  assertEquals(best(TEXT, "ADD LEFT.", "RESTART.", ...slow), 1);
});

Deno.test("a puzzle that was changed is not solved, until that is taken back", () => {
  const change = "ASSIGN 2 TO 4,4.";
  assertEquals(best(TEXT, change, "ADD UP."), undefined);
  assertEquals(best(TEXT, "GOAL 1.", "DIVIDE LEFT."), undefined);
  assertEquals(best(TEXT, change, "UNDO.", "ADD LEFT."), 1);
  assertEquals(best(TEXT, change, "RESTART.", "ADD LEFT."), 1);
  const back = ["RESTART.", "RESTART.", "UNDO."];
  assertEquals(best(TEXT, change, ...back, "ADD UP."), undefined);
});

const UNKNOWN = `${TEXT.replace("2 TO 1,4", "7 TO 1,4")}# SOLVE FOR x.\n`;

Deno.test("only an unknown is chosen, and only before a move", () => {
  const { store } = storeOver(new Map());
  assertEquals(
    new StoredPuzzle(store, "id", TEXT).choiceIn("ASSIGN 2 TO x."),
    undefined,
  );
  const stored = new StoredPuzzle(store, "id", UNKNOWN);
  assertEquals([stored.isChoosing, stored.choiceIn("ASSIGN 2 TO x.")], [
    true,
    2,
  ]);
  assertEquals([stored.isGoalItself(4), stored.isGoalItself(2)], [true, false]);
  stored.choose(2);
  stored.run("ADD DOWN.");
  assertEquals(stored.choiceIn("ASSIGN 2 TO x."), undefined);
});

Deno.test("UNDO and RESTART keep the chosen value", () => {
  const stored = new StoredPuzzle(storeOver(new Map()).store, "id", UNKNOWN);
  stored.choose(2);
  for (const line of ["UNDO.", "ADD DOWN.", "RESTART."]) stored.run(line);
  assertEquals(stored.puzzle.board.values.slice(0, 4), [2, 0, 0, 2]);
});

Deno.test("each value has its own moves and its own best", () => {
  const stored = new StoredPuzzle(storeOver(new Map()).store, "id", UNKNOWN);
  stored.choose(2);
  stored.run("ADD LEFT.");
  stored.choose(3);
  assertEquals([stored.puzzle.moves, stored.record.best], [0, undefined]);
  stored.choose(2);
  assertEquals([stored.puzzle.moves, stored.record.best], [1, 1]);
});

Deno.test("a copy keeps its reading, and another reading or unknown is another puzzle", () => {
  const text = "ASSIGN 2 TO 1,1.\nVAR x IS 1,1.\nGOAL 4.\n";
  const ids = ["", "# --subtract B", "# SOLVE FOR x."].map((comment) => {
    const copy = draftOfPuzzle({
      kind: "puzzle",
      title: "",
      text: text + comment,
    });
    return playIdOf("d", puzzleOfDraft(copy).text);
  });
  assertEquals(new Set(ids).size, 3);
});
