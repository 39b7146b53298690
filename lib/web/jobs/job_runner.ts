/** Runs one job at a time in a worker, and shows a way to stop it. */
import { thisPage } from "../documents/this_page.ts";
import { button, fill, h } from "../ui/dom.ts";
import type { JobMessage, JobRequest, Jobs } from "./jobs.ts";

/** A job that ends sooner is never shown, nor announced. */
const UNNOTICED_MS = 300;
const NO_WORKER = "The browser would not run this in the background. " +
  "Reload the page, in a tab of its own.";

let scriptUrl: string | undefined;

function startWorker(): Worker {
  scriptUrl ??= URL.createObjectURL(
    new Blob([thisPage().code], { type: "text/javascript" }),
  );
  return new Worker(scriptUrl);
}

export class JobRunner {
  readonly element = h("div.search", { role: "status" });
  readonly #signal: AbortSignal;
  /** It lives from job to job, until one is stopped. */
  #worker: Worker | undefined;
  #abandon: (() => void) | undefined;

  /** The worker ends with `signal`. */
  constructor(signal: AbortSignal) {
    this.#signal = signal;
    signal.addEventListener("abort", () => {
      this.stop();
      this.#worker?.terminate();
    });
  }

  /** Stops the job before it. Undefined if it is stopped in turn, or fails. */
  run<Name extends keyof Jobs>(
    label: string,
    name: Name,
    ...args: Parameters<Jobs[Name]>
  ): Promise<Awaited<ReturnType<Jobs[Name]>> | undefined> {
    this.stop();
    if (this.#signal.aborted) return Promise.resolve(undefined);
    const worker = this.#worker ??= startWorker();
    const text = h("span", `${label}…`);
    const stop = button("Stop", () => this.stop("Stopped."));
    const running = h("div.running", text, stop);
    const timer = setTimeout(() => fill(this.element, running), UNNOTICED_MS);

    return new Promise((resolve) => {
      const finish = (result?: unknown): void => {
        clearTimeout(timer);
        this.#abandon = undefined;
        worker.onmessage = worker.onerror = null;
        resolve(result as Awaited<ReturnType<Jobs[Name]>>);
      };
      this.#abandon = () => {
        worker.terminate();
        this.#worker = undefined;
        finish();
      };
      worker.onerror = () => this.stop(NO_WORKER);
      worker.onmessage = ({ data }: MessageEvent<JobMessage>) => {
        if ("progress" in data) fill(text, `${label}: ${data.progress}…`);
        else if ("failure" in data) this.stop(data.failure);
        else {
          finish(data.result);
          fill(this.element);
        }
      };
      worker.postMessage({ name, args } satisfies JobRequest);
    });
  }

  stop(remark?: string): void {
    this.#abandon?.();
    fill(this.element, remark);
  }
}
