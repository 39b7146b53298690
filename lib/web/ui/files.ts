/** Files in and out of the browser. */
import { quote } from "../../text/quote.ts";
import { OpenError } from "../documents/document.ts";
import {
  type Content,
  contentOf,
  MAX_FILE_BYTES,
} from "../documents/validate.ts";
import { button, h } from "./dom.ts";
import type { Notices, Offer } from "./notices.ts";

export function download(name: string, text: string, type: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  h("a", { href, download: name }).click();
  // The browser reads the blob at some later moment, and doesn't say when.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Hands `use` a file's content. A refusal, by it or before it, becomes a notice. */
export async function withFile(
  file: File,
  notices: Notices,
  use: (content: Content) => unknown,
  offer?: (refusal: OpenError) => Offer | undefined,
): Promise<void> {
  try {
    // One byte over the limit is enough to refuse it.
    const start = await file.slice(0, MAX_FILE_BYTES + 1).arrayBuffer()
      .catch(() => Promise.reject(new OpenError("it can't be read")));
    await use(contentOf(file.name, new Uint8Array(start)));
  } catch (error) {
    const refusal = OpenError.from(error);
    const message = `${quote(file.name)} can't be opened. ${refusal.sentence}`;
    notices.say(message, offer?.(refusal));
  }
}

/** Calls `open` for a file that is dropped anywhere on the page. */
export function onFileDrop(open: (file: File) => unknown): void {
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    const [file] = event.dataTransfer?.files ?? [];
    if (!file) return;
    event.preventDefault();
    open(file);
  });
}

/** A button that asks for a file. */
export function fileButton(
  label: string,
  open: (file: File) => unknown,
): HTMLElement {
  const input = h("input", {
    type: "file",
    hidden: true,
    change(): void {
      const [file] = input.files ?? [];
      // Otherwise choosing the same file again would be no change.
      input.value = "";
      if (file) open(file);
    },
  });
  return h("span.file", button(label, () => input.click()), input);
}
