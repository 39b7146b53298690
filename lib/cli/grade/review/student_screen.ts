/** One student's screen: their source, beside the findings and the form. */
import { basename } from "node:path";
import type { SourceFile } from "../../../grading/gradebook/findings.ts";
import { reviewOf, type Row } from "../../../grading/gradebook/gradebook.ts";
import { isSecret, nameOf } from "../../../grading/gradebook/marks.ts";
import { fullFeedback } from "../../../grading/reports/feedback.ts";
import { listSome } from "../../../text/english.ts";
import { escapeProse, showPath } from "../../../text/quote.ts";
import { nextWaiting } from "./class_screen.ts";
import { decisionForm } from "./decision_form.ts";
import type { Book } from "./desk.ts";
import { addressOf, type Html, linkTo, markup, screen } from "./html.ts";

/** How compilers and Python name a line: `a.cpp:7`, or `a.py", line 7`. */
const PLACE = /([^\s"'(/]+\.\w+(?::|", line )\d+)/;
/** A longer file, such as a library of tests, is cut short. */
const MOST_LINES = 3000;

export function studentScreen(
  book: Book,
  row: Row,
  fields: URLSearchParams,
  message?: string,
): Html {
  const { rows } = book;
  const twins = rows.filter(({ student }) => row.twins.includes(student.name));
  const at = rows.indexOf(row);
  const steps = Object.entries({
    "Previous": rows[at - 1],
    "Next": rows[at + 1],
    "Next who waits": nextWaiting(rows, row),
  }).map(([label, to]) =>
    to && markup`<a href="${addressOf(to)}">${label}</a>`
  );
  const review = reviewOf(row);
  const hidden = row.results.filter((result) =>
    result.status !== "passed" && isSecret(result)
  )
    .map(({ check }) => check.id);
  const link = (text: string): Html[] => withLinks(text, row.sources);
  const status = review
    ? markup`<p class="waits">${link(review)}</p>`
    : markup`<p class="done">It is in the uploads.</p>`;
  const asides = [
    hidden.length > 0 && `The student sees no details of ${listSome(hidden)}.`,
    row.editedText && "The student gets your edited file in place of this.",
  ].map((text) => text && markup`<p class="aside">${text}</p>`);
  const twin = twins.length > 0 && markup`<div class="twin">
    <h2>The same as ${twins.map((one) => markup`${linkTo(one)} `)}</h2>
    ${listings(twins[0].sources, "twin")}</div>`;
  return screen(
    nameOf(row),
    markup`
    <div class="line title">
      <h1>${nameOf(row)}</h1>${status}
      <p class="aside steps">${at + 1} of ${rows.length} ${steps}</p>
    </div>
    ${decisionForm(book, row, fields, message)}
    <div class="panes">
      <div class="sources" tabindex="0">
        <div><h2>Source</h2>${listings(row.sources, "line")}</div>${twin}
      </div>
      <div class="findings" tabindex="0">
        <h2>Findings</h2>${asides}
        <pre>${link(escapeProse(fullFeedback(row)))}</pre>
      </div>
    </div>`,
  );
}

function listings(sources: readonly SourceFile[], prefix: string): Html {
  if (sources.length === 0) {
    return markup`<p class="muted">There is no source.</p>`;
  }
  return markup`${
    sources.map(({ path, text }, file) => {
      const lines = escapeProse(text.replace(/\r\n?/g, "\n")).trimEnd().split(
        "\n",
      );
      const items = lines.slice(0, MOST_LINES).map((line, at) =>
        markup`<li id="${prefix}-${file}-${at + 1}">${line}</li>`
      );
      const rest = lines.length > MOST_LINES &&
        markup`<p class="muted">The rest is in the folder sources.</p>`;
      return markup`<h3>${showPath(path)}</h3><ol>${items}</ol>${rest}`;
    })
  }`;
}

/** A text in which each mention of a line of the source leads to that line. */
function withLinks(text: string, sources: readonly SourceFile[]): Html[] {
  return text.split(PLACE).map((part, at) => {
    const [, name, line] = at % 2 === 1
      ? /(.*?)(?::|", line )(\d+)$/.exec(part)!
      : [];
    const file = sources.findIndex(({ path }) => basename(path) === name);
    return file < 0
      ? markup`${part}`
      : markup`<a href="#line-${file}-${line}">${part}</a>`;
  });
}
