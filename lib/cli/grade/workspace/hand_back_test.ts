/** The path from a download to an upload, through the feedback folder. */
import { assert, assertEquals, assertMatch } from "@std/assert";
import { dirname } from "node:path";
import released from "../../../../testdata/feedback-0.2.json" with {
  type: "json",
};
import { processTest, sh } from "../../_test_process.ts";
import { GRADE, makeClass, quickly } from "../_test_grader.ts";
import {
  canvasGradebook,
  canvasReupload,
  moodleFeedbackFile,
  moodleWorksheet,
  parseCsv,
} from "../_test_importers.ts";

/** A correct program that is the same as no other. */
const own = (file: string, word: string) =>
  `(cat $MUD; echo "int ${word};") > "${file}"`;
const CANVAS = `${own("first_11_901_lab2a.cpp", "a")}
  ${own("zoë_LATE_12_902_lab2a.cpp", "b")}
  ${own("anon_aB3xZ_903_lab2a.cpp", "c")}
  echo 'int main( {' > broken_14_904_lab2a.cpp`;
const SENT = { 11: ["901"], 12: ["902"], aB3xZ: ["903"], 14: ["904"] };

function grader(dir: string) {
  const start = `${GRADE} ${quickly("mud", dir)} --feedback ${dir}/out`;
  return {
    command: `${start} --class ${dir}/class/all`,
    run: (args = "") => sh(`${start} --class ${dir}/class/all ${args}`),
    alone: (args: string) => sh(`${start} ${args}`),
    settle: (entries: object) =>
      Deno.writeTextFileSync(
        `${dir}/out/overrides.json`,
        JSON.stringify(entries),
      ),
    read: (name: string) => Deno.readTextFileSync(`${dir}/out/${name}`),
    async zipped() {
      const { stdout } = await sh(`python3 -c "import json, sys, zipfile
z = zipfile.ZipFile(sys.argv[1])
print(json.dumps({n: z.read(n).decode() for n in z.namelist()}))" ${dir}/out/feedback.zip`);
      return JSON.parse(stdout) as Record<string, string>;
    },
  };
}

processTest("a row reaches Canvas only once it is settled", async (dir) => {
  await makeClass(dir, { all: CANVAS });
  const { run, settle, read, zipped } = grader(dir);
  const receivers = async () =>
    Object.keys(await zipped()).map((name) => canvasReupload(name, SENT));

  const first = await run("--canvas Lab --out-of 20");
  assertEquals(canvasGradebook(first.stdout, "Lab")[14], undefined);
  assertMatch(first.stderr, /in no upload: 1 row\.[^]*"14"/);
  assertEquals(await receivers(), ["aB3xZ", "11", "12"]);
  assertEquals(read("overrides.json"), "{}\n");

  settle({ 14: { score: 70, comment: "One bracket." }, "zoë": { score: 50 } });
  const second = await run("--canvas Lab --out-of 20");
  assertMatch(second.stderr, /^Settled: "broken" gets 14 out of 20 .*\n.*\n$/);
  assertEquals(
    canvasGradebook(second.stdout, "Lab"),
    { "": "20", 11: "20", 12: "10", 14: "14" },
  );
  assertEquals(await receivers(), ["aB3xZ", "14", "11", "12"]);
  assertMatch(
    (await zipped())["broken_14_904_feedback.txt"],
    /^broken: 14 out of 20\nYour instructor[^]*One bracket\./,
  );
  assertMatch((await run()).stdout, /broken +14 .*\(settled\) One bracket\./);
  const csv = Deno.readFileSync(`${dir}/out/marks.csv`);
  assertEquals([...csv.slice(0, 3)], [0xef, 0xbb, 0xbf]);
  assertEquals(parseCsv(read("marks.csv")).at(-1)!.slice(0, 2), ["zoë", "10"]);

  // An edit is sent on, and a student who has left is not.
  await sh(`echo Well done. >> ${dir}/out/first.txt; rm ${dir}/class/all/zo*`);
  assertMatch((await run()).stderr, /^No longer in the class.*"zoë"\.\n$/);
  assertEquals(await receivers(), ["aB3xZ", "14", "11"]);
  assertMatch((await zipped())["first_11_901_feedback.txt"], /Well done/);
  assertEquals(
    (await sh(`cd ${dir}/out/sources; ls -d */*`)).stdout,
    "anon_aB3xZ/lab2a.cpp\nbroken/lab2a.cpp\nfirst/lab2a.cpp\n",
  );
});

processTest("Moodle takes the worksheet and the zip", async (dir) => {
  const folders = [
    "Zoë A_B_21_assignsubmission_file",
    "C_22_assignsubmission_file_",
  ];
  await makeClass(dir, {
    all: folders.map((folder, at) =>
      `mkdir "${folder}"; ${own(`${folder}/lab2a.cpp`, `v${at}`)}`
    ).join("\n"),
  });
  const { run, settle, zipped } = grader(dir);
  await run();
  settle({ 22: { comment: 'Use <b>, "a & b",\nand more.' } });
  const touched = "4 May 2026 9:00";
  Deno.writeTextFileSync(
    `${dir}/sheet.csv`,
    `\ufeffIdentifier,Full name,Grade,Maximum grade,Last modified (grade),Feedback comments
Participant 21,Zoë A_B,,10.00,${touched},\nParticipant 22,C,,10.00,${touched},\n`,
  );
  const { stdout } = await run(`--moodle ${dir}/sheet.csv`);
  const grades = moodleWorksheet(stdout, 10, Date.parse(touched));
  assertEquals([grades[21].grade, grades[22].grade], [10, 10]);
  assertMatch(
    grades[22].html,
    /^<pre>C: 10 .*Use &lt;b&gt;, &#34;a &amp; b&#34;,<br>and more\..*<\/pre>$/,
  );
  assertEquals(Object.keys(await zipped()).map(moodleFeedbackFile), [
    "22",
    "21",
  ]);
});

processTest("only what has changed is marked again", async (dir) => {
  await makeClass(dir, { all: CANVAS });
  const { run, alone, settle } = grader(dir);
  // Each build leaves a line in a log, which only an unconfined one can do.
  const build = `--unconfined --build 'echo >> ${dir}/log; g++ *.cpp'`;
  const builds = async (marking: Promise<unknown>) => {
    await marking;
    const { stdout } = await sh(`cat ${dir}/log; : > ${dir}/log`);
    return stdout.length;
  };
  const first = run(`${build} --json`);
  assertEquals(await builds(first), 4);
  const second = run(`${build} --json`);
  // A build that failed is always tried again.
  assertEquals(await builds(second), 1);
  assertEquals((await second).stdout, (await first).stdout);

  settle({ 11: {} });
  assertEquals(await builds(run(`${build} --out-of 5`)), 1);
  await sh(`echo 'int z;' >> ${dir}/class/all/first_11_901_lab2a.cpp`);
  const changed = run(build);
  assertEquals(await builds(changed), 2);
  assertMatch((await changed).stderr, /Other work than last time: "first"/);

  const lone = alone(`${build} --json ${dir}/class/all/zo*`);
  assertEquals(await builds(lone), 0);
  assertEquals(JSON.parse((await lone).stdout).id, "12");
  assertEquals(await builds(run(`${build} --timeout 4`)), 4);
});

processTest("hand-ins that differ only in comments wait", async (dir) => {
  await makeClass(dir, {
    all: `${CANVAS}
      (echo '/* Mine. */'; sed 's/^  */\t/' first*) > copy_15_905_main.cpp`,
  });
  const rows = (await grader(dir).run("--json")).stdout.trim().split("\n")
    .map((line) => JSON.parse(line));
  const twins = rows.filter(({ review }) => /the same as/.test(review));
  assertEquals(twins.map(({ id }) => id), ["15", "11"]);
  assert(!/first|same/.test(grader(dir).read("copy.txt")));
});

processTest("a student who sent a zip gets a zip back", async (dir) => {
  await makeClass(dir, { all: "cp $MUD .; zip -qm a_1_7_lab2.zip lab2a.cpp" });
  await grader(dir).run();
  const { stdout } = await sh(`cd ${dir}; unzip -q out/feedback.zip
    unzip -p a_1_7_feedback.zip feedback.txt`);
  assertMatch(stdout, /^a: 100 out of 100/);
});

processTest("another compiler means another run", async (dir) => {
  await makeClass(dir, { all: own("a_1_7_lab2a.cpp", "a") });
  const markWith = async (flags: string) => {
    const text = `#!/bin/sh\nexec /usr/bin/g++ "$@" ${flags}`;
    Deno.mkdirSync(`${dir}/tools/bin`, { recursive: true });
    Deno.writeTextFileSync(`${dir}/tools/bin/g++`, text, { mode: 0o755 });
    const { command } = grader(dir);
    const { stdout } = await sh(
      `PATH=${dir}/tools/bin:$PATH; ${command} --json`,
    );
    return JSON.parse(stdout).score;
  };
  assertEquals([await markWith("-Wpadded -Weffc++"), await markWith("")], [
    98,
    100,
  ]);
});

processTest(
  "the overrides of version 0.2 hold for the work that it marked",
  async (dir) => {
    for (const [name, text] of Object.entries(released)) {
      Deno.mkdirSync(dirname(`${dir}/out/${name}`), { recursive: true });
      Deno.writeTextFileSync(`${dir}/out/${name}`, text);
    }
    await makeClass(dir, {
      all: `cp ${dir}/out/sources/first/lab2a.cpp first_11_901_lab2a.cpp
      cp ${dir}/out/sources/broken/lab2a.cpp broken_14_904_lab2a.cpp
      ${own("second_12_905_lab2a.cpp", "mended")}`,
    });
    const { run, read } = grader(dir);
    for (let again = 0; again < 2; again++) {
      const { stdout, stderr } = await run("--canvas Lab");
      assertEquals(canvasGradebook(stdout, "Lab"), { 11: "90", 14: "70" });
      assertMatch(stderr, /second +The work has changed since you settled it/);
    }
    assertEquals(read("overrides.json"), released["overrides.json"]);
    assertEquals(
      read("sources/second/lab2a.cpp"),
      released["sources/second/lab2a.cpp"],
    );
  },
);
