/** Opens what the player brings: a file, or a link to another copy of the page. */
import { quote } from "../text/quote.ts";
import type { Context } from "./screen.ts";
import { closeDialog, showDialog } from "./ui/dialog.ts";
import { field, h, VERBATIM } from "./ui/dom.ts";
import { fileButton, readFile } from "./ui/files.ts";
import { workOfFile } from "./works/admit.ts";
import { shelve } from "./works/shelf.ts";
import { Refusal } from "./works/work.ts";

type Opener = Pick<Context, "store" | "notices">;

export function askToOpen(opener: Opener): void {
  const link = h("input", { ...VERBATIM, name: "link", required: true });
  function follow(event: Event): void {
    event.preventDefault();
    closeDialog();
    // Mail breaks a long link into lines.
    const [, carried = ""] = link.value.replace(/\s/g, "").split("#/link/");
    location.hash = `#/link/${carried}`;
  }
  showDialog(
    "Open a world or a puzzle",
    h(
      "p",
      {},
      "A text file of up to 1 MiB. You can also drop one on the page.",
    ),
    fileButton("Choose a file", (file) => openFile(opener, file)),
    h(
      "form",
      { class: "row joined", submit: follow },
      field("Or paste a link", link),
      h("button", {}, "Open link"),
    ),
  );
}

export async function openFile(
  { store, notices }: Opener,
  file: File,
): Promise<void> {
  closeDialog();
  try {
    const work = await workOfFile(file.name, await readFile(file));
    location.hash = shelve(store, work);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    notices.say(`${quote(file.name)} can't be opened. ${error.sentence}`);
  }
}
