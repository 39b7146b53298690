/** Brings a class up to date with the work that has just been handed in. */
import { keyOf, type Student } from "./student.ts";

export interface Enrolment {
  /** Everyone who is or was in the class, in the order of their names. */
  readonly students: Student[];
  /** Each arrival as the class now knows them, in the order given. */
  readonly arrived: Student[];
}

/** If the arrivals are the whole class, whoever is not among them has left it. */
export function enrol(
  known: readonly Student[],
  arrivals: readonly Student[],
  isWholeClass: boolean,
): Enrolment {
  const byKey = new Map(known.map((student) => [keyOf(student), student]));
  const named = (name: string): Student | undefined =>
    byKey.values().find((student) =>
      student.name.normalize() === name.normalize()
    );
  const arrived: Student[] = [];

  /** A row keeps its name, since overrides and edited feedback go by it. */
  function withId(arrival: Student): Student {
    const { name, id } = arrival;
    const old = byKey.get(id!);
    const isShared = named(name) !== undefined ||
      arrivals.some((other) => other.name === name && other.id !== id);
    const longName = `${name}_${id}`;
    const keepsName = old?.name === name || old?.name === longName;
    const rowName = keepsName ? old.name : isShared ? longName : name;
    return { ...old, ...arrival, name: rowName };
  }

  /** Work that is named for a row or its id, with any extension, is that row's. */
  function withoutId(arrival: Student, name = arrival.name): Student {
    const stem = isWholeClass ? name : name.replace(/(\.tar)?\.\w+$/, "");
    const old = named(name) ?? byKey.get(name) ?? named(stem) ??
      byKey.get(stem);
    if (!old) return { ...arrival, name };
    if (arrived.includes(old)) return withoutId(arrival, `${name}_2`);
    return { ...old, fileNames: arrival.fileNames, version: arrival.version };
  }

  for (const hasId of [true, false]) {
    for (const [at, arrival] of arrivals.entries()) {
      if (hasId !== (arrival.id !== undefined)) continue;
      const student = hasId ? withId(arrival) : withoutId(arrival);
      const old = byKey.get(keyOf(student));
      const earlier = old ? old.versions ?? [old.version] : [];
      const versions = [...new Set([...earlier, student.version])];
      arrived[at] = { ...student, versions, hasLeft: undefined };
      byKey.set(keyOf(student), arrived[at]);
    }
  }
  const students = Array.from(
    byKey.values(),
    (student) =>
      isWholeClass && !arrived.includes(student)
        ? { ...student, hasLeft: true }
        : student,
  );
  students.sort((a, b) => a.name.localeCompare(b.name));
  return { students, arrived };
}
