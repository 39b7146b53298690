/** The screen on which a puzzle is set, by editing its board. */
import { answerText } from "../../puzzle/views/sentences.ts";
import { cached } from "../../text/collections.ts";
import type { GameDocument } from "../documents/document.ts";
import { DraftBar } from "../documents/draft_bar.ts";
import { openDraft } from "../documents/drafts.ts";
import { LISTS } from "../documents/library.ts";
import { share } from "../documents/share.ts";
import { TextHistory } from "../editor/text_history.ts";
import { JobRunner } from "../jobs/job_runner.ts";
import type { Context, Screen } from "../screen.ts";
import { button, fill, h, panel } from "../ui/dom.ts";
import { PAGE_LIMIT } from "./open_puzzle.ts";
import { BoxError, PUZZLE_DRAFTS, puzzleOfDraft } from "./puzzle_draft.ts";
import { SetterForm } from "./setter_form.ts";
import { puzzleFlaw } from "./solve_from_start.ts";

/** By the draft's id, for as long as the page is open. */
const histories = new Map<string, TextHistory>();

export function setterScreen(
  context: Context,
  wanted?: string,
): Screen {
  const [id, kept] = openDraft(context.store, PUZZLE_DRAFTS, wanted);
  const form = new SetterForm();
  const history = cached(
    histories,
    id,
    () => new TextHistory(JSON.stringify(kept)),
  );
  history.record(JSON.stringify(kept));
  const bar = new DraftBar(context, PUZZLE_DRAFTS, id, (draft) => {
    history.record(JSON.stringify(draft));
    form.write(draft);
    review();
  });
  const runner = new JobRunner(context.signal);
  const verdict = h("p.verdict", { role: "status" });
  const file = h("pre");
  const actions = [
    button("Share", () => share(puzzleOfDraft(form.read()))),
    button("Play", () => bar.play(), { class: "primary" }),
  ];

  /** The puzzle in the form, unless a box has a mistake, which is then marked. */
  function readPuzzle(): GameDocument | undefined {
    try {
      form.mark(undefined);
      return puzzleOfDraft(form.read());
    } catch (error) {
      if (!(error instanceof BoxError)) throw error;
      form.mark(error);
    }
  }

  async function review(): Promise<void> {
    const doc = readPuzzle();
    bar.retitle();
    runner.stop();
    for (const action of actions) action.disabled = !doc;
    fill(file, doc?.text);
    fill(verdict, !doc && "Mend the box that is marked.");
    if (!doc) return;
    const answer = await runner.run("Solving", "solveFromStart", doc.text);
    if (!answer) return;
    const flaw = puzzleFlaw(answer);
    if (flaw) form.warn(flaw);
    fill(
      verdict,
      flaw ? h("span.error", flaw) : answerText(answer, PAGE_LIMIT),
    );
  }

  function keep(): void {
    history.record(JSON.stringify(form.read()));
    bar.keep(form.read());
    review();
  }

  function step(way: "undo" | "redo"): void {
    if (history[way]() === undefined) {
      return context.notices.say(`There is nothing to ${way} here.`);
    }
    form.write(JSON.parse(history.text));
    keep();
  }

  form.element.addEventListener("input", keep);
  // The browser's own undo knows nothing of the boxes that ours has filled.
  addEventListener("keydown", (event) => {
    const isUndo = (event.ctrlKey || event.metaKey) &&
      event.key.toLowerCase() === "z";
    if (!isUndo) return;
    event.preventDefault();
    step(event.shiftKey ? "redo" : "undo");
  }, { signal: context.signal });
  form.write(kept);
  review();
  return {
    title: "Set a puzzle",
    tab: LISTS.puzzle,
    actions: [bar.element, button("Undo", () => step("undo")), actions],
    body: h(
      "div.table",
      form.element,
      h(
        "div.stack",
        panel("The solver says", runner.element, verdict),
        panel("Its file", file),
      ),
    ),
  };
}
