/** A feedback folder in memory, marked by a grader that runs no process. */
import { topicOf } from "../../../grading/checks/check.ts";
import type { Examined } from "../../../grading/gradebook/findings.ts";
import type { Settings } from "../../../grading/gradebook/settings.ts";
import { marksForCanvas } from "../../../grading/reports/csv.ts";
import { waitingNotice } from "../../../grading/reports/waiting.ts";
import { encode } from "../../../text/utf8.ts";
import { Flags } from "../../flags.ts";
import { hashOf } from "../../signed_file.ts";
import { canvasGradebook } from "../_test_importers.ts";
import { readSettings, REMEMBERED, withRubric } from "../options.ts";
import { unmarked } from "../submission.ts";
import { FeedbackFolder } from "./feedback_folder.ts";
import { memoryFiles, readTextIn } from "./files.ts";
import { handBack, type Pack } from "./hand_back.ts";
import { updateFolder } from "./update.ts";

/** An inventory. Two with the same `source` are copies of each other. */
export interface HandIn {
  source: string;
  /** The topic whose checks all fail, or "build". */
  bug?: string;
}

export interface Run {
  /** By the students' names. Each name ends with the student's id. */
  work?: Record<string, HandIn>;
  isWholeClass?: boolean;
  flags?: string[];
  rubric?: object;
}

const pack: Pack = (_, files) => encode(JSON.stringify([...files]));

export class Course {
  files = memoryFiles();

  read(name: string) {
    return readTextIn(this.files, name);
  }

  settle(entries: object) {
    this.files.write("overrides.json", JSON.stringify(entries));
  }

  async mark({ work = {}, isWholeClass = false, flags = [], rubric }: Run) {
    const folder = new FeedbackFolder(this.files);
    const values = [...REMEMBERED, "forget"];
    const given = new Flags(["inventory", ...flags], { values });
    const read = await readSettings(given, folder);
    const settings = rubric
      ? await withRubric({
        ...read,
        rubricFile: { text: JSON.stringify(rubric) },
      })
      : read;
    const [said, ran]: string[][] = [[], []];
    const { rows } = await updateFolder(folder, {
      before: folder.settings ? await withRubric(folder.settings) : settings,
      settings,
      arrivals: Object.entries(work).map(arrivalOf),
      isWholeClass,
      examine(jobs) {
        for (const { student, sent, keep } of jobs) {
          ran.push(student.name);
          keep(examine(sent, settings));
        }
        return Promise.resolve();
      },
      say: (notice) => said.push(notice),
    });
    said.push(...handBack(folder, rows, settings, pack));
    const zip: [string, string][] = JSON.parse(
      this.read("feedback.zip") ?? "[]",
    );
    const notice = waitingNotice(rows, "overrides.json").join("\n");
    const entries = notice.match(/^ {2}".*\}/gm) ?? [];
    return {
      rows,
      ran,
      said: said.join("\n"),
      /** The entries that the notice tells the instructor to write. */
      toWrite: JSON.parse(`{${entries.join()}}`),
      /** The grades that Canvas gets, by id, and the texts, by name. */
      grades: canvasGradebook(marksForCanvas(rows, "Lab").join("\n"), "Lab"),
      texts: Object.fromEntries(
        zip.map(([to, text]) => [to.split("_")[0], text]),
      ),
    };
  }
}

export function idOf(name: string) {
  return name.replace(/\D/g, "");
}

function arrivalOf([name, sent]: [string, HandIn]) {
  const student = {
    name,
    id: idOf(name),
    site: "canvas" as const,
    returnAs: `${name}_${idOf(name)}_9_feedback.txt`,
    fileNames: [],
    version: hashOf(JSON.stringify(sent)),
  };
  return { student, sent };
}

function examine({ source, bug }: HandIn, { rubric }: Settings): Examined {
  const sources = [{ path: "Item.cpp", text: source }];
  const learnt = { notes: [], doubts: [], sources, essence: source };
  if (bug === "build") {
    const problem = { cause: "does not build", reason: "oops" };
    return { ...unmarked(rubric, problem), ...learnt };
  }
  const results = rubric.checks.map(({ id: check }) => {
    if (topicOf(check) !== bug) return { check, status: "passed" as const };
    const finding = { cause: `a bug in ${bug}`, lines: [], seenIn: check };
    return { check, status: "failed" as const, finding, lines: [] };
  });
  return { ...learnt, results };
}
