/** Runs the commands of one submission, in a temporary folder of its own. */
import type { Request, Run } from "../../../grading/checks/program.ts";
import type { SetupProblem } from "../../../grading/gradebook/marks.ts";
import { quote, shorten } from "../../../text/quote.ts";
import { Failure } from "../../failure.ts";
import { missingPythonModule, saysDiskIsFull } from "../build/tool_output.ts";
import type { Confinement } from "./confinement.ts";
import { LIMITS, MEBIBYTE } from "./limits.ts";
import { requireSpace, requireTools } from "./machine.ts";
import { isOpenFile, type Job, runJob } from "./process.ts";
import { remove, type Scratch } from "./scratch.ts";
import { shellWord } from "./shell_words.ts";

/** A build may take this many times the timeout, and at least these seconds. */
const BUILD_TIME = { timeouts: 12, seconds: 20 };
/** The shell's exit code for a program that it cannot find. */
const NOT_FOUND = 127;

export const MISSING_MODULE = "needs a missing module";

/** The limits for the grader's own jobs, which no flag changes. */
export const OWN_LIMITS: RunLimits = { seconds: 60, deadline: Infinity };

/** Ends the marking of one submission, which then gets a row that says why. */
export class SetupError extends Error {
  readonly problem: SetupProblem;

  constructor(cause: string, reason: string, log?: string) {
    super(cause);
    this.problem = { cause, reason, log };
  }
}

export interface RunLimits {
  /** How long a program may be silent. */
  readonly seconds: number;
  /** When all must have ended, as `performance.now()` gives the time. */
  readonly deadline: number;
}

/** How to start a program that has been built. */
export interface Executable {
  readonly command: string;
  /** AddressSanitizer reserves terabytes, so `ulimit` would stop it at once. */
  readonly isSanitized?: boolean;
}

export class Runner implements Disposable {
  readonly folder: string;
  /** The submission's copy, in which every command starts. */
  readonly copy: string;
  /** The TMPDIR of its commands. */
  readonly tmp: string;
  readonly confinement: Confinement;
  readonly limits: RunLimits;
  readonly #scratch: Scratch;
  /** A program may change this file, but cannot put a link in its place. */
  readonly #givenFile: string;

  constructor(
    scratch: Scratch,
    name: string,
    confinement: Confinement,
    limits: RunLimits,
  ) {
    this.folder = `${scratch.folder}/${name}`;
    this.copy = `${this.folder}/submission`;
    this.tmp = `${this.folder}/tmp`;
    this.confinement = confinement;
    this.limits = limits;
    this.#scratch = scratch;
    this.#givenFile = `${this.folder}/given.txt`;
    requireSpace(scratch.folder, LIMITS.freeSpace);
    Deno.mkdirSync(this.copy, { recursive: true });
    Deno.mkdirSync(this.tmp);
    Deno.writeTextFileSync(this.#givenFile, "");
  }

  [Symbol.dispose](): void {
    remove(this.folder);
  }

  /** Runs a command with our own rights. It must run nothing of the student's. */
  unconfined(command: string): Promise<Run> {
    return this.#runTool(command, false);
  }

  /** Runs a command that may run the student's code, or read their archive. */
  tool(command: string, isEnough?: Job["isEnough"]): Promise<Run> {
    const limited = `${ulimits(LIMITS.buildFile, LIMITS.memory)}\n${command}`;
    return this.#runTool(limited, true, isEnough);
  }

  /** Lets the user who runs the student's code write in the copy. */
  async handOver(): Promise<void> {
    const { user } = this.confinement;
    if (user === undefined) return;
    Deno.chmodSync(this.#scratch.folder, 0o711);
    const run = await this.unconfined(
      `chown -hR -- ${shellWord(user)} . ../tmp ../given.txt`,
    );
    if (succeeded(run)) return;
    const reason = shorten(run.output.trim(), 100);
    throw new Failure(`cannot run programs as ${quote(user)}: ${reason}`);
  }

  /** Runs the student's program once. */
  async run(program: Executable, request: Request): Promise<Run> {
    const memory = program.isSanitized ? undefined : LIMITS.memory;
    let command = `${ulimits(LIMITS.runFile, memory)}\n${program.command}`;
    if (request.file !== undefined) {
      Deno.writeTextFileSync(this.#givenFile, request.file);
      command += ` ${shellWord(this.#givenFile)}`;
    }
    let keptFileOpen: boolean | undefined;
    const moreLines = (output: string): readonly string[] => {
      const { takeFile } = request;
      if (keptFileOpen !== undefined || !takeFile?.when(output)) return [];
      keptFileOpen = isOpenFile(this.#givenFile, this.confinement.user);
      Deno.truncateSync(this.#givenFile);
      return takeFile.lines;
    };
    const job = { ...request, ...this.limits, command, moreLines };
    const run = { ...await this.#runJob(job, true), keptFileOpen };
    if (run.ending.kind !== "exit") return run;
    if (run.ending.code === NOT_FOUND) {
      this.requireTools(run.output, program.command);
    }
    const name = missingPythonModule(run.output);
    if (name === undefined) return run;
    const reason = `Python cannot find ${quote(name)}`;
    throw new SetupError(MISSING_MODULE, reason);
  }

  /** Stops the grader if a failure is the fault of this machine. */
  requireTools(log: string, given?: string): void {
    requireTools(log, given, this.confinement.toolchain.env);
  }

  async #runTool(
    command: string,
    isConfined: boolean,
    isEnough?: Job["isEnough"],
  ): Promise<Run> {
    const { seconds, deadline } = this.limits;
    const run = await this.#runJob({
      command: `exec </dev/null >&2\n${command}`,
      seconds: Math.max(BUILD_TIME.seconds, BUILD_TIME.timeouts * seconds),
      deadline,
      lines: [],
      watch: "stderr",
      isEnough,
    }, isConfined);
    if (!succeeded(run)) this.requireTools(run.output);
    // A compiler deletes the file that it could not finish, which frees space.
    if (saysDiskIsFull(run.output)) {
      requireSpace(this.#scratch.folder, LIMITS.buildFile);
    }
    return run;
  }

  async #runJob(job: Omit<Job, "env">, isConfined: boolean): Promise<Run> {
    const { confinement, folder, copy, tmp } = this;
    const command = `cd ${shellWord(copy)} || exit\n${job.command}`;
    const rules = [
      { path: folder, access: "read" } as const,
      ...[copy, tmp, this.#givenFile]
        .map((path) => ({ path, access: "write" } as const)),
    ];
    const ASAN_OPTIONS = `hard_rss_limit_mb=${LIMITS.memory}`;
    const run = await runJob({
      ...job,
      command: isConfined ? confinement.wrap(command, rules) : command,
      user: isConfined ? confinement.user : undefined,
      env: { ...confinement.environment(tmp), ASAN_OPTIONS },
    }, this.#scratch);
    requireSpace(this.#scratch.folder, LIMITS.freeSpace);
    return run;
  }
}

export function succeeded({ ending }: Run): boolean {
  return ending.kind === "exit" && ending.code === 0;
}

/** The shell counts a file in blocks of 512 bytes, and memory in kibibytes. */
function ulimits(fileMebibytes: number, memoryMebibytes?: number): string {
  const memory = memoryMebibytes ? `ulimit -d ${memoryMebibytes * 1024};` : "";
  const file = `ulimit -f ${fileMebibytes * MEBIBYTE / 512};`;
  // The system may have set lower limits already, and it refuses to raise them.
  return `{ ulimit -c 0; ${file} ${memory} } 2>/dev/null`;
}
