/** A world being written is just its text. */
import { count } from "../../text/english.ts";
import { shorten } from "../../text/quote.ts";
import {
  type GameDocument,
  LONGEST_TITLE,
  type OpenError,
} from "../documents/document.ts";
import { type DraftKind, edit } from "../documents/drafts.ts";
import { FaultyWorld } from "../documents/validate.ts";
import type { App } from "../screen.ts";
import { isString } from "../storage/shape.ts";
import type { Offer } from "../ui/notices.ts";
import { sharedEnds } from "./text_history.ts";
import starter from "./starter.txt" with { type: "text" };

export const WORLD_DRAFTS: DraftKind<string> = {
  name: "world-draft",
  address: "#/write",
  isValid: isString,
  starter,
  titleOf,
  describe: excerpt,
};

/** The world's title, or else its first room's. The text may have mistakes. */
function titleOf(text: string): string {
  const [room, , lines = ""] = text.split("~", 3);
  const [, title = room] = /^\s*title[ \t]+(\S.*)/im.exec(lines) ?? [];
  return shorten(title.trim().replace(/\s+/g, " "), LONGEST_TITLE) ||
    "Untitled";
}

export function worldOfDraft(text: string): GameDocument {
  return { kind: "world", title: titleOf(text), text };
}

/** The size of a text, and its words from the first line that another text lacks. */
function excerpt(text: string, other = ""): string {
  const [head] = sharedEnds(text, other);
  const from = head < text.length ? text.lastIndexOf("\n", head - 1) + 1 : 0;
  const words = text.slice(from, from + 400).replace(/[\s~]+/g, " ").trim();
  const size = count(text.length, "character");
  return `${size}: ${from > 0 ? "… " : ""}${shorten(words, 80)}`;
}

/** The way to the editor, for a world that was refused for a mistake. */
export function offerToMend(app: App, refusal: OpenError): Offer | undefined {
  if (!(refusal instanceof FaultyWorld)) return undefined;
  const act = (): void => edit(app, WORLD_DRAFTS, refusal.text, refusal.line);
  return { label: "Mend it in the editor", act };
}
