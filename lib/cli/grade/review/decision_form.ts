/** The form in which a row is settled, and the entry that its fields stand for. */
import { SettingsError } from "../../../grading/checks/json_reader.ts";
import {
  type Adjustment,
  type Override,
  readOverride,
} from "../../../grading/gradebook/decisions.ts";
import type { Row } from "../../../grading/gradebook/gradebook.ts";
import {
  adjustmentsOf,
  markOf,
  outOfOf,
  round,
  showAdjustment,
  unmarkedOf,
} from "../../../grading/gradebook/marks.ts";
import { quote } from "../../../text/quote.ts";
import type { Book } from "./desk.ts";
import { addressOf, alertOf, type Html, markup } from "./html.ts";

const MOST_OFFERED = 12;

/** The fields as they stand before anything is typed. */
export function fieldsOf(book: Book, row: Row): URLSearchParams {
  const { score, marks, adjust = [], comment = "", hold } =
    entryOf(book, row) ?? {};
  return new URLSearchParams([
    ...Object.entries(marks ?? {}).map((
      [topic, mark],
    ) => [`marks.${topic}`, `${mark}`]),
    ...adjust.map((one) => ["adjust", valueOf(one)]),
    ["score", typeof score === "number" ? `${score}/100` : score ?? ""],
    ["comment", comment],
    ...hold ? [["hold", "on"]] : [],
  ]);
}

/** What the form was shown with. A save is refused if that has changed. */
export function basisOf(book: Book, row: Row): string {
  return JSON.stringify([row.stamp, outOfOf(row), entryOf(book, row)]);
}

export function entryOf(book: Book, row: Row): Override | undefined {
  return book.overrides.get(row.student.name);
}

/** A number in the form is on the class's scale. Throws `SettingsError`. */
export function overrideOf(
  book: Book,
  row: Row,
  fields: URLSearchParams,
): Override {
  const text = (name: string): string =>
    (fields.get(name) ?? "").replaceAll("\r", "").trim();
  const outOf = outOfOf(row);
  const marks = row.byHand!.filter(({ topic }) => text(`marks.${topic}`))
    .map(({ topic }) => [topic, numberIn(text(`marks.${topic}`))]);
  const adjust = fields.getAll("adjust").map((value) => JSON.parse(value));
  if (text("by") || text("why")) {
    if (!text("by") || !text("why")) {
      throw new SettingsError("an adjustment needs both a number and a reason");
    }
    adjust.push({
      by: Number((100 * numberIn(text("by")) / outOf).toFixed(6)),
      why: text("why"),
    });
  }
  const score = scoreIn(text("score"), outOf);
  const entry = {
    ...score && { score },
    ...marks.length > 0 && { marks: Object.fromEntries(marks) },
    ...adjust.length > 0 && { adjust },
    ...text("comment") && { comment: text("comment") },
    ...fields.has("hold") && { hold: true },
    for: row.stamp,
  };
  return readOverride(
    quote(row.student.name),
    entry,
    book.settings.rubric.byHand,
  );
}

/** The mark that the fields come to. */
export function previewOf(
  book: Book,
  row: Row,
  fields: URLSearchParams,
): string {
  try {
    const marks = { ...row, override: overrideOf(book, row, fields) };
    const soFar = unmarkedOf(marks).length > 0 ? " so far" : "";
    return `${markOf(marks)} out of ${outOfOf(marks)}${soFar}`;
  } catch (error) {
    if (!(error instanceof SettingsError)) throw error;
    return `? out of ${outOfOf(row)}`;
  }
}

export function decisionForm(
  book: Book,
  row: Row,
  fields: URLSearchParams,
  message?: string,
): Html {
  const address = addressOf(row);
  const input = (name: string, label: string, isFirst = false): Html =>
    markup`<label class="field"><span>${label}</span>
      <input name="${name}" value="${fields.get(name) ?? ""}" ${
      isFirst && "autofocus"
    }></label>`;
  const byHand = row.byHand!.map(({ topic, most, weight }, at) => {
    const worth = weight === most ? "" : ` (worth ${round(weight)})`;
    return input(
      `marks.${topic}`,
      `${topic}, out of ${most}${worth}`,
      at === 0,
    );
  });
  const ticked = fields.getAll("adjust");
  const offers = [...new Set([...offered(book), ...ticked])].map((value) => {
    const [shown] = adjustmentsOf({
      ...row,
      override: { adjust: [JSON.parse(value)] },
    });
    return markup`<label><input type="checkbox" name="adjust" value="${value}"
      ${ticked.includes(value) && "checked"}> ${showAdjustment(shown)}</label>`;
  });
  const basis = fields.get("basis") ?? basisOf(book, row);
  const isHeld = fields.has("hold");
  const remove = entryOf(book, row) &&
    markup`<button class="quiet" name="then" value="remove">Take the decision back</button>`;
  return markup`<form id="decision" action="${address}" method="post" autocomplete="off">
    <input type="hidden" name="basis" value="${basis}">
    ${alertOf(message)}
    <div class="line">
      ${byHand}
      ${input("by", `Adjust by, of ${outOfOf(row)}`, byHand.length === 0)}
      ${input("why", "Reason, for the student")}
      ${offers.length > 0 && markup`<div class="offers">${offers}</div>`}
      <label class="field"><span>Comment</span><textarea name="comment" rows="1">
${fields.get("comment") ?? ""}</textarea></label>
      ${input("score", `Or whole mark, of ${outOfOf(row)}`)}
    </div>
    <div class="line">
      <output aria-live="polite">${previewOf(book, row, fields)}</output>
      <label><input type="checkbox" name="hold" ${
    isHeld && "checked"
  }> Hold it back</label>
      <button class="primary" name="then" value="next">Save and next</button>
      <button name="then" value="stay">Save</button>
      ${remove}
      <p class="aside">Enter accepts this mark, and goes to the next who waits.
        Page Down scrolls the source, and with Shift the findings.</p>
    </div>
  </form>`;
}

/** The adjustments that the class has, in an order that one more use won't change. */
function offered({ overrides }: Book): string[] {
  const all = [...overrides.values()].flatMap(({ adjust = [] }) => adjust);
  return [...Map.groupBy(all, valueOf)].sort(([, a], [, b]) =>
    b.length - a.length
  )
    .slice(0, MOST_OFFERED).sort(([, [a]], [, [b]]) =>
      a.why.localeCompare(b.why)
    )
    .map(([value]) => value);
}

function valueOf({ by, why }: Adjustment): string {
  return JSON.stringify({ by, why });
}

function scoreIn(text: string, outOf: number): string {
  if (text === "" || text.includes("/")) return text;
  const mark = numberIn(text);
  if (mark >= 0 && mark <= outOf) return `${mark}/${outOf}`;
  throw new SettingsError(`the whole mark must be from 0 to ${outOf}`);
}

function numberIn(text: string): number {
  const plain = text.replace(/,(?=\d\d?$)/, ".").replace("−", "-");
  if (/^[+-]?\d*\.?\d+$/.test(plain)) return Number(plain);
  throw new SettingsError(`${quote(text)} is not a number`);
}
