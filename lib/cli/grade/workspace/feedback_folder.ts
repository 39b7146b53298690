/** The facts that a feedback folder holds: settings, findings and decisions. */
import {
  type Override,
  parseOverrides,
} from "../../../grading/gradebook/decisions.ts";
import type { Findings } from "../../../grading/gradebook/findings.ts";
import type { Edit, Work } from "../../../grading/gradebook/gradebook.ts";
import type {
  KeptSettings,
  Settings,
} from "../../../grading/gradebook/settings.ts";
import { keyOf, type Student } from "../../../grading/gradebook/student.ts";
import { cached } from "../../../text/collections.ts";
import { parseSettings } from "../settings_file.ts";
import { type Files, readRecord, readTextIn } from "./files.ts";
import { Ledger } from "./ledger.ts";
import { oldClass, oldFindings, type OldRecord } from "./migration.ts";
import { CLASS, feedbackFileOf, findingsFileOf, OVERRIDES } from "./names.ts";

interface ClassRecord {
  readonly settings: KeptSettings;
  readonly students: readonly Student[];
}

export class FeedbackFolder {
  readonly files: Files;
  readonly ledger: Ledger;
  /** The assignment that has been marked here, if any. */
  readonly assignment?: string;
  /** As the last run left them. */
  readonly settings?: KeptSettings;
  /** Everyone who is or was in the class, as the last run left them. */
  readonly students: readonly Student[];
  readonly #findings = new Map<string, Findings | undefined>();

  constructor(files: Files) {
    const record = readRecord<ClassRecord>(files, CLASS);
    const { assignment, students } = record
      ? { ...record, ...record.settings }
      : oldClass(files);
    this.files = files;
    this.ledger = new Ledger(files);
    this.assignment = assignment;
    this.settings = record?.settings;
    this.students = students;
  }

  save(
    { rubric: _, ...settings }: Settings,
    students: readonly Student[],
  ): void {
    const record: ClassRecord = { settings, students };
    this.files.write(CLASS, JSON.stringify(record));
    if (!this.files.has(OVERRIDES)) this.files.write(OVERRIDES, "{}\n");
  }

  workOf(student: Student): Work {
    const key = keyOf(student);
    const findings = cached(this.#findings, key, () => {
      const record = readRecord<Findings | OldRecord>(
        this.files,
        findingsFileOf(key),
      );
      return record && "marked" in record ? oldFindings(record) : record;
    });
    return { student, findings };
  }

  keep(student: Student, findings: Findings): void {
    this.files.write(findingsFileOf(keyOf(student)), JSON.stringify(findings));
    this.#findings.set(keyOf(student), findings);
  }

  /** By the names of the rows. */
  overrides(
    students: readonly Student[],
    { rubric }: Settings,
  ): Map<string, Override> {
    return parseSettings(
      this.files.pathOf(OVERRIDES),
      readTextIn(this.files, OVERRIDES) ?? "",
      (text) => parseOverrides(text, students, rubric.byHand),
    );
  }

  /** By the names of the rows. */
  edits(students: readonly Student[]): Map<string, Edit> {
    return new Map(students.flatMap(({ name }) => {
      const edit = this.ledger.editOf(feedbackFileOf(name));
      return edit ? [[name, edit]] : [];
    }));
  }
}
