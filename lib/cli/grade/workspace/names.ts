/** The names of the files in a feedback folder. */
import { hashOf } from "../../signed_file.ts";

export const OVERRIDES = "overrides.json";
export const MARKS_CSV = "marks.csv";
export const ZIP = "feedback.zip";
export const SOURCES = "sources";

/** The grader's own records. */
export const RECORDS = ".parlor-records";
/** The settings, and who is in the class. */
export const CLASS = `${RECORDS}/class.json`;
/** What the grader has written outside its records. */
export const LEDGER = `${RECORDS}/written.json`;
/** The folder of findings. */
export const FINDINGS = `${RECORDS}/marks`;

export function findingsFileOf(key: string): string {
  return `${FINDINGS}/${hashOf(key)}.json`;
}

export function feedbackFileOf(name: string): string {
  return `${fileNameOf(name)}.txt`;
}

/** A row's name as a file's name. One that began with a dot would be hidden. */
export function fileNameOf(name: string): string {
  return name.replace(/[/%\p{Cc}]/gu, encodeURIComponent).replace(/^\./, "%2E");
}

/** Where we write if a person's file or folder has the name that we want. */
export function besideOf(name: string): string {
  return name.replace(/(\.\w+)?$/, ".new$1");
}
