/** Puts the page together, for the build and for the page's own downloads. */
import { isRecord } from "../storage/shape.ts";
import { DOCUMENT_FIELDS, type GameDocument, OpenError } from "./document.ts";

/** What every copy of the page has. */
export interface PageParts {
  readonly style: string;
  /** It unpacks the page's code into the element `#code`. */
  readonly script: string;
  /** Of those two, as a security policy has them: no other script may run. */
  readonly scriptHashes: readonly string[];
  readonly puzzles: readonly GameDocument[];
}

/** What the page finds in its element `#data`. */
export interface PageData extends Omit<PageParts, "style" | "script"> {
  /** What this copy opens into. */
  readonly carried?: GameDocument;
}

const ICON = "data:image/svg+xml," + encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16">' +
    '<rect width="16" height="16" rx="3" fill="#24503f"/>' +
    '<path d="M8 3l4 5-4 5-4-5z" fill="#e9c877"/></svg>',
);

export function pageHtml(parts: PageParts, carried?: GameDocument): string {
  const { style, script, scriptHashes, puzzles } = parts;
  const data: PageData = { scriptHashes, puzzles, carried };
  const json = JSON.stringify(data).replaceAll("<", "\\u003c");
  const title = (carried ? `${carried.title} · Parlor` : "Parlor")
    .replace(/[&<]/g, (c) => `&#${c.charCodeAt(0)};`);
  const policy = `default-src 'none'; script-src ${scriptHashes.join(" ")}; ` +
    "worker-src blob:; style-src 'unsafe-inline'; img-src data:";
  return `<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content">
<title>${title}</title>
<link rel="icon" href="${ICON}">
<style id="style">${style}</style>
<body>
<noscript>Parlor needs JavaScript.</noscript>
<script id="data" type="application/json">${json}</script>
<script id="script">${script}</script>
`;
}

/** What a page carries, or undefined if the text is no web page. */
export function carriedBy(text: string): GameDocument | undefined {
  if (!/^\s*<!doctype html/i.test(text)) return undefined;
  const [, data] = /<script id="data" [^<>]*>([^<]*)</.exec(text) ?? [];
  try {
    const { carried } = JSON.parse(data);
    if (isRecord<GameDocument>(DOCUMENT_FIELDS)(carried)) return carried;
  } catch {
    // It is not Parlor's, or was cut short.
  }
  throw new OpenError("it is a web page that carries no world or puzzle");
}
