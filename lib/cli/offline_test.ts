import { assertEquals } from "@std/assert";
import { assertFails, processTest, sh } from "./_test_process.ts";

/** Makes a launcher, a `deno` of this version and an `npm`, and returns how to run them. */
async function machine(dir: string, version: string, npm: string) {
  await sh(`mkdir ${dir}/bin ${dir}/tools; cp -R tools/offline* ${dir}/tools`);
  const script = (name: string, body: string) =>
    Deno.writeTextFileSync(`${dir}/bin/${name}`, `#!/bin/sh\n${body}\n`, {
      mode: 0o755,
    });
  script("deno", `echo deno ${version}`);
  script("npm", npm);
  return `PATH=${dir}/bin:$PATH XDG_CACHE_HOME=${dir}/cache ${dir}/tools/offline -V`;
}

const INSTALLS = `mkdir -p "$3/node_modules/@deno/any"
printf '#!/bin/sh\\necho deno pinned\\n' > "$3/node_modules/@deno/any/deno"`;

for (
  const [version, used] of [["2.8.2", "pinned"], ["1.46.3", "pinned"], [
    "2.8.3",
    "2.8.3",
  ], ["2.10.1", "2.10.1"]]
) {
  processTest(
    `with Deno ${version} on PATH, the launcher runs ${used}`,
    async (dir) => {
      const run = await sh(await machine(dir, version, INSTALLS));
      assertEquals(run, { code: 0, stdout: `deno ${used}\n`, stderr: "" });
    },
  );
}

for (
  const [npm, message] of [["true", /no binary for this system/], [
    "echo no route; false",
    /could not install.*no route/,
  ]] as const
) {
  processTest(
    `a launcher that finds ${message.source} cleans up`,
    async (dir) => {
      await assertFails(await machine(dir, "2.7.0", npm), 1, message);
      assertEquals(
        (await sh(`find ${dir}/cache -name 'install.*'`)).stdout,
        "",
      );
    },
  );
}
