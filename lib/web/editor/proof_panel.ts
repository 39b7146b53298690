/** The proof that a world can be won, with its walkthrough. */
import type { WorldSolution } from "../../adventure/check/walkthrough.ts";
import { count } from "../../text/english.ts";
import { fileStem } from "../documents/document.ts";
import { JobRunner } from "../jobs/job_runner.ts";
import { button, type Child, fill, h, panel, reveal } from "../ui/dom.ts";
import { download } from "../ui/files.ts";
import { problemList } from "./problem_list.ts";
import { worldOfDraft } from "./world_draft.ts";

const VERDICTS = {
  "solved": "It can be won",
  "unwinnable": "It cannot be won.",
  "gave-up": "The search gave up at its limit. It may or may not be winnable.",
};

export class ProofPanel {
  readonly element: HTMLElement;
  readonly #verdict = h("p.proof", { role: "status" });
  readonly #details = h("div.stack");
  readonly #runner: JobRunner;
  readonly #goTo: (line: number) => void;

  constructor(signal: AbortSignal, goTo: (line: number) => void) {
    this.#goTo = goTo;
    this.#runner = new JobRunner(signal);
    const { element: progress } = this.#runner;
    this.element = panel("Proof", this.#verdict, progress, this.#details);
    this.element.hidden = true;
  }

  /** A proof holds only for the text that it was made of. */
  forget(): void {
    this.#runner.stop();
    this.element.hidden = true;
    fill(this.#verdict);
    fill(this.#details);
  }

  async prove(text: string): Promise<void> {
    this.forget();
    this.element.hidden = false;
    reveal(this.element);
    const solution = await this.#runner.run("Proving", "solve", text);
    if (solution) this.#show(solution, text);
    reveal(this.element);
  }

  #show(solution: WorldSolution, text: string): void {
    const length = solution.kind === "solved" &&
      `, in ${count(solution.commands.length, "command")}.`;
    fill(this.#verdict, VERDICTS[solution.kind], length);
    fill(this.#details, this.#detailsOf(solution, text));
  }

  #detailsOf(solution: WorldSolution, text: string): Child {
    if (solution.kind === "gave-up") return undefined;
    if (solution.kind === "unwinnable") {
      return problemList(solution.problems, this.#goTo);
    }
    const { commands } = solution;
    const lines = commands.map((command) => `${command}\n`).join("");
    const save = async (): Promise<void> => {
      const stem = fileStem(await worldOfDraft(text));
      download(`${stem}.walkthrough.txt`, lines, "text/plain");
    };
    const steps = commands.map((command) => h("li", command));
    return [
      h("ol.walkthrough", { "aria-label": "Walkthrough", tabindex: 0 }, steps),
      button("Download walkthrough", save),
    ];
  }
}
