/** Proves that programs build and start on this machine, and that they are confined. */
import { dirname, resolve } from "node:path";
import { describeEnding } from "../../../grading/checks/program.ts";
import { cached } from "../../../text/collections.ts";
import { quote, shorten, showPath } from "../../../text/quote.ts";
import { Failure } from "../../failure.ts";
import { firstError } from "../build/tool_output.ts";
import type { Confinement } from "./confinement.ts";
import { OWN_LIMITS, Runner, succeeded } from "./runner.ts";
import type { Scratch } from "./scratch.ts";
import { shellWord } from "./shell_words.ts";
import { SANDBOX } from "./system_sandbox.ts";

const SECRET = "the marker's own";
/** Its argument is a file outside its folder. */
const PROBE = '#!/bin/sh\necho probe ran; cat "$1"; echo changed >>"$1"\n';
/** It is both C and C++. */
const PROGRAM = '#include <stdio.h>\nint main(void) { puts("program ran"); }\n';
const NO_INPUT = { lines: [], watch: "screen" } as const;

/** Each trial throws a failure of the whole grader, and is made only once. */
export class Trial {
  readonly #scratch: Scratch;
  readonly #confinement: Confinement;
  readonly #compilers = new Map<string, Promise<void>>();

  constructor(scratch: Scratch, confinement: Confinement) {
    this.#scratch = scratch;
    this.#confinement = confinement;
  }

  async sandbox(): Promise<void> {
    const [{ folder }, confinement] = [this.#scratch, this.#confinement];
    const outside = `${folder}/outside`;
    Deno.writeTextFileSync(outside, SECRET, { mode: 0o600 });
    using runner = await this.#runnerWith("probe", PROBE);
    const command = `echo shell ran; ./probe ${shellWord(outside)}`;
    const { output } = await runner.run({ command }, NO_INPUT);

    if (!output.includes("shell ran")) {
      throw cannotConfine(shorten(output.trim(), 120), confinement);
    }
    if (!output.includes("probe ran")) {
      throw new Failure(
        `cannot run programs in ${showPath(dirname(folder))}, which ` +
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

  /** For --user, where only their permissions hide these folders. */
  async cannotRead(folders: readonly string[]): Promise<void> {
    using runner = await this.#runnerWith("nothing", "");
    for (const folder of folders) {
      const command = `cd ${shellWord(resolve(folder))}`;
      if (!succeeded(await runner.run({ command }, NO_INPUT))) continue;
      throw new Failure(
        `students' code could read ${
          showPath(folder)
        }: close it with chmod go=`,
      );
    }
  }

  /** `command` is a C or C++ compiler, with any flags. */
  compiler(command: string): Promise<void> {
    return cached(
      this.#compilers,
      command,
      () =>
        this.#compile(command).catch((error) => {
          // The disk may have been full for only a moment.
          this.#compilers.delete(command);
          throw error;
        }),
    );
  }

  async #compile(command: string): Promise<void> {
    const [name] = command.split(" ");
    const file = name.endsWith("++") ? "trial.cpp" : "trial.c";
    using runner = await this.#runnerWith(file, PROGRAM);
    const build = await runner.tool(`${command} ${file} -o trial`);
    const program = { command: "exec ./trial", isSanitized: true };
    const run = succeeded(build) ? await runner.run(program, NO_INPUT) : build;
    if (succeeded(run) && run.output.includes("program ran")) return;
    const reason = firstError(run.output).line ?? describeEnding(run.ending);
    throw new Failure(
      `${name} cannot build a small program that runs (${reason}): mend or ` +
        "install it, or --expose any folder that it needs",
    );
  }

  async #runnerWith(name: string, text: string): Promise<Runner> {
    const folder = `trial-${crypto.randomUUID()}`;
    const runner = new Runner(
      this.#scratch,
      folder,
      this.#confinement,
      OWN_LIMITS,
    );
    Deno.writeTextFileSync(`${runner.copy}/${name}`, text, { mode: 0o755 });
    await runner.handOver();
    return runner;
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
