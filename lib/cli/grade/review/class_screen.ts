/** The first screen: who waits, the uploads, the spread of marks, and the table. */
import { topicOf } from "../../../grading/checks/check.ts";
import {
  isReady,
  lacksOnlyMarks,
  reviewOf,
  type Row,
} from "../../../grading/gradebook/gradebook.ts";
import {
  adjustmentsOf,
  markOf,
  outOfOf,
  round,
  topicScores,
} from "../../../grading/gradebook/marks.ts";
import { numberOf, scaledChecks } from "../../../grading/gradebook/settings.ts";
import {
  commonestCauses,
  costliestCause,
} from "../../../grading/reports/class_table.ts";
import { range } from "../../../text/collections.ts";
import { count } from "../../../text/english.ts";
import type { Book } from "./desk.ts";
import {
  addressOf,
  alertOf,
  type Html,
  linkTo,
  markup,
  screen,
} from "./html.ts";
import { uploadsPanel } from "./uploads.ts";

const BARS = 10;
const UNSCALED = "Before you mark, tell the grader what the assignment is " +
  "worth: run it with --feedback and --out-of, and then reload this page.";

/** Some of the class, under the name by which a link chooses them. */
type Group = [name: string, rows: readonly Row[]];

export function classScreen(book: Book, query: URLSearchParams): Html {
  const { rows, settings } = book;
  const outOf = numberOf(settings, "out-of");
  const [bars, causes] = [barsOf(rows, outOf), commonestCauses(rows)];
  const chosen = [...bars, ...causes].find(([name]) =>
    name === query.get("only")
  );
  const title = `${settings.assignment}: ${count(rows.length, "student")}`;
  return screen(
    title,
    markup`
    <h1>${title}, out of ${outOf}</h1>
    ${!("out-of" in settings.options) && alertOf(UNSCALED)}
    <div class="panels">
      <section><h2>Waiting</h2>${waitingList(rows)}</section>
      <section><h2>Uploads</h2>${uploadsPanel(rows)}</section>
      <section><h2>Marks${!rows.every(isReady) && " so far"}</h2>${
      histogram(bars)
    }</section>
      <section><h2>Commonest causes</h2>${causeList(causes)}</section>
    </div>
    <section id="table">
      <h2>Students</h2>
      ${
      chosen &&
      markup`<p>Only: ${chosen[0]}. <a href="./#table">Show all</a></p>`
    }
      ${table(book, chosen?.[1] ?? rows, query)}
    </section>`,
  );
}

/** The next row after `after` that a decision can let in, going round the class. */
export function nextWaiting(
  rows: readonly Row[],
  after?: Row,
): Row | undefined {
  const at = after ? rows.indexOf(after) : -1;
  return [...rows.slice(at + 1), ...rows.slice(0, Math.max(at, 0))].find((
    { waits },
  ) =>
    waits.some(({ until }) => until === "decision" || until === "marks") &&
    !waits.some(({ until }) => until === "release" || until === "run")
  );
}

function waitingList(rows: readonly Row[]): Html {
  const waiting = rows.filter((row) => !isReady(row));
  if (waiting.length === 0) return markup`<p class="done">Nobody waits.</p>`;
  const items = waiting.filter((row) => !lacksOnlyMarks(row))
    .map((row) => markup`<li>${linkTo(row)} ${reviewOf(row)}</li>`);
  const others = waiting.length - items.length;
  const next = nextWaiting(rows);
  return markup`
    ${
    next &&
    markup`<p><a class="button primary" autofocus href="${
      addressOf(next)
    }">Start marking</a></p>`
  }
    ${
    others > 0 &&
    markup`<p>Only marks by hand are due for ${count(others, "student")}.</p>`
  }
    <ul class="reasons">${items}</ul>`;
}

function barsOf(rows: readonly Row[], outOf: number): Group[] {
  const byBar = Map.groupBy(
    rows,
    (row) =>
      Math.min(
        Math.floor(round(BARS * markOf(row) * 100 / outOfOf(row)) / 100),
        BARS - 1,
      ),
  );
  const edge = (bar: number): number => round(bar * outOf / BARS);
  return range(BARS).map((
    bar,
  ) => [`${edge(bar)} to ${edge(bar + 1)}`, byBar.get(bar) ?? []]);
}

function addressOfGroup(name: string): string {
  return `./?${new URLSearchParams({ only: name })}#table`;
}

function histogram(bars: Group[]): Html {
  const most = Math.max(...bars.map(([, rows]) => rows.length), 1);
  const items = bars.toReversed().map(([name, { length }]) =>
    markup`<li><a href="${addressOfGroup(name)}">${name}</a>
      <meter max="${most}" value="${length}" aria-hidden="true"></meter> ${length}</li>`
  );
  return markup`<ul class="histogram">${items}</ul>`;
}

function causeList(causes: Group[]): Html {
  const items = causes.map(([cause, { length }]) =>
    markup`<li><b>${length}</b> <a href="${
      addressOfGroup(cause)
    }">${cause}</a></li>`
  );
  return items.length > 0
    ? markup`<ul class="causes">${items}</ul>`
    : markup`<p>Every check passed.</p>`;
}

function table(book: Book, rows: readonly Row[], query: URLSearchParams): Html {
  const topics = [
    ...new Set(scaledChecks(book.settings).map(({ id }) => topicOf(id))),
  ];
  const titles = [
    "Student",
    "Mark",
    ...topics,
    "Adjusted",
    "Upload",
    "Costliest cause",
  ];
  const lines = rows.map((row) => ({
    row,
    cells: [
      ...[row.student.name, `${markOf(row)}`, ...topicScores(row, topics)],
      adjustmentsOf(row).map(({ by }) => by).join(", "),
      ...[isReady(row) ? "ready" : "waits", costliestCause(row)],
    ],
  }));
  const column = Math.max(titles.indexOf(query.get("sort") ?? ""), 0);
  const isFalling = query.has("falling");
  const compare = (a: string, b: string): number =>
    Number(a) - Number(b) || a.localeCompare(b);
  lines.sort((a, b) =>
    compare(a.cells[column], b.cells[column]) * (isFalling ? -1 : 1)
  );

  const headings = titles.map((title, at) => {
    const next = new URLSearchParams({
      sort: title,
      only: query.get("only") ?? "",
    });
    if (at === column && !isFalling) next.set("falling", "");
    const order = at !== column
      ? "none"
      : isFalling
      ? "descending"
      : "ascending";
    return markup`<th aria-sort="${order}"><a href="./?${`${next}`}#table">${title}</a></th>`;
  });
  const body = lines.map(({ row, cells }) =>
    markup`<tr><th scope="row">${linkTo(row)}</th>${
      cells.slice(1).map((cell) => markup`<td>${cell}</td>`)
    }</tr>`
  );
  return markup`<table><thead><tr>${headings}</tr></thead><tbody>${body}</tbody></table>`;
}
