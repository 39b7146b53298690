/** Starts the review page's server, for its tests and the benchmark. */
import { TextLineStream } from "@std/streams/text-line-stream";

export interface Review extends AsyncDisposable {
  readonly address: string;
  /** As Ctrl-C does. Returns the exit code. */
  stop(): Promise<number>;
}

export async function startReview(folder: string): Promise<Review> {
  const server = new Deno.Command(Deno.execPath(), {
    args: [
      "run",
      "-A",
      `${import.meta.dirname}/../bin/grade.ts`,
      "review",
      folder,
    ],
    stdout: "piped",
    stderr: "null",
  }).spawn();
  const lines = server.stdout.pipeThrough(new TextDecoderStream())
    .pipeThrough(new TextLineStream()).values();
  const { value: address } = await lines.next();
  if (!address) throw new Error("the review page did not start");
  let stopped: Promise<number> | undefined;
  async function stop(): Promise<number> {
    server.kill("SIGINT");
    await Array.fromAsync(lines);
    return (await server.status).code;
  }
  return {
    address,
    stop: () => stopped ??= stop(),
    [Symbol.asyncDispose]: async () => void await (stopped ??= stop()),
  };
}
