/** Runs the grader as a program, for the tests. */
import { assertEquals } from "@std/assert";
import { ASSIGNMENTS } from "../../grading/assignments/assignments.ts";
import { topicOf } from "../../grading/checks/check.ts";
import { parseRubric } from "../../grading/checks/rubric.ts";
import { sh } from "../_test_process.ts";
import type { SubmittedFile } from "./intake/file_kinds.ts";

export const GRADE = "deno run -A bin/grade.ts";
export const SAMPLES = "testdata/submissions";

export interface Row {
  submission: string;
  id?: string;
  late?: boolean;
  score: number;
  maxScore: number;
  error?: string;
  review?: string;
  notes?: string[];
  checks: { id: string; status: string; cause?: string; input?: string[] }[];
}

/** The rows by submission. It fails if the grader leaves a file or a process. */
export async function rowsOf(
  dir: string,
  args: string,
  setUp = ":",
): Promise<Record<string, Row>> {
  const { code, stdout, stderr } = await sh(
    `mkdir -p ${dir}/tmp; export TMPDIR=${dir}/tmp; ${setUp}; ${GRADE} --json ${args}`,
  );
  assertEquals([code, stderr], [0, ""]);
  await assertNothingLeft(dir);
  const rows: Row[] = stdout.trim().split("\n").map((line) => JSON.parse(line));
  // The tests' classes are mostly copies of one sample.
  for (const row of rows) {
    if (row.review?.startsWith("Apart from comments")) delete row.review;
  }
  return Object.fromEntries(rows.map((row) => [row.submission, row]));
}

export async function assertNothingLeft(dir: string): Promise<void> {
  const { stdout } = await sh(
    `ls -A ${dir}/tmp; sleep 0.1
    grep -ls PARLOR_SCRATCH=${dir} /proc/[0-9]*/environ`,
  );
  assertEquals(stdout, "");
}

/**
 * Makes a folder in `dir/class` for each key, by running its shell command there.
 * `$MUD` and `$GAME` are the sources of the two correct samples.
 */
export async function makeClass(
  dir: string,
  commands: Record<string, string>,
): Promise<void> {
  for (const [name, command] of Object.entries(commands)) {
    const { code, stderr } = await sh(`set -e
      MUD=$PWD/${SAMPLES}/mud/lab2a.cpp GAME=$PWD/${SAMPLES}/2048/game.c
      mkdir -p "${dir}/class/${name}"; cd "${dir}/class/${name}"
      ${command}`);
    assertEquals(code, 0, stderr);
  }
}

/** Arguments that leave only one topic on, for tests that are about the build. */
export function quickly(assignment: "2048" | "mud", dir: string): string {
  const { checks } = parseRubric(
    ASSIGNMENTS.find((a) => a.name === assignment)!,
  );
  const kept = assignment === "mud" ? "look" : "assign";
  const off = checks.map(({ id }) => topicOf(id)).filter((t) => t !== kept);
  Deno.writeTextFileSync(`${dir}/quick.json`, JSON.stringify({ off }));
  return `${assignment} --rubric ${dir}/quick.json`;
}

export function filesOf(texts: Record<string, string>): SubmittedFile[] {
  return Object.entries(texts).map(([path, text]) => ({ path, text }));
}
