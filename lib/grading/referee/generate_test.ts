/** Generated commands are repeatable, and try everything. */
import { assert, assertEquals } from "@std/assert";
import { Game, generateCommands } from "../../../mod.ts";
import { DIRECTIONS } from "../../game/rules.ts";
import { MOVES, moveText } from "../../puzzle/moves.ts";
import { rounds } from "../../text/_test_rounds.ts";

Deno.test("a seed fixes the commands, and a count their number", () => {
  const script = (
    count: number,
    seed: number,
  ) => [...generateCommands(count, seed)];
  assertEquals(script(2000, 5).slice(0, 30), script(30, 5));
  assert(`${script(30, 5)}` !== `${script(30, 6)}`);
  assertEquals([script(0, 5).length, script(2000, 5).length], [0, 2000]);
});

Deno.test("1,000 commands try every situation, whatever the seeds", () => {
  const wanted = [
    ...MOVES.map(moveText),
    ...DIRECTIONS.flatMap((way) =>
      ["idle", "travel", "merge", "vanish"].map((what) => `${what} ${way}`)
    ),
    ...["full", "past 32 bits", "nested", "value", "syntax", "empty-line"],
    ...["no-full-stop", "keyword-as-name", "malformed-name", "name-in-use"],
    ...["off-the-board", "empty-tile", "tile-too-large"],
  ];
  for (let seed = 0; seed < rounds(2, 10); seed++) {
    const game = new Game({ seed: seed * 31 });
    const { board } = game;
    const seen = new Set<string>();
    const longest = () => Math.max(...board.names.map(({ length }) => length));
    for (const line of generateCommands(1000, seed)) {
      const [names, most] = [board.names.slice(), longest()];
      const outcome = game.run(line);
      seen.add(outcome.kind === "error" ? outcome.reason : outcome.kind);
      if (outcome.kind === "assigned" && line.includes("VALUE")) {
        seen.add("nested");
      }
      if (outcome.kind !== "moved") continue;
      const note = (what: string, happened: boolean) =>
        happened && seen.add(`${what} ${outcome.direction}`);
      seen.add(line);
      note("idle", !outcome.changed);
      note(
        "travel",
        board.names.some((list, c) => list.length && !names[c].length),
      );
      note("merge", longest() > most);
      note("vanish", board.names.flat().length < names.flat().length);
      if (!board.values.includes(0)) seen.add("full");
      if (board.values.some((value) => value > 2 ** 32)) {
        seen.add("past 32 bits");
      }
    }
    assertEquals(wanted.filter((situation) => !seen.has(situation)), []);
  }
});
