/** Each planted bug loses marks in its own topic, and no habit loses any. */
import { assertEquals } from "@std/assert";
import { PLANTED as GAME } from "../../../testdata/planted/2048.ts";
import { PLANTED as INVENTORY } from "../../../testdata/planted/inventory.ts";
import { PLANTED as MUD } from "../../../testdata/planted/mud.ts";
import type { Change, Planted } from "../../../testdata/planted/plant.ts";
import { topicOf } from "../../grading/checks/check.ts";
import { rounds, sample } from "../../text/_test_rounds.ts";
import { processTest, ROOT, sh } from "../_test_process.ts";
import { type Row, rowsOf, SAMPLES } from "./_test_grader.ts";

const ASSIGNMENTS: [name: string, planted: Planted][] = [
  ["2048", GAME],
  ["mud", MUD],
  ["inventory", INVENTORY],
];

/** Marks a copy of the sample for each change, and gives the rows in order. */
async function markChanged(
  dir: string,
  folderName: string,
  changes: readonly Change[],
): Promise<Row[]> {
  const original = new URL(`${SAMPLES}/${folderName}/`, ROOT);
  const files = [...Deno.readDirSync(original)]
    .map(({ name }) => [name, Deno.readTextFileSync(new URL(name, original))]);
  for (const [i, [name, from, to]] of changes.entries()) {
    const parts = files.map(([, text]) => text).join("").split(from);
    assertEquals(parts.length, 2, `"${name}" must match the sample once`);
    const folder = `${dir}/class/${i}`;
    Deno.mkdirSync(folder, { recursive: true });
    for (const [file, text] of files) {
      Deno.writeTextFileSync(`${folder}/${file}`, text.split(from).join(to));
    }
  }
  const [assignment] = folderName.split("-");
  const rows = await rowsOf(dir, `${assignment} ${dir}/class/*`);
  return changes.map((_, i) => rows[i]);
}

function failedTopics({ checks }: Row): string[] {
  return checks.filter(({ status }) => status === "failed")
    .map(({ id }) => topicOf(id));
}

for (const [assignment, planted] of ASSIGNMENTS) {
  processTest(`planted ${assignment} bugs fail their topics`, async (dir) => {
    const all = Object.entries(planted.bugs)
      .flatMap(([topic, changes]) =>
        changes.map((change) => ({ topic, change }))
      );
    const bugs = sample(all, 5);
    const changes = bugs.map(({ change }) => change);
    const rows = await markChanged(dir, assignment, changes);
    const missed = bugs.filter(({ topic }, i) =>
      !failedTopics(rows[i]).includes(topic)
    );
    assertEquals(missed.map(({ change: [name] }) => name), []);
  });

  processTest(`planted ${assignment} habits lose nothing`, async (dir) => {
    const habits = sample(planted.habits, 2);
    const rows = await markChanged(dir, assignment, habits);
    const penalised = habits.filter((_, i) => rows[i].score !== 100);
    assertEquals(penalised.map(([name]) => name), []);
  });
}

processTest("random tiles do not change a bug's mark", async (dir) => {
  const bugs = GAME.bugs.moves.filter(([name]) => /twice|16 tries/.test(name));
  const runs = rounds(2, 20);
  const changes = sample(bugs, 1).flatMap((bug) => new Array(runs).fill(bug));
  const rows = await markChanged(dir, "2048", changes);
  const marks = rows.map(({ score }, i) => `${changes[i][0]}: ${score}`);
  assertEquals(new Set(marks).size, marks.length / runs, marks.join("\n"));
});

processTest(
  "each habit or bug of the Python sample has its price",
  async (dir) => {
    const prices = {
      "good": 0,
      "menu": 0,
      "menu-once": 0,
      "prefix-names": 1,
      "frozen-after-2048": 1,
      "frozen-from-2048": 1,
      "stuck-extra-line": 2,
      "stuck-hang": 3,
    };
    const modes = sample(Object.entries(prices), 2);
    const changes = modes.map((
      [mode],
    ): Change => [mode, '"good"', `"${mode}"`]);
    const rows = await markChanged(dir, "2048-python", changes);
    assertEquals(rows.map(({ score }, i) => [modes[i][0], 100 - score]), modes);
  },
);

processTest("our own bundled game gets full marks", async (dir) => {
  await sh(`deno bundle -o ${dir}/ours/game bin/game.ts`);
  const { ours } = await rowsOf(
    dir,
    `2048 ${dir}/ours`,
    'PATH=$(dirname "$DENO"):$PATH',
  );
  assertEquals([ours.score, ours.review], [100, undefined]);
});
