/** The feedback folder, as the review page reads and writes it. */
import {
  type Override,
  withEntry,
} from "../../../grading/gradebook/decisions.ts";
import type { Row } from "../../../grading/gradebook/gradebook.ts";
import type { Settings } from "../../../grading/gradebook/settings.ts";
import type { Student } from "../../../grading/gradebook/student.ts";
import { showPath } from "../../../text/quote.ts";
import { Failure } from "../../failure.ts";
import { infoOf } from "../../files.ts";
import { Flags } from "../../flags.ts";
import { readSettings, withRubric } from "../options.ts";
import { FeedbackFolder } from "../workspace/feedback_folder.ts";
import { diskFiles, readTextIn } from "../workspace/files.ts";
import { CLASS, FINDINGS, LEDGER, OVERRIDES } from "../workspace/names.ts";
import { rowsOf, settledClass } from "../workspace/update.ts";

/** The class as the folder now has it. */
export interface Book {
  readonly folder: FeedbackFolder;
  readonly settings: Settings;
  readonly students: readonly Student[];
  /** As the file has them, by the names of the rows. */
  readonly overrides: ReadonlyMap<string, Override>;
  readonly rows: readonly Row[];
}

export class Desk {
  readonly #path: string;
  /** The findings are slow to read, so they are kept until a run changes them. */
  #opened?: { readonly times: string; readonly folder: FeedbackFolder };

  constructor(path: string) {
    this.#path = path;
  }

  /** Throws a `Failure` if the rubric or the overrides have a mistake. */
  async read(): Promise<Book> {
    const folder = this.#open();
    const settings = await readSettings(new Flags([], {}), folder);
    const before = await withRubric(folder.settings!);
    const overrides = folder.overrides(folder.students, settings);
    const students = settledClass(folder, before, overrides);
    const rows = rowsOf(folder, settings, students);
    return { folder, settings, students, overrides, rows };
  }

  /** Changes one entry, in the file as it is at this moment. */
  write(book: Book, student: Student, override: Override | undefined): void {
    const { folder, students, settings, overrides } = book;
    const now = folder.overrides(students, settings).get(student.name);
    if (JSON.stringify(now) !== JSON.stringify(overrides.get(student.name))) {
      throw new Failure(`${OVERRIDES} has just been changed`);
    }
    const text = readTextIn(folder.files, OVERRIDES) ?? "";
    folder.files.write(OVERRIDES, withEntry(text, students, student, override));
  }

  #open(): FeedbackFolder {
    const times = [CLASS, LEDGER, FINDINGS]
      .map((name) => infoOf(`${this.#path}/${name}`)?.mtime?.getTime()).join();
    if (this.#opened?.times === times) return this.#opened.folder;
    const folder = new FeedbackFolder(diskFiles(this.#path));
    if (!folder.settings) {
      const path = showPath(this.#path);
      throw new Failure(
        `no class is ready in ${path}: mark one with --feedback ${path}`,
      );
    }
    this.#opened = { times, folder };
    return folder;
  }
}
