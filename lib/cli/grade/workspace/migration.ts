/** Reads a feedback folder of version 0.2, which kept no settings and no class. */
import type {
  Examined,
  Findings,
} from "../../../grading/gradebook/findings.ts";
import type { Student } from "../../../grading/gradebook/student.ts";
import { hashOf } from "../../signed_file.ts";
import { essenceHash } from "../intake/file_kinds.ts";
import { type Files, readRecord, readTextIn } from "./files.ts";
import { FINDINGS, RECORDS } from "./names.ts";

/** What it kept for each student who had ever been marked there. */
export interface OldRecord {
  readonly name: string;
  readonly id?: string;
  /** The version of the work. */
  readonly files?: string;
  readonly marked: Examined;
}

/** Each of its assignments, by the checks that only that one had. */
const CHECKS = {
  mud: /^(look|walls|quit|files)\/|^moves\/(north|east|south|west|walk)$/,
  inventory: /^(item|armor|weapon|ranged|equip)\//,
};

/** Its students, and the assignment that was marked last. */
export function oldClass(
  files: Files,
): { assignment?: string; students: Student[] } {
  const records = files.list(FINDINGS).filter((name) => name.endsWith(".json"))
    .map((name) => readRecord<OldRecord>(files, name)!)
    .filter((record) => record.marked);
  if (records.length === 0) return { students: [] };
  const [{ check }] = records[0].marked.results;
  const [assignment = "2048"] =
    Object.entries(CHECKS).find(([, ids]) => ids.test(check)) ?? [];
  const students = records.map(({ name, id, files = "" }) => (
    { name, id, version: files, fileNames: [] }
  ));
  return { assignment, students };
}

/** They say what each override was about, but no settings match their conditions. */
export function oldFindings({ files = "", marked }: OldRecord): Findings {
  const essence = essenceHash(marked.sources);
  return { ...marked, essence, version: files, conditions: "" };
}

/** The file in which it kept the hash of what it wrote under that name. */
export function oldRecordOf(name: string): string {
  return `${RECORDS}/${hashOf(name)}`;
}

/**
 * The hashes of what it wrote at the top of the folder. Those for `sources/` are
 * left out, since it took any file there for its own if the bytes were the same.
 */
export function oldHashes(files: Files): [name: string, hash: string][] {
  return files.list("").flatMap((name) => {
    const hash = readTextIn(files, oldRecordOf(name));
    return hash ? [[name, hash]] : [];
  });
}
