/** Runs the commands of one submission, in a temporary folder of its own. */
import type { Request, Run } from "../../../grading/checks/program.ts";
import { quote, shorten } from "../../../text/quote.ts";
import { Failure } from "../../failure.ts";
import { saysDiskIsFull } from "../build/tool_output.ts";
import type { Confinement } from "./confinement.ts";
import { LIMITS, MEBIBYTE, MOST_PROCESSES } from "./limits.ts";
import { requireTools } from "./machine.ts";
import { isOpenFile, type Job, runJob } from "./process.ts";
import { remove, type Scratch } from "./scratch.ts";
import { shellWord } from "./shell_words.ts";
import { Snapshot } from "./snapshot.ts";
import type { Rule } from "./system_sandbox.ts";
import { collectFile, placeFiles } from "./test_files.ts";
import { Watchdog } from "./watchdog.ts";

/** A build may take this many times the timeout, and at least these seconds. */
const BUILD_TIME = { timeouts: 12, seconds: 20 };
/** The shell's exit code for a program that it cannot find. */
const NOT_FOUND = 127;

/** Apple's shell counts a file in blocks of this many bytes, and others in half. */
const BLOCK = Deno.build.os === "darwin" ? 1024 : 512;

/** The limits for the grader's own jobs, which no flag changes. */
export const OWN_LIMITS: RunLimits = { seconds: 60, deadline: Infinity };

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
  /** Whether any command has been silent for too long. */
  hasHung = false;
  readonly #scratch: Scratch;
  #watchdog?: Watchdog;
  #snapshot?: Snapshot;
  /** A program may change this file, but cannot put a link in its place. */
  readonly #givenFile: string;
  readonly #inputFile: string;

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
    this.#inputFile = `${this.folder}/input.txt`;
    scratch.requireSpace();
    Deno.mkdirSync(this.copy, { recursive: true });
    Deno.mkdirSync(this.tmp);
    Deno.writeTextFileSync(this.#givenFile, "");
  }

  [Symbol.dispose](): void {
    remove(this.folder);
  }

  /** From now on, its commands may start and write only so much. */
  async startWatchdog(): Promise<void> {
    this.#watchdog = await Watchdog.start(this.folder);
  }

  /** Runs a command with our own rights. It must run nothing of the student's. */
  unconfined(command: string): Promise<Run> {
    return this.#runTool(command);
  }

  /** Runs a command that may run the student's code, or read their archive. */
  tool(command: string, isEnough?: Job["isEnough"]): Promise<Run> {
    const limits = this.#ulimits(LIMITS.buildFile, LIMITS.memory);
    const rules: Rule[] = [{ path: this.folder, access: "read" }];
    return this.#runTool(`${limits}\n${command}`, rules, isEnough);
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
    if (!request.isPrivate) return this.#run(program, request);
    const { copy, tmp, folder } = this;
    this.#snapshot ??= new Snapshot([copy, tmp], `${folder}/snapshot`);
    const { batch } = request;
    if (batch) {
      placeFiles(copy, batch);
      Deno.writeTextFileSync(this.#inputFile, batch.input);
      Deno.chmodSync(this.#inputFile, 0o644);
    }
    const run = await this.#run(program, request);
    const collected = batch && collectFile(copy, batch);
    this.#snapshot.restore();
    if (batch) Deno.removeSync(this.#inputFile);
    else Deno.truncateSync(this.#givenFile);
    return { ...run, collected };
  }

  async #run(program: Executable, request: Request): Promise<Run> {
    const { batch, file } = request;
    const memory = program.isSanitized ? undefined : LIMITS.memory;
    const args = file === undefined ? batch?.args ?? [] : [this.#givenFile];
    const command = `${this.#ulimits(LIMITS.runFile, memory)}\n` +
      [program.command, ...args.map(shellWord)].join(" ");
    if (file !== undefined) Deno.writeTextFileSync(this.#givenFile, file);
    const rules: Rule[] = file === undefined
      ? []
      : [{ path: this.#givenFile, access: "write" }];
    let keptFileOpen: boolean | undefined;
    const moreLines = (output: string): readonly string[] => {
      const { takeFile } = request;
      if (keptFileOpen !== undefined || !takeFile?.when(output)) return [];
      keptFileOpen = isOpenFile(this.#givenFile, this.confinement.user);
      Deno.truncateSync(this.#givenFile);
      return takeFile.lines;
    };
    const job = { ...request, ...this.limits, command, moreLines };
    const run = { ...await this.#runJob(job, rules), keptFileOpen };
    if (run.ending.kind === "exit" && run.ending.code === NOT_FOUND) {
      this.requireTools(run.output, program.command);
    }
    return run;
  }

  /** Stops the grader if a failure is the fault of this machine. */
  requireTools(log: string, given?: string): void {
    requireTools(log, given, this.confinement.toolchain.env);
  }

  async #runTool(
    command: string,
    rules?: readonly Rule[],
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
    }, rules);
    if (!succeeded(run)) this.requireTools(run.output);
    // A compiler deletes the file that it could not finish, which frees space.
    if (saysDiskIsFull(run.output)) {
      this.#scratch.requireSpace(LIMITS.buildFile);
    }
    return run;
  }

  /** With `rules`, it is confined, and may reach what they name and its folders. */
  async #runJob(job: Omit<Job, "env">, rules?: readonly Rule[]): Promise<Run> {
    const { confinement, copy, tmp } = this;
    const command = `cd ${shellWord(copy)} || exit\n${job.command}`;
    const own = [copy, tmp].map((path): Rule => ({ path, access: "write" }));
    const inspect = (leader?: number): void => {
      this.#scratch.requireSpace();
      this.#watchdog?.check(leader);
    };
    const ASAN_OPTIONS = `hard_rss_limit_mb=${LIMITS.memory}`;
    // This is opened outside the sandbox, which then needs no mount for it.
    const input = job.batch ? `exec <${shellWord(this.#inputFile)}\n` : "";
    const run = await runJob({
      ...job,
      command: input +
        (rules ? confinement.wrap(command, [...rules, ...own]) : command),
      user: rules && confinement.user,
      env: { ...confinement.environment(tmp), ASAN_OPTIONS },
      inspect,
    }, this.#scratch);
    inspect();
    if (run.ending.kind === "hang") this.hasHung = true;
    return run;
  }

  #ulimits(fileMebibytes: number, memoryMebibytes?: number): string {
    const limits = ["-c 0", `-f ${fileMebibytes * MEBIBYTE / BLOCK}`];
    if (memoryMebibytes) limits.push(`-d ${memoryMebibytes * 1024}`);
    // This holds a fork loop until the watchdog comes. It counts threads too, so it
    // is higher. Bash calls it -u, and dash calls it -p.
    const most = 4 * MOST_PROCESSES;
    if (this.confinement.countsOwnProcesses) {
      limits.push(`-u ${most} || ulimit -p ${most}`);
    }
    // The system may have set lower limits already, and it refuses to raise them.
    return `{ ${
      limits.map((limit) => `ulimit ${limit};`).join(" ")
    } } 2>/dev/null`;
  }
}

export function succeeded({ ending }: Run): boolean {
  return ending.kind === "exit" && ending.code === 0;
}
