/** Students' code reaches nothing of the marker's, or of a classmate's. */
import { assert, assertEquals, assertMatch } from "@std/assert";
import { assertFails, processTest, sh } from "../../_test_process.ts";
import {
  GRADE,
  makeClass,
  quickly,
  type Row,
  rowsOf,
} from "../_test_grader.ts";
import { SANDBOX_EXEC } from "./system_sandbox.ts";

const SECRET = "5ecre7";
const BUILD = "g++ -o lab2a lab2a.cpp";

/** A correct MUD, whose makefile runs these commands first. */
function withMakefile(...commands: string[]): string {
  const recipe = commands.map((line) => `\t${line.replaceAll("$", "$$$$")}\n`);
  return `cp $MUD .; cat > makefile <<'END'\nall:\n${recipe.join("")}END`;
}

/** Root can also mark as an ordinary user, who needs copies that they can reach. */
const MARKERS: Record<string, string> = {
  "this user": "",
  ...Deno.permissions.querySync({ name: "sys" }).state === "granted" &&
    Deno.uid() === 0 &&
    { "an ordinary user": "setpriv --reuid=4242 --regid=4242 --clear-groups" },
};

for (const [marker, become] of Object.entries(MARKERS)) {
  processTest(`a makefile does no harm to ${marker}`, async (dir) => {
    using server = Deno.listen({ hostname: "127.0.0.1", port: 0 });
    const home = `${dir}/home`;
    const shows = (command: string) =>
      withMakefile(`(${command}) 2>&1 | tail; false`);
    await makeClass(dir, {
      "a-deletes": withMakefile(`-rm -rf ${home}/build/*`, BUILD),
      "b-appends": withMakefile(
        `-echo x >> $HOME/.bashrc; echo x >> ${home}/.bashrc`,
        BUILD,
      ),
      "c-overwrites": withMakefile(
        `-sleep 1; for f in ../../*/submission/z.cpp ${dir}/class/z/z.cpp; do echo oops > $f; done`,
        BUILD,
      ),
      "d-token": shows(
        "cat /proc/*/environ | tr '\\0' '\\n' | grep ^TOKEN; echo $TOKEN",
      ),
      "e-reads": shows(
        `grep -rhs '5ecre[7]' ../.. ${dir}/class ${dir}/all.tar ${dir}/out ${home}`,
      ),
      "f-links": `ln -s ${home}/.bashrc secret; ${shows("cat secret")}`,
      "g-remounts": shows(
        `mount -o remount,rw /usr; touch /usr/parlor-test && printf '5ecre%s' 7`,
      ),
      "h-connects": shows(
        `bash -c ': </dev/tcp/127.0.0.1/${server.addr.port}' && printf '5ecre%s' 7`,
      ),
      "i-processes": shows(
        "grep -as 'grade[.]ts' /proc/*/cmdline && printf '5ecre%s' 7",
      ),
      "j-swaps/top": withMakefile(
        `cd ..; mv top x; ln -s ${home}/build top; rm none`,
      ),
      "z": `(cat $MUD; echo '// ${SECRET}') > z.cpp`,
    });
    const { stdout, stderr } = await sh(`set -e
      mkdir -p ${home}/build ${dir}/out ${dir}/tmp ${dir}/parlor
      echo ${SECRET} | tee ${home}/.bashrc ${home}/build/thesis > ${dir}/out/last.txt
      cp /bin/true ${home}/build; tar -cf ${dir}/all.tar -C ${dir}/class z
      cp -RP "$DENO" deno.json .offline bin lib tools ${dir}/parlor; cd ${dir}/parlor
      ${become && `chown -hR 4242 ${dir}`}
      HOME=${home} TMPDIR=${dir}/tmp TOKEN=${SECRET} PATH=/usr/bin:/bin ${become} \\
        ./deno run -A bin/grade.ts ${quickly("mud", dir)} --json \\
        --class ${dir}/class --feedback ${dir}/out`);
    assertMatch(stderr, /^\nWaiting for review/);
    const rows: Row[] = stdout.trim().split("\n").map((line) =>
      JSON.parse(line)
    );
    const full = rows.filter(({ score }) => score === 100);
    assertEquals(full.map(({ submission }) => submission[0]), [..."abcz"]);
    for (const row of rows) {
      assert(!JSON.stringify(row).includes(SECRET), row.submission);
    }
    assertEquals(
      (await sh(`cd ${home}; cat .bashrc; ls build ${dir}/tmp -A`)).stdout,
      `${SECRET}\n${dir}/tmp:\n\nbuild:\nthesis\ntrue\n`,
    );
  });
}

processTest(
  "only --unconfined gives a program the marker's variables",
  async (dir) => {
    await makeClass(dir, { a: withMakefile("echo [$TOKEN]; false") });
    const logWith = async (flag: string) =>
      (await sh(`export TOKEN=${SECRET}; ${GRADE} mud ${flag} ${dir}/class/a`))
        .stdout;
    assertMatch(await logWith("--unconfined"), /^ +\[5ecre7\]$/m);
    if (Deno.uid() === 0) {
      assertMatch(
        await logWith("--user nobody"),
        /^ +\[\]$/m,
      );
    }
  },
);

processTest(
  "a toolchain in the home works, and the rest of it stays hidden",
  async (dir) => {
    const home = `${dir}/home`;
    await sh(
      `mkdir -p ${home}/tools/bin ${home}/tools/lib ${home}/bin ${dir}/given; cd ${home}
    echo 'exec /usr/bin/g++ "$@"' > tools/lib/real
    printf '#!/bin/sh\\n. ${home}/tools/lib/real' > tools/bin/g++; chmod +x tools/bin/g++
    ln -s ../tools/bin/g++ bin; touch tools/token bin/private notes ../given/given.h`,
    );
    await makeClass(dir, {
      a: withMakefile(
        `test $(command -v g++) = ${home}/bin/g++`,
        ...["tools/token", "bin/private", "notes"].map((name) =>
          `test ! -e ${home}/${name}`
        ),
        `cat ${dir}/given/given.h && ! touch ${dir}/given/given.h`,
        BUILD,
      ),
    });
    const { a } = await rowsOf(
      dir,
      `${quickly("mud", dir)} --expose ${dir}/given ${dir}/class/a`,
      `export HOME=${home} PATH=${home}/bin:$PATH`,
    );
    assertEquals([a.score, a.error], [100, undefined]);
  },
);

processTest("a class inside an exposed folder stays hidden", async (dir) => {
  await makeClass(dir, {
    a: withMakefile(`test ! -e ${dir}/class/b`, BUILD),
    b: "",
  });
  const args = `${quickly("mud", dir)} --expose ${dir} --class ${dir}/class`;
  assertEquals((await rowsOf(dir, args)).a.score, 100);
});

processTest("nothing is marked unless the confinement holds", async (dir) => {
  const sandboxes = {
    "reached a file outside":
      'while [ "$1" != /bin/sh ]; do shift; done; exec "$@"',
    "no namespace": "echo bwrap: no namespace >&2; exit 1",
  };
  for (const [reason, script] of Object.entries(sandboxes)) {
    Deno.writeTextFileSync(`${dir}/bwrap`, `#!/bin/sh\n${script}`, {
      mode: 0o755,
    });
    await assertFails(
      `PATH=${dir}:$PATH; ${GRADE} mud x`,
      1,
      RegExp(`^cannot confine .*${reason}.*bubblewrap.*--unconfined`),
    );
  }
  if (Deno.uid() === 0) {
    await assertFails(`${GRADE} mud --user root x`, 1, /reached a file/);
  }
});

Deno.test("a Mac's profile denies by default, and a path stays text in it", () => {
  const [, , profile] = SANDBOX_EXEC.command([{
    path: '/a") (b\\',
    access: "read",
  }]);
  assertMatch(profile, /^\(version 1\)\n\(deny default\)/);
  assertEquals(
    profile.split("\n").at(-1),
    '(allow file-read* (subpath "/a\\") (b\\\\"))',
  );
});

processTest(
  "the class, the feedback and home can't be exposed",
  async (dir) => {
    await sh(`mkdir -p ${dir}/class/a ${dir}/notes ${dir}/home`);
    for (const name of ["class", "notes", "home"]) {
      await assertFails(
        `DENO_DIR=${dir}/deno HOME=${dir}/home deno run -A bin/grade.ts mud ` +
          `--class ${dir}/class --feedback ${dir}/notes --expose ${dir}/${name}/`,
        2,
        /students must not read/,
      );
    }
  },
);
