/**
 * Runs a shell command within limits, with a terminal as its stdin: on a pipe,
 * a flex scanner waits for a full buffer. Deno can't make one; `script` can.
 */
import { LimitedBytesTransformStream } from "@std/streams/limited-bytes-transform-stream";
import { constants } from "node:os";
import type { Ending, Request, Run } from "../../grading/checks/program.ts";
import { encode } from "../../text/output.ts";
import { shorten } from "../../text/quote.ts";
import { Failure } from "../failure.ts";
import { kill, type Workspace } from "./workspace.ts";

const MOST_MEBIBYTES = 1;
/** How long a process that has left its group may hold the output open. */
const GRACE_MS = 1000;
/** Ctrl-D. Closing the pipe instead would make `script` sleep. */
const END_OF_INPUT = "\x04";

const SCRIPT = Deno.build.os === "linux"
  ? 'exec script -qec "$0" /dev/null'
  : 'exec script -q /dev/null sh -c "$0"';
/** The first line of stdout is the id of the command's process group. */
const START = 'echo $$; ulimit -c 0; eval "$PARLOR_COMMAND"';
const SHELL_ARGS = {
  screen: [SCRIPT, `stty -echo; ${START}`],
  // With a terminal as stdout too, Python would move its prompt to stderr.
  stderr: [
    `${SCRIPT} 3>&1 4>&2 >/dev/null`,
    `exec >&3 2>&4 3>&- 4>&-; ${START}`,
  ],
};

export interface Job extends Omit<Request, "file"> {
  readonly command: string;
  readonly cwd: string;
  /** Where it keeps its temporary files. */
  readonly scratch: string;
  readonly seconds: number;
}

/** A word for the shell, which stays as it is. */
export function shellWord(text: string): string {
  return `'${text.replaceAll("'", "'\\''")}'`;
}

export async function runJob(job: Job, workspace: Workspace): Promise<Run> {
  const child = start(job, workspace);
  const stdin = child.stdin.getWriter();
  const { promise: ended, resolve: end } = Promise.withResolvers<Ending>();
  const timer = setTimeout(
    () => end({ kind: "hang", seconds: job.seconds }),
    job.seconds * 1000,
  );
  workspace.running.add(child.pid);
  const gone = child.status.then(({ code }) => {
    workspace.running.delete(child.pid);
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
      if (group === undefined && texts.stdout.includes("\n")) {
        group = -parseInt(texts.stdout);
        workspace.running.add(group);
        texts.stdout = texts.stdout.slice(texts.stdout.indexOf("\n") + 1);
        const input = job.lines.map((line) => line + "\n").join("");
        // A program may well end without reading it all.
        stdin.write(encode(job.keepOpen ? input : input + END_OF_INPUT))
          .catch(() => {});
      }
      if (name === watched && job.isEnough?.(texts[name])) {
        end({ kind: "enough" });
      }
    }).catch(() => end({ kind: "flood", mebibytes: MOST_MEBIBYTES }));
  const reading = Promise.all([read("stdout"), read("stderr")]);

  const ending = await ended;
  clearTimeout(timer);
  if (group) kill(group);
  const grace = setTimeout(() => {
    stopReading.abort();
    if (workspace.running.has(child.pid)) kill(child.pid);
  }, GRACE_MS);
  // `script` lingers for some milliseconds, which is longer than a check takes.
  const finished = Promise.all([gone, reading]).then(() => {
    clearTimeout(grace);
    // The id may have come only now.
    if (group && workspace.running.delete(group) && ending.kind === "exit") {
      kill(group);
    }
  });
  if (ending.kind !== "enough") await finished;
  if (!group && ending.kind === "exit") {
    const reason = shorten(texts.stderr.trim(), 100);
    throw new Failure(
      `cannot make a terminal with the script program: ${reason}`,
    );
  }
  return { output: texts[watched], aside: texts[aside], ending };
}

function start(job: Job, workspace: Workspace): Deno.ChildProcess {
  return new Deno.Command("/bin/sh", {
    args: ["-c", ...SHELL_ARGS[job.watch]],
    cwd: job.cwd,
    env: {
      ...workspace.env,
      PARLOR_COMMAND: job.command,
      SHELL: "/bin/sh",
      // Without one, a program that calls `clear` gets a complaint on stderr.
      TERM: "xterm",
      TMPDIR: job.scratch,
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
  const limit = MOST_MEBIBYTES * 1024 * 1024;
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
