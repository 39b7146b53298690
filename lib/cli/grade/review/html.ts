/** Writes the review page's HTML, in which everyone's text stays text. */
import type { Row } from "../../../grading/gradebook/gradebook.ts";
import { nameOf } from "../../../grading/gradebook/marks.ts";
import { keyOf } from "../../../grading/gradebook/student.ts";
import { escapeMarkup } from "../../../text/quote.ts";

/** Only `markup` makes one, so no string can pass for it. */
class Html {
  constructor(readonly text: string) {}
}
export type { Html };

type Part = Html | string | number | false | undefined | readonly Part[];

/** A template in which each value is escaped, unless it is HTML already. */
export function markup(strings: TemplateStringsArray, ...parts: Part[]): Html {
  return new Html(String.raw({ raw: strings }, ...parts.map(textOf)));
}

function textOf(part: Part): string {
  if (part instanceof Html) return part.text;
  if (Array.isArray(part)) return part.map(textOf).join("");
  return part === false || part === undefined ? "" : escapeMarkup(`${part}`);
}

/** Every address is relative, so each keeps the secret that the first one had. */
export function screen(title: string, main: Html): Html {
  return markup`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>${title} - Parlor</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="style.css">
<script type="module" src="script.js"></script>
<header><a class="brand" href="./">Parlor</a><nav><a href="./">The class</a></nav></header>
<main>${main}</main>`;
}

export function alertOf(message: string | undefined): Html {
  return markup`<p class="flaw" role="alert">${message}</p>`;
}

export function addressOf({ student }: Row): string {
  return `student?${new URLSearchParams({ key: keyOf(student) })}`;
}

export function linkTo(row: Row): Html {
  return markup`<a href="${addressOf(row)}">${nameOf(row)}</a>`;
}
