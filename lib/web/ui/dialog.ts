/** A box over the page, which Escape, Close or leaving the screen takes away. */
import { type Child, closeButton, h } from "./dom.ts";

export function showDialog(title: string, ...children: Child[]): HTMLElement {
  closeDialog();
  const dialog: HTMLDialogElement = h(
    "dialog",
    { "aria-label": title, close: () => dialog.remove() },
    h("h2", title),
    children,
    closeButton("Close", closeDialog),
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function closeDialog(): void {
  const dialog = document.querySelector("dialog");
  dialog?.close();
  dialog?.remove();
}
