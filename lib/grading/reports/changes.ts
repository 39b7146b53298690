/** Tells an instructor what a run has changed in a feedback folder. */
import { listSome } from "../../text/english.ts";
import { quote, showPath } from "../../text/quote.ts";
import { isReady, type Row } from "../gradebook/gradebook.ts";
import { markOf, outOfOf } from "../gradebook/marks.ts";
import type { KeptSettings, Options } from "../gradebook/settings.ts";
import { keyOf, type Student } from "../gradebook/student.ts";
import { json } from "./json.ts";

const FROM_NOW = "The folder will remember that.";

export function settingsNotices(
  before: KeptSettings,
  now: KeptSettings,
): string[] {
  const names = Object.keys({ ...before.options, ...now.options });
  const changes = (names as (keyof Options)[]).flatMap((name) => {
    const [was, is] = [before, now].map(({ options }) =>
      options[name] === undefined ? "not set" : json(options[name])
    );
    return was === is ? [] : `--${name} was ${was}, and is now ${is}.`;
  });
  if (before.rubricFile?.text !== now.rubricFile?.text) {
    const path = showPath(now.rubricFile?.path ?? "the one given");
    changes.push(
      now.rubricFile
        ? `The rubric has changed, and is now as in ${path}.`
        : "There is no longer a rubric.",
    );
  }
  if (before.tests?.hash !== now.tests?.hash) {
    changes.push(
      now.tests
        ? `The tests have changed, and are now as in ${
          showPath(now.tests.path)
        }.`
        : "There are no longer any tests of yours.",
    );
  }
  return changes.map((change) => `${change} ${FROM_NOW}`);
}

export function classNotices(
  before: readonly Student[],
  now: readonly Student[],
  isWholeClass: boolean,
): string[] {
  if (before.length === 0) return [];
  const versions = new Map(before.map((one) => [keyOf(one), one.version]));
  const groups: [string, (student: Student) => boolean | undefined][] = [
    ["New in the class", (one) => !versions.has(keyOf(one))],
    [
      "Other work than last time",
      (one) => (versions.get(keyOf(one)) ?? one.version) !== one.version,
    ],
    [
      "No longer in the class, and in no upload",
      ({ hasLeft }) => isWholeClass && hasLeft,
    ],
  ];
  return groups.flatMap(([title, belongs]) => {
    const names = now.filter(belongs).map(({ name }) => quote(name));
    return names.length > 0 ? `${title}: ${listSome(names, Infinity)}.` : [];
  });
}

/** What each new entry comes to, since a score is not on the class's own scale. */
export function overrideNotices(
  before: readonly Student[],
  rows: readonly Row[],
): string[] {
  const seen = new Map(before.map((one) => [keyOf(one), one.settled]));
  return rows.flatMap((row) => {
    const { student, override } = row;
    const old = seen.get(keyOf(student)) ?? null;
    if (!override || json(override) === json(old)) return [];
    const { score } = override;
    const outOf = outOfOf(row);
    const isScaled = typeof score === "number" && outOf !== 100;
    const how = isScaled ? ` (${score} out of 100)` : "";
    const when = isReady(row) ? "" : ", but still waits";
    const mark = `${markOf(row)} out of ${outOf}${how}`;
    return `Settled: ${quote(student.name)} gets ${mark}${when}.`;
  });
}
