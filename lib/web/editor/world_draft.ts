/** A world being written is just its text. */
import { shorten } from "../../text/quote.ts";
import { isString } from "../storage/shape.ts";
import type { Store } from "../storage/store.ts";
import type { Offer } from "../ui/notices.ts";
import { FaultyWorld } from "../works/admit.ts";
import { type DraftKind, edit } from "../works/drafts.ts";
import { LONGEST_TITLE, type Refusal, type Work } from "../works/work.ts";
import starter from "./starter.txt" with { type: "text" };

export const WORLD_DRAFTS: DraftKind<string> = {
  name: "world-draft",
  address: "#/write",
  isValid: isString,
  starter,
  /** A guess, since a draft that doesn't load needs a title too. */
  titleOf(text): string {
    const [, title = "Untitled"] = /^title (.*\S)/m.exec(text) ??
      /([^\s~][^\n~]*)/.exec(text) ?? [];
    return shorten(title.trim(), LONGEST_TITLE);
  },
};

export function worldOfDraft(text: string): Work {
  return { kind: "world", title: WORLD_DRAFTS.titleOf(text), text };
}

/** The way to the editor, for a world that was refused for a mistake. */
export function offerToMend(store: Store, refusal: Refusal): Offer | undefined {
  if (!(refusal instanceof FaultyWorld)) return undefined;
  const act = (): void => edit(store, WORLD_DRAFTS, refusal.text);
  return { label: "Mend it in the editor", act };
}
