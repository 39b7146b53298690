import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import manifest from "../../deno.json" with { type: "json" };
import { RUNS } from "../../testdata/game/runs.ts";
import { assertFails, processTest, ROOT, sh } from "./_test_process.ts";

const GAME = "deno run bin/game.ts";
const LAB = "deno run -R bin/lab2a.ts";

processTest("every program has help, a version and flag errors", async () => {
  for (const { name } of Deno.readDirSync(new URL("bin", ROOT))) {
    const run = `deno run bin/${name}`;
    assertMatch((await sh(`${run} --help`)).stdout, /^Usage: [^]*Examples:/);
    const { stdout } = await sh(`${run} --version`);
    assertStringIncludes(stdout, manifest.version);
    await assertFails(`${run} --bogus`, 2, /unknown flag "--bogus"/);
  }
});

processTest("a wrong value is one line and exit code 2", async () => {
  await assertFails(`${GAME} --seed 2147483648`, 2, /0 to 2147483647/);
  await assertFails(`${GAME} --seed 1e3`, 2, /not "1e3"/);
  await assertFails(`${GAME} --seed=-5`, 2, /not "-5"/);
  await assertFails(`${GAME} --seed`, 2, /needs a value/);
  await assertFails(`${GAME} --subtract C`, 2, /A or B/);
  await assertFails(`${GAME} --help=no`, 2, /takes no value/);
  await assertFails(`${GAME} extra`, 2, /unexpected argument/);
  await assertFails(LAB, 2, /^Usage: /);
});

processTest("the game replays a recorded run with no permission", async () => {
  const { name, seed, stdout, stderr } = RUNS[0];
  const input = `testdata/game/${name}.seed${seed}.stdin`;
  const result = await sh(`${GAME} --seed ${seed} < ${input}`);
  assertEquals(result, { code: 0, stdout, stderr });
  await assertFails(GAME, 1, /menu.*--subtract/);
});

processTest("a puzzle's file is run, then the player's input", async (dir) => {
  const puzzle = "deno run -R bin/game.ts --puzzle";
  const run = await sh(`echo SOLVE. | ${puzzle} docs/puzzles/01-warm-up.txt`);
  assertMatch(run.stderr, /2 \n2\n$/);
  await Deno.writeTextFile(`${dir}/utf16`, "G\0O\0");
  await assertFails(`${puzzle} ${dir}/utf16`, 1, /UTF-16/);
  await Deno.writeTextFile(`${dir}/mac`, "# A puzzle\rGOAL 4.\r");
  assertMatch((await sh(`${puzzle} ${dir}/mac`)).stdout, /goal/i);
  await assertFails(`${puzzle} ${dir}`, 1, /is a folder/);
  await assertFails(`${GAME} --max-positions 5`, 2, /needs --puzzle/);
  await assertFails(`${GAME} --goal 0`, 2, /from 1 to/);
});

processTest("a grader that waits for each answer gets it", async () => {
  const game = new Deno.Command(Deno.execPath(), {
    args: ["run", "bin/game.ts", "--seed", "1", "--subtract", "A"],
    cwd: ROOT,
    stdin: "piped",
    stdout: "null",
    stderr: "piped",
  }).spawn();
  const input = game.stdin.getWriter();
  const trace = game.stderr.pipeThrough(new TextDecoderStream()).getReader();
  assertMatch((await trace.read()).value!, /^(\d ){16}\n$/);
  await input.write(new TextEncoder().encode("VALUE IN 3,4.\n"));
  assertEquals((await trace.read()).value, "4\n");
  await input.close();
  assertEquals((await trace.read()).done, true);
  assertEquals((await game.status).code, 0);
});

processTest("lab2a plays a file, even one named like a number", async (dir) => {
  const { stdout, code } = await sh(
    `cp rooms.txt ${dir}/007; root=$PWD; cd ${dir}
    echo n q | deno run -R "$root/bin/lab2a.ts" 007`,
  );
  assertEquals([stdout, code], ["> You moved NORTH.\n> ", 0]);
});

processTest(
  "only the project's own rooms.txt needs no permission",
  async (dir) => {
    await sh(
      `cp -R bin lib tools deno.json rooms.txt ${dir}; cp -RP .offline ${dir}; mkdir ${dir}/other`,
    );
    const look = (path: string) =>
      `cd ${dir}; echo l | deno run bin/lab2a.ts ${path}`;
    assertMatch((await sh(look("rooms.txt"))).stdout, /^> Front Step/);
    Deno.writeTextFileSync(`${dir}/rooms.txt`, "Edited ~ ~ ~");
    assertMatch((await sh(look(`${dir}/rooms.txt`))).stdout, /^> Edited/);
    Deno.writeTextFileSync(`${dir}/other/rooms.txt`, "Other ~ ~ ~");
    await assertFails(
      `cd ${dir}/other; deno run ../bin/lab2a.ts rooms.txt`,
      1,
      /--allow-read/,
    );
    Deno.writeFileSync(
      `${dir}/rooms.txt`,
      Uint8Array.of(0xe9, 32, 126, 32, 126, 32, 126),
    );
    await assertFails(look("rooms.txt"), 1, /--allow-read/);
  },
);

processTest("mod.ts works from a folder with no configuration", async (dir) => {
  Deno.writeTextFileSync(
    `${dir}/bot.ts`,
    `import * as parlor from "${ROOT}mod.ts";
    const text = "A ~ a ~ n 1 ~ B ~ b ~ s 0 ~";
    const rooms = await parlor.loadRooms(new Blob([text]).stream());
    const world = await parlor.loadWorld(text);
    const [note] = await parlor.checkWorld(text);
    console.log([
      new parlor.Explorer(rooms).run("n")[0].kind,
      new parlor.Adventure(world).run("n")[0].kind,
      note.kind,
    ].join());`,
  );
  const run = await sh(`cd ${dir}; deno run -q --check bot.ts`);
  assertEquals(run, { code: 0, stdout: "moved,went,no-goal\n", stderr: "" });
});

processTest("- is standard input only where that is free", async () => {
  await assertFails(
    "echo '{ \"bogus\": 1 }' | deno run -A bin/grade.ts 2048 --rubric - --list",
    2,
    /^the rubric: .*bogus/,
  );
  await assertFails(`${LAB} -`, 1, /for the player's commands/);
});

processTest("a generated puzzle can be played", async (dir) => {
  const run = await sh(
    `${GAME} --puzzle --generate 5 --seed 3 > ${dir}/p
    echo SOLVE. | deno run -R bin/game.ts --pretty --puzzle ${dir}/p`,
  );
  assertMatch(run.stdout, /Par: 5 moves\.[^]*There is 1 shortest solution\./);
  await assertFails(`${GAME} --puzzle --generate 11`, 2, /from 2 to 10/);
  await assertFails(`${GAME} --generate 5`, 2, /needs --puzzle/);
});

processTest("a file that can't be played is one line", async (dir) => {
  await Deno.writeTextFile(`${dir}/bad`, "A~ B~\nup 0~");
  await Deno.writeTextFile(`${dir}/huge`, "a".repeat(3_000_000));
  await assertFails(`${LAB} ${dir}/bad`, 1, /bad:2: expected a direction/);
  await assertFails(`${LAB} ${dir}/huge`, 1, /over the limit/);
  await assertFails(`${LAB} ${dir}/none`, 1, /none: no such file/);
  await assertFails(`${LAB} ${dir}`, 1, /is a folder/);
  await assertFails(`${LAB} "$DENO"`, 1, /not UTF-8 text/);
  await assertFails(`deno run bin/lab2a.ts ${dir}/bad`, 1, /--allow-read/);
  await assertFails(`${LAB} /dev/stdin`, 1, /--allow-all/);
  await assertFails(`deno run -A bin/lab2a.ts /dev/zero`, 1, /not UTF-8 text/);
});

processTest("a reader may leave early or be slow", async () => {
  const looks = `yes l 2>/dev/null`;
  const left = await sh(
    `${looks} | { ${LAB} rooms.txt; echo $? >&2; } | head -1`,
  );
  assertEquals([left.stdout, left.stderr], ["> Front Step\n", "0\n"]);
  const slow = await sh(
    `${looks} | head -20000 | ${LAB} rooms.txt | { sleep 0.3; grep -c Exits; }`,
  );
  assertEquals(slow.stdout, "20000\n");
});

if (Deno.build.os === "linux") {
  processTest("a full disk is one line and exit code 1", async () => {
    await assertFails(`${LAB} rooms.txt > /dev/full`, 1, /no space left/);
  });
}

processTest("a folder as the input is named as such", async () => {
  for (const program of ["game.ts", "lab2a.ts rooms.txt"]) {
    const line = `deno run bin/${program} < docs`;
    await assertFails(line, 1, /^cannot read the input: it is a folder/);
  }
});
