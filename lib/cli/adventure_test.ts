import { assertEquals, assertMatch } from "@std/assert";
import { assertFails, processTest, sh } from "./_test_process.ts";

const WORLD = "deno run -R bin/world.ts";
const SHIPPED = "lib/adventure/gannet-rock.txt";

async function play(commands: string, permissions = "-RW", before = "") {
  const lines = commands.replaceAll("|", "\\n");
  const run = await sh(
    `${before} printf '${lines}' | deno run ${permissions} bin/adventure.ts`,
  );
  assertEquals([run.code, run.stderr], [0, ""]);
  return run.stdout;
}

const filesIn = (dir: string) =>
  [...Deno.readDirSync(dir)].map(({ name }) => name).sort();

processTest(
  "the shipped world needs no permission, except to save",
  async () => {
    assertMatch(
      await play("save|w", ""),
      /Shingle Beach[^]*--allow-write[^]*Boathouse/,
    );
  },
);

processTest("a save replaces a save, and nothing else", async (dir) => {
  await Deno.writeTextFile(`${dir}/notes`, '{"format": 1}');
  await Deno.symlink(`${dir}/game`, `${dir}/link`);
  assertMatch(
    await play(
      `save ${dir}/game|w|save ${dir}/link|save ${dir}/notes|save ${dir}|save ${dir}/a/b`,
    ),
    /Saved[^]*Saved[^]*not a save[^]*is a folder[^]*no such file/,
  );
  assertMatch(await play(`restore ${dir}/game`), /Restored.*\n\nBoathouse/);
  assertEquals(await Deno.readTextFile(`${dir}/notes`), '{"format": 1}');
  assertEquals(filesIn(dir), ["game", "link", "notes"]);
});

processTest("a save that fails halfway keeps the old one", async (dir) => {
  await play(`save ${dir}/game`);
  const old = await Deno.readTextFile(`${dir}/game`);
  const noRoom = "trap '' XFSZ; ulimit -f 0;";
  const stdout = await play(`w|save ${dir}/game|e`, "-q -RW", noRoom);
  assertMatch(stdout, /Cannot save to .*too large[^]*Shingle Beach/);
  assertEquals([await Deno.readTextFile(`${dir}/game`), filesIn(dir)], [old, [
    "game",
  ]]);
});

processTest("lab2a points a world to the adventure", async (dir) => {
  for (const line of ["item Coal (value: 1)", "n West Wing"]) {
    await Deno.writeTextFile(`${dir}/w`, `A ~ a ~ ${line} ~`);
    await assertFails(`deno run -R bin/lab2a.ts ${dir}/w`, 1, /adventure\.ts/);
  }
  await assertFails(
    `deno run -R bin/lab2a.ts ${SHIPPED}`,
    1,
    /txt:7: .*bin\/adventure\.ts/,
  );
});

processTest("a check fails on errors, but not on warnings", async (dir) => {
  await Deno.writeTextFile(`${dir}/warned`, "A ~ ~ ~");
  await Deno.writeTextFile(`${dir}/wrong`, "A ~ a ~\nfoe\n~");
  const [warned, wrong] = [
    await sh(`${WORLD} check ${dir}/warned`),
    await sh(`${WORLD} check ${dir}/wrong`),
  ];
  assertMatch(warned.stdout, /warned:1: warning: .*\n.*0 errors, 1 warning\n$/);
  assertMatch(wrong.stdout, /wrong:2: error: expected foe/);
  assertEquals([warned.code, wrong.code], [0, 1]);
  await assertFails(`${WORLD} map ${dir}/wrong`, 1, /wrong:2: expected foe/);
  await assertFails(
    `deno run -R bin/adventure.ts ${dir}/wrong`,
    1,
    /wrong:2: expected foe/,
  );
  await assertFails(`${WORLD} draw ${SHIPPED}`, 2, /check FILE/);
});
