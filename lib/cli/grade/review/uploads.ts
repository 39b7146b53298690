/** The files that the review page offers, made when they are asked for. */
import { isReady, type Row } from "../../../grading/gradebook/gradebook.ts";
import { numberOf } from "../../../grading/gradebook/settings.ts";
import { marksForCanvas } from "../../../grading/reports/csv.ts";
import {
  fillWorksheet,
  worksheetWarnings,
} from "../../../grading/reports/moodle.ts";
import { parseWorksheet } from "../../../grading/reports/worksheet.ts";
import { count } from "../../../text/english.ts";
import { encode } from "../../../text/utf8.ts";
import { Failure } from "../../failure.ts";
import { Scratch } from "../sandbox/scratch.ts";
import { parseSettings } from "../settings_file.ts";
import { matchWorksheet, onScaleOf } from "../worksheet.ts";
import type { Content } from "../workspace/files.ts";
import { feedbackZip, marksForExcel } from "../workspace/hand_back.ts";
import { MARKS_CSV, ZIP } from "../workspace/names.ts";
import { packIn } from "../workspace/pack.ts";
import { rowsOf } from "../workspace/update.ts";
import type { Book } from "./desk.ts";
import { type Html, markup, screen } from "./html.ts";

const CANVAS_CSV = "canvas.csv";

export function uploadsPanel(rows: readonly Row[]): Html {
  const isMoodle = rows.some(({ student }) => student.site === "moodle");
  const hasZip = rows.some((row) => isReady(row) && row.student.returnAs);
  const byHand =
    rows.filter((row) => isReady(row) && !row.student.returnAs).length;
  const form = isMoodle
    ? markup`<form class="line" action="moodle" method="post" enctype="multipart/form-data">
        <label class="field"><span>Moodle's grading worksheet</span>
          <input type="file" name="worksheet" required></label>
        <button>Fill it in</button></form>`
    : markup`<form class="line" action="${CANVAS_CSV}">
        <label class="field"><span>The assignment's exact title in Canvas</span>
          <input name="title" required></label>
        <label class="field"><span>Its points</span>
          <input name="points" type="number" step="any" required></label>
        <button>Download the marks</button></form>`;
  return markup`${leftOut(rows)}${form}
    ${
    hasZip && markup`<p><a href="${ZIP}">${ZIP}</a> has the feedback.
      ${
      byHand > 0 && `It cannot hold that of ${count(byHand, "student")}.`
    }</p>`
  }
    <p><a href="${MARKS_CSV}">${MARKS_CSV}</a> is for a spreadsheet, and has every row.</p>`;
}

/** Undefined if there is no such file. */
export function uploadNamed(
  name: string,
  { rows, settings }: Book,
  query: URLSearchParams,
): Content | undefined {
  if (name === MARKS_CSV) return marksForExcel(rows, settings);
  if (name === CANVAS_CSV) {
    const title = query.get("title")?.trim();
    if (!title) throw new Failure("give the assignment's title");
    const [points, outOf] = [
      Number(query.get("points")),
      numberOf(settings, "out-of"),
    ];
    if (!(points > 0)) throw new Failure("give the points, a number above 0");
    if (points !== outOf) {
      throw new Failure(
        `the marks are out of ${outOf}, so first run the grader with --feedback and --out-of ${points}`,
      );
    }
    return marksForCanvas(rows, title).join("\n") + "\n";
  }
  if (name !== ZIP) return undefined;
  using scratch = new Scratch();
  return feedbackZip(rows, packIn(scratch));
}

/** The filled worksheet is in the link, since the server keeps nothing. */
export function worksheetScreen(book: Book, text: string): Html {
  const worksheet = parseSettings("the worksheet", text, parseWorksheet);
  const students = matchWorksheet(worksheet, book.students, book.overrides);
  const rows = rowsOf(
    book.folder,
    onScaleOf(worksheet, book.settings),
    students,
  );
  const filled = encode(fillWorksheet(worksheet, rows).join("\n") + "\n");
  const warnings = worksheetWarnings(worksheet, rows);
  if (worksheet.outOf !== numberOf(book.settings, "out-of")) {
    warnings.push(
      `the worksheet is out of ${worksheet.outOf}, so before you upload ${ZIP}, ` +
        `run the grader with --out-of ${worksheet.outOf}`,
    );
  }
  return screen(
    "Moodle's worksheet",
    markup`<h1>Moodle's worksheet</h1>
    <section>${leftOut(rows)}
      ${
      warnings.map((warning) =>
        markup`<p class="flaw">Warning: ${warning}.</p>`
      )
    }
      <p><a class="button primary" download="moodle.csv"
        href="data:text/csv;base64,${filled.toBase64()}">Download it</a></p>
    </section>`,
  );
}

function leftOut(rows: readonly Row[]): Html {
  const ready = rows.filter(isReady).length;
  return markup`<p>In the uploads: <b>${ready}</b>. Left out, since they wait: <b>${
    rows.length - ready
  }</b>.</p>`;
}
