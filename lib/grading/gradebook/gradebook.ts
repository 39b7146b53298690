/** Works out a class's rows: the marks, who waits and why, and each student's text. */
import { list } from "../../text/english.ts";
import { NOT_UTF8 } from "../../text/utf8.ts";
import { feedback } from "../reports/feedback.ts";
import type { Override } from "./decisions.ts";
import {
  type Findings,
  isCurrent,
  resultsOf,
  type SourceFile,
} from "./findings.ts";
import { type Marks, scaleResults, scoreOf, unmarkedOf } from "./marks.ts";
import { doubtsAbout, reasonsToLook } from "./review.ts";
import { checksShareOf, handTopicsOf, type Settings } from "./settings.ts";
import { stampOf, whyLapsed } from "./stamp.ts";
import type { Student } from "./student.ts";

/** A student, and what the checks saw when their work was last run. */
export interface Work {
  readonly student: Student;
  readonly findings?: Findings;
}

/** A feedback file that the instructor has changed. */
export interface Edit {
  readonly text: string;
  /** Whether it was made from this text of ours. */
  isOf(ours: string): boolean;
}

/** All that the instructor has said about the students, by the names of their rows. */
export interface Decisions {
  readonly overrides: ReadonlyMap<string, Override>;
  readonly edits: ReadonlyMap<string, Edit>;
}

/** Why a row is in no upload, and which kind of step will let it in. */
export interface Wait {
  readonly until: "run" | "decision" | "marks" | "release" | "edit";
  /** A clause, which is safe to print. */
  readonly text: string;
}

export interface Row extends Marks {
  readonly student: Student;
  readonly sources: readonly SourceFile[];
  /** The names of the rows that have the same source. */
  readonly twins: readonly string[];
  /** What a decision about this row must be `for`, once its work has been run. */
  readonly stamp?: string;
  /** An override that was for other work, and so has no effect. */
  readonly lapsed?: Override;
  /** Empty if the row may be uploaded. */
  readonly waits: readonly Wait[];
  /** The instructor's version of the feedback, if it still fits. */
  readonly editedText?: string;
}

export function gradebook(
  settings: Settings,
  all: readonly Work[],
  decisions: Decisions,
): Row[] {
  const present = all.filter(({ student }) => !student.hasLeft);
  const byEssence = Map.groupBy(present, ({ findings }) => findings?.essence);
  const isFromSite = present.some(({ student }) => student.site);
  return present.map((work) => {
    const { student, findings } = work;
    const same = findings?.essence ? byEssence.get(findings.essence)! : [];
    const twins = same.map((other) => other.student)
      .filter((other) => other !== student && !areTeammates(other, student))
      .map(({ name }) => name);
    const checked = checkedRow(settings, work, twins, isFromSite);
    const decided = withOverride(
      checked,
      decisions.overrides.get(student.name),
    );
    return withEdit(withHandWaits(decided), decisions.edits.get(student.name));
  });
}

export function isReady({ waits }: Row): boolean {
  return waits.length === 0;
}

/** Whether nothing but marks by hand keeps it back, which is no news. */
export function lacksOnlyMarks({ waits }: Row): boolean {
  return waits.length === 1 && waits[0].until === "marks";
}

/** One sentence with every reason why the row waits, if it does. */
export function reviewOf({ waits }: Row): string | undefined {
  const reasons = waits.map(({ text }) => text).join("; ");
  if (reasons === "") return undefined;
  const fullStop = reasons.endsWith(".") ? "" : ".";
  return reasons[0].toUpperCase() + reasons.slice(1) + fullStop;
}

/** What the student is to read. */
export function textOf(row: Row): string {
  return row.editedText ?? feedback(row);
}

function areTeammates(a: Student, b: Student): boolean {
  return a.group !== undefined && a.group === b.group;
}

/** The row before any decision about it. */
function checkedRow(
  settings: Settings,
  work: Work,
  twins: string[],
  isFromSite: boolean,
): Row {
  const { student, findings } = work;
  const { problem, preamble, notes, doubts = [], sources = [] } = findings ??
    {};
  const { assignment, byHand } = settings.rubric;
  const results = resultsOf(findings?.results ?? [], settings.rubric);
  const unscaled = { student, problem, preamble, notes, results };
  // The scale must not change a reason, so these are found before it is applied.
  const reasons = [
    ...reasonsToLook(unscaled, doubts, twins),
    ...doubtsAbout(student, isFromSite),
  ];
  const waits: Wait[] = isCurrent(findings, student, settings)
    ? reasons.map(({ text }) => ({ until: "decision", text }))
    : [{ until: "run", text: whyOutdated(work) }];
  return {
    ...unscaled,
    results: scaleResults(results, checksShareOf(settings)),
    byHand: handTopicsOf(settings),
    unjudged: byHand.size === 0 ? assignment.unjudged : undefined,
    sources,
    twins,
    stamp: findings && stampOf(findings.version, reasons, byHand),
    waits,
  };
}

function whyOutdated({ student, findings }: Work): string {
  return findings?.version === student.version
    ? "it was run with other tests or settings, or by another grader or compiler"
    : "its latest work has not been run";
}

function withOverride(row: Row, override?: Override): Row {
  if (!override || row.stamp === undefined) return row;
  const lapse = whyLapsed(override, row.stamp);
  if (lapse === undefined) {
    const waits = row.waits.filter(({ until }) => until !== "decision");
    return { ...row, override, waits };
  }
  const text = `${lapse}, and the checks give ${scoreOf(row.results)}`;
  const waits: Wait[] = [{ until: "decision", text }, ...row.waits];
  return { ...row, lapsed: override, waits };
}

function withHandWaits(row: Row): Row {
  const waits = [...row.waits];
  const topics = unmarkedOf(row).map(({ topic }) => topic);
  if (topics.length > 0 && !row.lapsed) {
    waits.push({
      until: "marks",
      text: `it needs marks for ${list(topics, "and")}`,
    });
  }
  if ((row.override ?? row.lapsed)?.hold) {
    waits.push({ until: "release", text: "you are holding it back" });
  }
  return { ...row, waits };
}

function withEdit(row: Row, edit?: Edit): Row {
  if (!edit) return row;
  const text = whyUnfit(edit, feedback(row));
  if (text === undefined) return { ...row, editedText: edit.text };
  return { ...row, waits: [...row.waits, { until: "edit", text }] };
}

function whyUnfit(edit: Edit, ours: string): string | undefined {
  if (edit.text === ours) return undefined;
  if (edit.text.includes("\ufffd") && !ours.includes("\ufffd")) {
    return `you edited its feedback, and ${NOT_UTF8}`;
  }
  if (!edit.isOf(ours)) {
    return "you edited its feedback, and the grader's own text is now different";
  }
  const [heading] = ours.split("\n");
  if (edit.text.split("\n").some((line) => line.trim() === heading)) return;
  return `its feedback no longer has the line "${heading}": put that back, ` +
    "and change the mark in overrides.json";
}
