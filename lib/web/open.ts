/** Opens what the player brings: a file, or a link to another copy of the page. */
import { isSave } from "../adventure/play/save.ts";
import { type GameDocument, OpenError } from "./documents/document.ts";
import { addToLibrary, shippedDocuments } from "./documents/library.ts";
import { findLink } from "./documents/link.ts";
import { type Content, documentOf } from "./documents/validate.ts";
import { offerToMend } from "./editor/world_draft.ts";
import { JobRunner } from "./jobs/job_runner.ts";
import { merge } from "./merge.ts";
import { isBackup, readBackup } from "./storage/backup.ts";
import type { App } from "./screen.ts";
import { closeDialog, showDialog } from "./ui/dialog.ts";
import { field, fill, form, h, VERBATIM } from "./ui/dom.ts";
import { fileButton, withFile } from "./ui/files.ts";

export function askToOpen(app: App): void {
  const refusal = h("p.flaw", { role: "alert" });
  const link = h("input", {
    ...VERBATIM,
    name: "link",
    required: true,
    input: () => fill(refusal),
  });

  async function follow(): Promise<void> {
    try {
      const address = await findLink(link.value, shippedDocuments().keys());
      closeDialog();
      app.go(address);
    } catch (error) {
      if (!(error instanceof OpenError)) throw error;
      fill(refusal, error.sentence);
    }
  }

  showDialog(
    "Open a world or a puzzle",
    h(
      "p",
      "A text file of up to 1 MiB, a page that Parlor made, or all your work, " +
        "as the trash's screen downloads it. " +
        "You can also drop one here.",
    ),
    fileButton("Choose a file", (file) => openFile(app, file)),
    form(
      "row joined",
      follow,
      field("Or paste a link", link),
      h("button", "Open link"),
    ),
    refusal,
  );
}

export function openFile(app: App, file: File): Promise<void> {
  async function open(content: Content): Promise<void> {
    if (isSave(content.text) && app.openSave(file.name, content.text)) return;
    if (isBackup(content.text)) return await openBackup(app, content.text);
    const doc = await documentOf(content);
    app.go(addToLibrary(app.store, doc));
    if (doc.kind === "world") await warnOfFlaw(app, doc);
  }

  closeDialog();
  return withFile(file, app.notices, open, (why) => offerToMend(app, why));
}

async function openBackup(app: App, text: string): Promise<void> {
  const file = readBackup(text);
  if (!file) throw new OpenError("it is damaged, or a newer Parlor made it");
  app.go("#/", await merge(app.store, file));
}

async function warnOfFlaw(app: App, doc: GameDocument): Promise<void> {
  const { hash } = location;
  const done = new AbortController();
  const flaw = await new JobRunner(done.signal).run(
    "Checking it",
    "flawOf",
    doc,
  );
  done.abort();
  if (flaw && hash === location.hash) app.notices.say(flaw);
}
