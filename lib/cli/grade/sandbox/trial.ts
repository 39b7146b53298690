/** Proves that programs start on this machine, and that they are confined. */
import { dirname } from "node:path";
import { quote, shorten, showPath } from "../../../text/quote.ts";
import { Failure, reasonOf } from "../../failure.ts";
import type { Confinement } from "./confinement.ts";
import { OWN_LIMITS, Runner } from "./runner.ts";
import type { Scratch } from "./scratch.ts";
import { shellWord } from "./shell_words.ts";
import { SANDBOX } from "./system_sandbox.ts";

const SECRET = "the marker's own";
/** Its argument is a file outside its folder. */
const PROBE = '#!/bin/sh\necho probe ran; cat "$1"; echo changed >>"$1"\n';

export async function trialRun(
  scratch: Scratch,
  confinement: Confinement,
): Promise<void> {
  try {
    new Deno.Command("/bin/sh", { args: ["-c", ""] }).outputSync();
  } catch (error) {
    throw new Failure(`cannot run /bin/sh; install it: ${reasonOf(error)}`);
  }
  const outside = `${scratch.folder}/outside`;
  Deno.writeTextFileSync(outside, SECRET, { mode: 0o600 });
  using runner = new Runner(scratch, "trial", confinement, OWN_LIMITS);
  Deno.writeTextFileSync(`${runner.copy}/probe`, PROBE, { mode: 0o755 });
  await runner.handOver();
  const { output } = await runner.run(
    { command: `echo shell ran; ./probe ${shellWord(outside)}` },
    { lines: [], watch: "screen" },
  );

  if (!output.includes("shell ran")) {
    throw cannotConfine(shorten(output.trim(), 120), confinement);
  }
  if (!output.includes("probe ran")) {
    throw new Failure(
      `cannot run programs in ${showPath(dirname(scratch.folder))}, which ` +
        "may be mounted noexec: set TMPDIR to another folder",
    );
  }
  const escaped = output.includes(SECRET) ||
    Deno.readTextFileSync(outside) !== SECRET;
  if (escaped && !confinement.isNone) {
    const reason = "a trial program reached a file outside its folder";
    throw cannotConfine(reason, confinement);
  }
}

function cannotConfine(reason: string, { user }: Confinement): Failure {
  const remedy = user === undefined
    ? SANDBOX.remedy
    : `give --user someone with fewer rights than ${
      quote(user)
    }, such as nobody`;
  return new Failure(
    `cannot confine students' code (${reason}): ${remedy}. ` +
      "To mark only your own code, pass --unconfined",
  );
}
