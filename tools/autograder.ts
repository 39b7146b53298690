#!/usr/bin/env -S deno run -A
/** Packs the grader and a rubric into the zip that Gradescope takes. */
import { dirname } from "node:path";
import { Failure, usageFailure } from "../lib/cli/failure.ts";
import { readSettings } from "../lib/cli/grade/options.ts";
import { requireTools } from "../lib/cli/grade/sandbox/machine.ts";
import { runProgram } from "../lib/cli/program.ts";
import { SIGNATURE_BYTES, writeSigned } from "../lib/cli/signed_file.ts";
import { showPath } from "../lib/text/quote.ts";

const HELP = `Usage: deno task autograder ASSIGNMENT [OPTIONS] FILE.zip

Writes an autograder to upload to Gradescope. It needs bsdtar.

Options, as for bin/grade.ts:
  --rubric FILE  --tests DIR  --build CMD  --run CMD  --preamble LINE
  --timeout N  --time-limit N  --out-of N

Example:
  deno task autograder 2048 --rubric docs/rubric.json autograder.zip`;

const PASSED_ON = [
  "build",
  "run",
  "preamble",
  "timeout",
  "time-limit",
  "out-of",
];
/** It runs in the project's folder. $0 holds `arguments`, the rubric and the tests. */
const PACK = `exec bsdtar -c --format zip -f "$0/a.zip" \\
  --exclude 'lib/*_test.ts' --exclude 'lib/*/_test_*' \\
  deno.json bin/grade.ts lib tools/offline tools/offline_std \\
  -C tools/autograder setup.sh run_autograder -C "$0" "$@"`;

/** `files` are added to the zip, by their paths. */
function pack(files: Record<string, string>): Uint8Array {
  const staging = Deno.makeTempDirSync();
  try {
    for (const [name, text] of Object.entries(files)) {
      Deno.mkdirSync(dirname(`${staging}/${name}`), { recursive: true });
      Deno.writeTextFileSync(`${staging}/${name}`, text);
    }
    const names = new Set(Object.keys(files).map((name) => name.split("/")[0]));
    const { success, stderr } = new Deno.Command("sh", {
      args: ["-c", PACK, staging, ...names],
      cwd: `${import.meta.dirname}/..`,
    }).outputSync();
    const complaint = new TextDecoder().decode(stderr);
    requireTools(complaint);
    if (!success) throw new Failure(`cannot make the zip: ${complaint.trim()}`);
    const zip = Deno.readFileSync(`${staging}/a.zip`);
    // A zip ends with the length of its comment, which the signature will be.
    zip[zip.length - 2] = SIGNATURE_BYTES;
    return zip;
  } finally {
    Deno.removeSync(staging, { recursive: true });
  }
}

await runProgram({
  name: "autograder",
  help: HELP,
  values: [...PASSED_ON, "rubric", "tests"],
  async main(flags, { out }): Promise<void> {
    // A task runs in the project's folder, but its paths are the caller's.
    Deno.chdir(Deno.env.get("INIT_CWD") ?? ".");
    // A mistake is better found now than by the first student.
    const { assignment, rubricFile, tests } = await readSettings(flags);
    flags.allowOperands(2);
    const zip = flags.operands[1];
    if (!zip?.endsWith(".zip")) {
      throw usageFailure("name the .zip file to write");
    }

    const args = [
      assignment,
      ...rubricFile ? ["--rubric=rubric.json"] : [],
      ...tests ? ["--tests=tests"] : [],
      ...PASSED_ON.filter((name) => flags.has(name))
        .map((name) => `--${name}=${flags.text(name)}`),
    ];
    const files = {
      arguments: args.join("\0") + "\0",
      ...rubricFile && { "rubric.json": rubricFile.text },
      ...Object.fromEntries(
        Object.entries(tests?.files ?? {})
          .map(([path, text]) => [`tests/${path}`, text]),
      ),
    };
    writeSigned(zip, pack(files));
    out.line(`Wrote ${showPath(zip)}`);
  },
});
