/** What a screen is given, and what it gives back. */
import type { Store } from "./storage/store.ts";
import type { Notices } from "./ui/notices.ts";

export interface Context {
  readonly store: Store;
  readonly notices: Notices;
  /** Aborted when the screen is left. */
  readonly signal: AbortSignal;
  /** Draws the screen again, from what is stored. */
  refresh(): void;
}

export interface Screen {
  readonly title: string;
  /** The address of the tab that it belongs under. */
  readonly tab?: string;
  readonly element: HTMLElement;
  /** Called once it is in the document. */
  onShown?(): void;
  /** Called before it is drawn again for a change made in another tab. */
  onOutdated?(): void;
}
