/** A member of the class, as the feedback folder remembers them. */
import type { Override } from "./decisions.ts";

export interface Student {
  /** The name of their row. No two students in a class have the same. */
  readonly name: string;
  /** The number that their site knows them by. */
  readonly id?: string;
  readonly site?: "canvas" | "moodle";
  /** Their name in the download, which another student may have too. */
  readonly siteName?: string;
  /** The group whose work they handed in, if a worksheet from Moodle says so. */
  readonly group?: string;
  readonly late?: boolean;
  /** The name under which their site takes feedback back in a zip, if it does. */
  readonly returnAs?: string;
  /** The names of what they handed in, by which a rubric may refer to them. */
  readonly fileNames: readonly string[];
  /** A hash of what they handed in last. */
  readonly version: string;
  /** The versions that they have handed in, in the order of their first arrival. */
  readonly versions?: readonly string[];
  /** Whether the last download of the whole class was without them. */
  readonly hasLeft?: boolean;
  /** Their override as the last run saw it, with the work that it was for. */
  readonly settled?: Override;
}

/** What stays the same for a student from one run to the next. */
export function keyOf({ id, name }: Pick<Student, "id" | "name">): string {
  return id ?? name;
}
