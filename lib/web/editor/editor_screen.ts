/** The screen on which a world is written, beside its map and its problems. */
import { isSave } from "../../adventure/play/save.ts";
import { type GameDocument, OpenError } from "../documents/document.ts";
import { DraftBar } from "../documents/draft_bar.ts";
import { draftsOf, edit, openDraft } from "../documents/drafts.ts";
import { downloadText, share } from "../documents/share.ts";
import { type Content, IS_A_SAVE, kindOf } from "../documents/validate.ts";
import type { Context, Screen } from "../screen.ts";
import { isBackup } from "../storage/backup.ts";
import { button, h } from "../ui/dom.ts";
import { fileButton, withFile } from "../ui/files.ts";
import { crib } from "./crib.ts";
import { showHistory } from "./history_dialog.ts";
import { Passages } from "./passages.ts";
import { ProofPanel } from "./proof_panel.ts";
import { ReviewPanels } from "./review_panels.ts";
import { SourceView } from "./source_view.ts";
import { WORLD_DRAFTS, worldOfDraft } from "./world_draft.ts";

/** A review waits for this long a pause in the typing. */
const PAUSE_MS = 300;

/** It opens at `line`, or else where the author last was. */
export function editorScreen(
  context: Context,
  wanted?: string,
  line?: number,
): Screen {
  const { store, signal, notices } = context;
  const [id, kept] = openDraft(store, WORLD_DRAFTS, wanted);
  const source = new SourceView(id, kept, keepEdit, sayNothingToUndo);
  const bar = new DraftBar(context, WORLD_DRAFTS, id, (text) => {
    source.setText(text);
    reviewSoon();
  });
  const world = (): GameDocument => worldOfDraft(source.text);
  const panels = new ReviewPanels(source, signal);
  const proof = new ProofPanel(signal, (at) => panels.goTo(at));
  const passages = new Passages(store, id);
  const openHistory = (): void => showHistory(context, passages, goBackTo);
  const historyOffer = { label: "Show the History", act: openHistory };
  let timer: ReturnType<typeof setTimeout> | undefined;

  function keepEdit(): void {
    // It is compared with what is stored, which another tab may have written.
    const before = draftsOf(store, WORLD_DRAFTS).entry(id)?.data ?? kept;
    bar.keep(source.text);
    passages.note(before, source.text, source.carets);
    reviewSoon();
  }

  function goBackTo(text: string): void {
    source.setText(text);
    keepEdit();
  }

  function sayNothingToUndo(): void {
    notices.say("There is nothing to undo here.", historyOffer);
  }

  function reviewSoon(): void {
    panels.markOutdated();
    proof.forget();
    clearTimeout(timer);
    timer = setTimeout(() => {
      bar.retitle();
      panels.review();
    }, PAUSE_MS);
  }

  async function editFile({ text }: Content): Promise<void> {
    if (isSave(text)) throw new OpenError(IS_A_SAVE);
    if (isBackup(text)) throw new OpenError("it is all your work. Use Open");
    if (await kindOf(text) === "puzzle") {
      throw new OpenError("it is a puzzle. Use Open, and then Edit a copy");
    }
    edit(context, WORLD_DRAFTS, text);
  }

  signal.addEventListener("abort", () => source.keepPlace());
  panels.review();
  // No button stands below a panel, where a review would move it as it arrives.
  const tools = h(
    "div.row.tools",
    button("Prove it can be won", () => proof.prove(source.text)),
    button("Undo", () => source.undo()),
    button("Redo", () => source.redo()),
    button("History", openHistory),
    fileButton("Edit a file", (file) => withFile(file, notices, editFile)),
    button("Download text", () => downloadText(world())),
  );
  return {
    title: "Write a world",
    tab: WORLD_DRAFTS.address,
    onShown: () => line ? panels.goTo(line) : source.returnToPlace(),
    actions: [
      bar.element,
      button("Share", () => share(world())),
      button("Play", () => bar.play(), { class: "primary" }),
    ],
    body: h(
      "div.editor",
      h("div.stack", source.element, panels.caption, tools),
      h("div.stack", proof.element, panels.elements, crib()),
    ),
  };
}
