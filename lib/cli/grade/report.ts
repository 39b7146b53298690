/** Prints the report that a run's flags ask for, and then who is left out of it. */
import { parseTests } from "../../grading/assignments/custom/tests.ts";
import {
  reviewOf,
  type Row,
  textOf,
} from "../../grading/gradebook/gradebook.ts";
import { isSecret } from "../../grading/gradebook/marks.ts";
import {
  scaledChecks,
  type Settings,
} from "../../grading/gradebook/settings.ts";
import { classTable, reviewTable } from "../../grading/reports/class_table.ts";
import { marksAsCsv, marksForCanvas } from "../../grading/reports/csv.ts";
import {
  marksAsJson,
  marksForGradescope,
} from "../../grading/reports/json_rows.ts";
import {
  fillWorksheet,
  worksheetWarnings,
} from "../../grading/reports/moodle.ts";
import { waitingNotice } from "../../grading/reports/waiting.ts";
import type { Worksheet } from "../../grading/reports/worksheet.ts";
import { listSome } from "../../text/english.ts";
import { escapeProse } from "../../text/quote.ts";
import { wrap } from "../../text/wrap.ts";
import { usageFailure } from "../failure.ts";
import type { Flags } from "../flags.ts";
import type { Terminal } from "../terminal.ts";
import type { FeedbackFolder } from "./workspace/feedback_folder.ts";
import { OVERRIDES } from "./workspace/names.ts";
import type { Updated } from "./workspace/update.ts";

const UNSCALED = "these marks are out of 100. If the assignment has other " +
  "points in Canvas, give them with --out-of.";

interface Marked extends Updated {
  readonly settings: Settings;
  readonly folder: FeedbackFolder;
  readonly worksheet?: Worksheet;
}

export function printReport(
  flags: Flags,
  { out, err }: Terminal,
  marked: Marked,
): void {
  const { rows, settings, folder, worksheet } = marked;
  for (const line of report(flags, marked)) out.line(line);
  out.flush();
  const isUpload = flags.has("canvas") || worksheet !== undefined;
  const file = flags.has("feedback")
    ? folder.files.pathOf(OVERRIDES)
    : undefined;
  const isUnscaled = flags.has("canvas") && !("out-of" in settings.options);
  const warnings = [
    ...testWarnings(rows, settings),
    ...worksheet ? worksheetWarnings(worksheet, rows) : [],
    ...isUnscaled ? [UNSCALED] : [],
  ];
  const notices = [
    ...warnings.map((warning) => `Warning: ${warning}`),
    ...isUpload ? reviewTable(rows) : [],
    ...isUpload || file ? waitingNotice(rows, file) : [],
  ];
  for (const line of notices) err.line(line);
}

/** An upload and a table have the whole class. The others have the work that was named. */
function report(flags: Flags, marked: Marked): string[] {
  const { rows, arrived, settings, worksheet } = marked;
  const checks = scaledChecks(settings);
  const named: Row[] = flags.has("class") || arrived.length === 0
    ? rows
    : arrived;
  if (worksheet) return fillWorksheet(worksheet, rows);
  if (flags.has("canvas")) {
    if (rows.some(({ student }) => student.site === "moodle")) {
      throw usageFailure("this class is from Moodle, so use --moodle");
    }
    return marksForCanvas(rows, flags.text("canvas")!);
  }
  if (flags.has("csv")) return marksAsCsv(rows, checks);
  if (flags.has("json")) return named.map(marksAsJson);
  if (flags.has("gradescope")) return named.map(marksForGradescope);
  if (arrived.length !== 1 || flags.has("class")) {
    return classTable(rows, checks);
  }
  const text = escapeProse(textOf(arrived[0]).trimEnd());
  if (flags.has("feedback")) return [text, ...reviewTable(rows)];
  // With no folder, it is likely to be a student who is checking their own work.
  const waits = arrived[0].waits.filter(({ until }) => until !== "marks");
  const review = reviewOf({ ...arrived[0], waits });
  const why =
    arrived[0].results.some((result) =>
        result.status === "failed" && isSecret(result)
      )
      ? ""
      : review;
  const warning = `A person would look at this before it got a mark. ${why}`;
  return review ? [text, "", ...wrap(warning, 76)] : [text];
}

/** A test that everyone fails is more likely to be wrong than they are. */
function testWarnings(rows: readonly Row[], { tests }: Settings): string[] {
  const run = rows.flatMap(({ results }) => results)
    .filter(({ status }) => status !== "skipped");
  const own = new Set(tests ? parseTests(tests.files).map(({ id }) => id) : []);
  const ids = [...Map.groupBy(run, ({ check }) => check.id)]
    .filter(([id, all]) =>
      own.has(id) && all.length > 1 &&
      all.every(({ status }) => status === "failed")
    ).map(([id]) => id);
  if (ids.length === 0) return [];
  return [`nobody passed ${listSome(ids)}. Check that each test is right.`];
}
