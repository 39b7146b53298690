/** Puts together a class's rows: who sent what, its marks, and any override. */
import type { Override } from "../../grading/gradebook/decisions.ts";
import { type Marks, scaleResults } from "../../grading/gradebook/marks.ts";
import { listPaths } from "./build/project.ts";
import { essenceOf } from "./intake/file_kinds.ts";
import type { Student } from "./intake/students.ts";
import type { Marked } from "./submission.ts";

export interface Row extends Marks, Marked {
  readonly student: Student;
}

/** `overrides` are by a row's name. */
export function rowsOf(
  students: readonly Student[],
  all: readonly Marked[],
  overrides: ReadonlyMap<string, Override>,
  outOf: number,
): Row[] {
  const essences = all.map(({ sources }) =>
    sources.map(essenceOf).filter(Boolean).sort().join("\n")
  );
  const byEssence = Map.groupBy(students, (_, at) => essences[at]);
  return students.map((student, at) => {
    const { name, id, canvasId, moodleId, late } = student;
    const twins = byEssence.get(essences[at])!.filter((one) => one !== student);
    const doubts = [...all[at].doubts ?? []];
    if (essences[at] && twins.length > 0) {
      const names = listPaths(twins.map(({ name }) => name));
      doubts.push(`apart from comments and spaces, it is the same as ${names}`);
    }
    return {
      ...all[at],
      ...{ submission: name, id, canvasId, moodleId, late, student, doubts },
      results: scaleResults(all[at].results, outOf),
      override: overrides.get(name),
    };
  });
}
