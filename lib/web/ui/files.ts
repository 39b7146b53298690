/** Files in and out of the browser. */
import { MAX_BYTES, textOf } from "../works/work.ts";
import { button, h } from "./dom.ts";

export function download(name: string, text: string, type: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  h("a", { href, download: name }).click();
  // The browser reads the blob at some later moment, and doesn't say when.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Reads only enough of a large file to refuse it. */
export async function readFile(file: File): Promise<string> {
  const start = await file.slice(0, MAX_BYTES + 1).arrayBuffer();
  return textOf(new Uint8Array(start));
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
  return h(
    "span",
    { class: "file" },
    button(label, () => input.click()),
    input,
  );
}
