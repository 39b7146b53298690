/** Moodle's worksheet, as a run uses it: for the scale, the groups and the upload. */
import type { Override } from "../../grading/gradebook/decisions.ts";
import type { Settings } from "../../grading/gradebook/settings.ts";
import type { Student } from "../../grading/gradebook/student.ts";
import { participantsOf, requireMatch } from "../../grading/reports/moodle.ts";
import {
  parseWorksheet,
  type Worksheet,
} from "../../grading/reports/worksheet.ts";
import { showPath } from "../../text/quote.ts";
import type { Flags } from "../flags.ts";
import { parseSettings, readSettingsFile } from "./settings_file.ts";

export async function readWorksheet(
  flags: Flags,
): Promise<Worksheet | undefined> {
  const path = flags.text("moodle");
  if (path === undefined) return undefined;
  const text = await readSettingsFile(path);
  return parseSettings(showPath(path), text, parseWorksheet);
}

/** The feedback must give the same mark as the worksheet, so its scale is the class's. */
export function onScaleOf(
  worksheet: Worksheet | undefined,
  settings: Settings,
): Settings {
  if (!worksheet) return settings;
  const options = { ...settings.options, "out-of": worksheet.outOf };
  return { ...settings, options };
}

/** Refuses a worksheet that is not this class's, and gives each student their group. */
export function matchWorksheet(
  worksheet: Worksheet,
  students: readonly Student[],
  overrides: ReadonlyMap<string, Override>,
): Student[] {
  const present = students
    .filter(({ name, hasLeft }) => !hasLeft && !overrides.get(name)?.hold);
  parseSettings("the worksheet", "", () => requireMatch(worksheet, present));
  return students.map((student) => (
    { ...student, group: participantsOf(worksheet, student)[0]?.group }
  ));
}
