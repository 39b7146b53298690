/** Serves the review page until Ctrl-C. */
import { Flags } from "../../flags.ts";
import type { Terminal } from "../../terminal.ts";
import { run } from "../run.ts";
import { Desk } from "./desk.ts";
import { Site } from "./site.ts";

const HOST = "127.0.0.1";
const SIGNALS = ["SIGINT", "SIGTERM"] as const;

export async function serveReview(
  path: string,
  terminal: Terminal,
): Promise<void> {
  const desk = new Desk(path);
  // A mistake in the folder is better told here than in the browser.
  await desk.read();
  const site = new Site(desk);
  const stopping = new AbortController();
  const stop = (): void => stopping.abort();
  for (const signal of SIGNALS) Deno.addSignalListener(signal, stop);
  const server = Deno.serve(
    { hostname: HOST, port: 0, signal: stopping.signal, onListen: () => {} },
    (request) => site.answer(request),
  );
  terminal.out.line(`http://${HOST}:${server.addr.port}${site.root}`);
  terminal.out.flush();
  terminal.err.line("Open that address in a browser. Ctrl-C stops the page.");
  terminal.err.flush();
  await server.finished;
  for (const signal of SIGNALS) Deno.removeSignalListener(signal, stop);

  // The feedback files and the zip in the folder must not keep the old marks.
  if (!site.hasSaved) return;
  await run(
    new Flags([`--feedback=${path}`], { values: ["feedback"] }),
    terminal,
  );
}
