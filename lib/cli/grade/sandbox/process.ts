/**
 * Runs a shell command within limits, with a terminal as its stdin: on a pipe,
 * a flex scanner waits for a full buffer. Deno can't make one; `script` can.
 */
import { LimitedBytesTransformStream } from "@std/streams/limited-bytes-transform-stream";
import { constants } from "node:os";
import type { Ending, Request, Run } from "../../../grading/checks/program.ts";
import { OutOfTime } from "../../../grading/checks/time_limit.ts";
import { shorten } from "../../../text/quote.ts";
import { encode } from "../../../text/utf8.ts";
import { Failure } from "../../failure.ts";
import { LIMITS, MEBIBYTE } from "./limits.ts";
import { requireTools } from "./machine.ts";
import { kill, type Scratch } from "./scratch.ts";

/** How long a process that has left its group may hold the output open. */
const GRACE_MS = 1000;
const INSPECT_EVERY_MS = 25;
/** Ctrl-D. Closing the pipe instead would make `script` sleep. */
const END_OF_INPUT = "\x04";

const SCRIPT = Deno.build.os === "linux"
  ? 'exec script -qec "$0" /dev/null'
  : 'exec script -q /dev/null sh -c "$0"';
/**
 * The first line of stdout is the id of the command's process group. It is printed
 * before any sandbox starts, since inside one it would be another number. The shell
 * waits for the command, because Apple's `script` reports a signal as if it were
 * an exit code. The shell's own words about a crash are thrown away.
 */
const START = `echo $$; exec 3>&2 2>/dev/null
(exec 2>&3 3>&-; eval "$PARLOR_COMMAND"); exit $?`;
const SHELL_ARGS = {
  batch: ['echo $$; eval "$PARLOR_COMMAND"'],
  screen: [SCRIPT, `stty -echo || exit; ${START}`],
  // With a terminal as stdout too, Python would move its prompt to stderr.
  stderr: [
    `${SCRIPT} 3>&1 4>&2 >/dev/null`,
    `exec >&3 2>&4 3>&- 4>&-; ${START}`,
  ],
};
/** The user is given the pipes too, so that a program can open /dev/stderr. */
const AS_USER = `chown -- "$0" /dev/fd/1 /dev/fd/2 &&
exec setpriv --reuid="$0" --regid="$(id -g -- "$0")" --clear-groups /bin/sh "$@"`;
const IS_OPEN = Deno.build.os === "linux"
  ? 'ls -l /proc/[0-9]*/fd | grep -qF -- "$0"'
  : 'lsof -t -- "$0"';

export interface Job extends Omit<Request, "file" | "takeFile"> {
  readonly command: string;
  /** The whole environment. */
  readonly env: Readonly<Record<string, string>>;
  /** Who runs it, if we do not. */
  readonly user?: string;
  /** How long it may be silent. */
  readonly seconds: number;
  /** When it is stopped in any case, as `performance.now()` gives the time. */
  readonly deadline: number;
  /** What else to type, now that the output has come this far. */
  moreLines?(output: string): readonly string[];
  /** It is called often, with the command's process id, and throws to stop it. */
  inspect?(leader: number): void;
}

/** A job that the grader stops with an error has no ending that can be judged. */
type Stop = Ending | { readonly kind: "error"; readonly error: unknown };

/** Throws `OutOfTime` if the job reaches its deadline. */
export async function runJob(job: Job, scratch: Scratch): Promise<Run> {
  const child = start(job, scratch);
  const stdin = child.stdin.getWriter();
  const { promise: ended, resolve: end } = Promise.withResolvers<Stop>();
  const type = (lines: readonly string[], last = ""): void => {
    const input = lines.map((line) => line + "\n").join("") + last;
    // A program may well end without reading it all.
    if (input) stdin.write(encode(input)).catch(() => {});
  };
  const timer = new JobTimer(job, end);
  let isGone = false;
  scratch.track(child.pid);
  const gone = child.status.then(({ code }) => {
    isGone = true;
    scratch.forget(child.pid);
    stdin.abort().catch(() => {});
    end(endingOf(code));
  });

  let group: number | undefined;
  const texts = { stdout: "", stderr: "" };
  const [watched, aside] = job.watch === "screen"
    ? ["stdout", "stderr"] as const
    : ["stderr", "stdout"] as const;
  const stopReading = new AbortController();
  const read = (name: keyof typeof texts): Promise<void> =>
    readBounded(child[name], stopReading.signal, (text) => {
      texts[name] += text;
      timer.noteOutput();
      if (group === undefined && /^\d+\r?\n/.test(texts.stdout)) {
        group = -parseInt(texts.stdout);
        scratch.track(group);
        texts.stdout = texts.stdout.slice(texts.stdout.indexOf("\n") + 1);
        type(job.lines, job.keepOpen ? "" : END_OF_INPUT);
      }
      if (name !== watched) return;
      type(job.moreLines?.(texts[name]) ?? []);
      if (job.isEnough?.(texts[name])) end({ kind: "enough" });
    }).catch(() => end({ kind: "flood", mebibytes: LIMITS.output }));
  const reading = Promise.all([read("stdout"), read("stderr")]);

  const inspector = setInterval(() => {
    try {
      if (group) job.inspect?.(-group);
    } catch (error) {
      end({ kind: "error", error });
    }
  }, INSPECT_EVERY_MS);

  const ending = await ended;
  timer.stop();
  clearInterval(inspector);
  if (group) kill(group);
  const grace = setTimeout(() => {
    stopReading.abort();
    if (!isGone) kill(child.pid);
  }, GRACE_MS);
  // `script` takes longer to end than a check takes, so we wait only if we must.
  const finished = Promise.all([gone, reading]).then(() => {
    clearTimeout(grace);
    if (!group) return;
    // The group's id may have been read only after the command ended.
    if (ending.kind === "exit") kill(group);
    scratch.forget(group);
  });
  if (ending.kind !== "enough" || job.isPrivate) await finished;
  if (ending.kind === "error") throw ending.error;
  if (!group && ending.kind === "exit") {
    const words = (texts.stdout + texts.stderr).trim();
    requireTools(words);
    throw new Failure(
      "cannot start a program with util-linux's or macOS's script: " +
        shorten(words, 100),
    );
  }
  return { output: texts[watched], aside: texts[aside], ending };
}

/** Ends a job that is silent for too long, or that reaches its deadline. */
class JobTimer {
  readonly #job: Job;
  readonly #end: (stop: Stop) => void;
  readonly #started = performance.now();
  #lastOutput = this.#started;
  #timeout: ReturnType<typeof setTimeout> | undefined;

  constructor(job: Job, end: (stop: Stop) => void) {
    this.#job = job;
    this.#end = end;
    this.#check();
  }

  noteOutput(): void {
    this.#lastOutput = performance.now();
  }

  stop(): void {
    clearTimeout(this.#timeout);
  }

  #check(): void {
    const { seconds, lines, deadline } = this.#job;
    // An endless loop that prints is never silent, so each line has a limit too.
    const hangsAt = Math.min(
      this.#lastOutput + seconds * 1000,
      this.#started + seconds * 1000 * (lines.length + 1),
    );
    const now = performance.now();
    if (now >= hangsAt) return this.#end({ kind: "hang", seconds });
    if (now >= deadline) {
      return this.#end({ kind: "error", error: new OutOfTime() });
    }
    const wait = Math.min(hangsAt, deadline) - now;
    this.#timeout = setTimeout(() => this.#check(), wait);
  }
}

/** Whether any process of ours, or of this user's, has the file open. */
export function isOpenFile(path: string, user: string | undefined): boolean {
  const args = shellArgs([IS_OPEN, path], user);
  return new Deno.Command("/bin/sh", { args, cwd: "/" }).outputSync().success;
}

function shellArgs(args: string[], user: string | undefined): string[] {
  return [...user ? ["-c", AS_USER, user] : [], "-c", ...args];
}

function start(job: Job, scratch: Scratch): Deno.ChildProcess {
  return new Deno.Command("/bin/sh", {
    args: shellArgs(SHELL_ARGS[job.batch ? "batch" : job.watch], job.user),
    // Without `script`, this is what gives it a process group of its own.
    detached: job.batch !== undefined,
    // In a student's folder, their files could pass for a library or a program.
    cwd: "/",
    clearEnv: true,
    env: {
      ...job.env,
      ...scratch.env,
      PARLOR_COMMAND: job.command,
      SHELL: "/bin/sh",
      // Without one, a program that calls `clear` gets a complaint on stderr.
      TERM: "xterm",
    },
    stdin: "piped",
    stdout: "piped",
    stderr: "piped",
  }).spawn();
}

/** Rejects once the stream is over the limit, or the signal is given. */
function readBounded(
  stream: ReadableStream<Uint8Array<ArrayBuffer>>,
  signal: AbortSignal,
  take: (text: string) => void,
): Promise<void> {
  const decoder = new TextDecoder();
  const limit = LIMITS.output * MEBIBYTE;
  const write = (bytes: Uint8Array): void =>
    take(decoder.decode(bytes, { stream: true }));
  return stream
    .pipeThrough(new LimitedBytesTransformStream(limit, { error: true }))
    .pipeTo(new WritableStream({ write }), { signal });
}

/** A shell reports death by a signal as 128 and the signal's number. */
function endingOf(code: number): Ending {
  const [signal] = Object.entries(constants.signals)
    .find(([, number]) => 128 + number === code) ?? [];
  return signal ? { kind: "crash", signal } : { kind: "exit", code };
}
