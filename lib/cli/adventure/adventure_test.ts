import { assertEquals, assertMatch } from "@std/assert";
import { Adventure, loadWorld } from "../../../mod.ts";
import { assertFails, processTest, sh } from "../_test_process.ts";
import { SaveFiles } from "./save_files.ts";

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

processTest(
  "another game's save is kept, under a name that is free",
  async (dir) => {
    const save = `${dir}/a.save.json`;
    await play(`w|save ${save}`);
    assertMatch(
      await play(`e|save ${save}|w|save ${save}`),
      /kept as .*a\.1\.save\.json\.\n(?![^]*kept)/,
    );
    assertMatch(await play(`n|save ${save}`), /kept as .*a\.2\.save\.json/);
    assertMatch(
      await play(`restore ${save}|save ${save}|restore ${dir}/a.1`),
      /^(?![^]*kept)[^]*Boathouse/,
    );
    assertEquals(filesIn(dir), [
      "a.1.save.json",
      "a.2.save.json",
      "a.save.json",
    ]);
  },
);

processTest(
  "a save that another game has since replaced is kept too",
  async (dir) => {
    const world = await loadWorld("A ~ a ~ e 1 ~ B ~ b ~ w 0 ~");
    const [one, other] = [new SaveFiles(world), new SaveFiles(world)];
    const ours = new Adventure(world).save();
    // It has the same size as ours, so only its text tells them apart.
    const theirs = ours.replace('"health": 100', '"health": 101');
    one.save(`${dir}/a.save.json`, ours);
    other.restore(`${dir}/a.save.json`, String);
    assertEquals(other.save(`${dir}/a.save.json`, theirs), undefined);
    const kept = one.save(`${dir}/a.save.json`, ours);
    assertEquals(Deno.readTextFileSync(kept!), theirs);
  },
);

processTest(
  "a save keeps its mode, follows links, and respects read-only",
  async (dir) => {
    await Deno.symlink("game", `${dir}/link`);
    await play(`save ${dir}/link`);
    for (const mode of [0o600, 0o666]) {
      await Deno.chmod(`${dir}/game`, mode);
      await play(`restore ${dir}/link|w|save ${dir}/link`);
      assertEquals(Deno.statSync(`${dir}/game`).mode! & 0o777, mode);
    }
    await Deno.chmod(`${dir}/game`, 0o444);
    assertMatch(await play(`save ${dir}/game`), /read-only/);
    assertEquals([Deno.lstatSync(`${dir}/link`).isSymlink, filesIn(dir)], [
      true,
      ["game", "link"],
    ]);
  },
);

processTest(
  "a save clears away what an interrupted one left, and no more",
  async (dir) => {
    const left = {
      "0000000a": "",
      "0000000b": '{\n  "ga',
      "0000000c": "Dear diary",
      "0000000d": "",
    };
    for (const [id, text] of Object.entries(left)) {
      Deno.writeTextFileSync(
        `${dir}/game.${id}.tmp`,
        text,
      );
    }
    using inUse = Deno.openSync(`${dir}/game.0000000d.tmp`);
    inUse.lockSync(true);
    await play(`save ${dir}/game`);
    assertEquals(filesIn(dir), [
      "game",
      "game.0000000c.tmp",
      "game.0000000d.tmp",
    ]);
  },
);

processTest("solve's three answers have three exit codes", async () => {
  for (const name of ["gannet-rock", "counting-house"]) {
    const run = await sh(
      `deno run bin/world.ts solve ${name} | deno run bin/adventure.ts ${name}`,
    );
    assertMatch(run.stdout, /You win!\n$/);
  }
  await assertFails(
    "deno run bin/world.ts solve - < testdata/worlds/deadly-fight.txt",
    1,
    /^-:3: error: .*Troll/,
  );
  await assertFails(`${WORLD} solve --max-effort 9 ${SHIPPED}`, 3, /gave up/);
  const { code, stdout } = await sh(`${WORLD} check --max-effort 9 ${SHIPPED}`);
  assertMatch(
    `${stdout}${code}`,
    /gave up[^]*0 errors, 1 warning; the proof stopped early\n3$/,
  );
});

processTest("a save that fails halfway keeps the old one", async (dir) => {
  await play(`save ${dir}/game`);
  const old = await Deno.readTextFile(`${dir}/game`);
  // Coverage would be written under the same limit.
  const noRoom = "trap '' XFSZ; ulimit -f 0; unset DENO_COVERAGE_DIR;";
  const stdout = await play(`w|save ${dir}/game|e`, "-q -RW", noRoom);
  assertMatch(stdout, /Cannot save to .*too large[^]*Shingle Beach/);
  assertEquals([await Deno.readTextFile(`${dir}/game`), filesIn(dir)], [old, [
    "game",
  ]]);
});

processTest("lab2a names a tilde as a likely cause", async (dir) => {
  await Deno.writeTextFile(`${dir}/r`, "A ~ a ~ n 1 Yard ~ b ~ s 0 ~");
  await assertFails(
    `deno run -R bin/lab2a.ts ${dir}/r`,
    1,
    /"Yard" \(a ~ may be missing/,
  );
});

processTest("a check fails on errors, but not on warnings", async (dir) => {
  await Deno.writeTextFile(`${dir}/warned`, "A ~ ~ ~");
  await Deno.writeTextFile(`${dir}/wrong`, "A ~ a ~\nfoe\n~");
  const [warned, wrong] = [
    await sh(`${WORLD} check ${dir}/warned`),
    await sh(`${WORLD} check ${dir}/wrong`),
  ];
  assertMatch(
    warned.stdout,
    /warned:1: warning: .*\n.*note: .*no goal.*\n.*0 errors, 1 warning\n$/,
  );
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
