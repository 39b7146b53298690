/** Reads `overrides.json`, in which an instructor settles rows. */
import { list } from "../../text/english.ts";
import { quote } from "../../text/quote.ts";
import { NOT_UTF8 } from "../../text/utf8.ts";
import {
  entriesOf,
  parseJson,
  refuse,
  SettingsError,
} from "../checks/json_reader.ts";
import type { Rubric } from "../checks/rubric.ts";

const KEYS = ["score", "marks", "adjust", "comment", "hold", "for"];
const FRACTION = /^\s*(\d*\.?\d+)\s*\/\s*(\d*\.?\d+)\s*$/;

export interface Override {
  /** Out of 100, or a fraction such as `14/20`. Without it, the grader's mark stands. */
  readonly score?: number | string;
  /** By the topics that a person marks, each out of what the rubric gives it. */
  readonly marks?: Readonly<Record<string, number>>;
  readonly adjust?: readonly Adjustment[];
  readonly comment?: string;
  /** Whether the row stays out of every upload. */
  readonly hold?: boolean;
  /** The stamp of the work that was looked at. */
  readonly for?: string;
}

export interface Adjustment {
  /** Out of 100. */
  readonly by: number;
  readonly why: string;
}

interface Named {
  readonly name: string;
  readonly id?: string;
}

/** The overrides by the names of their rows. */
export function parseOverrides(
  text: string,
  rows: readonly Named[],
  byHand: Rubric["byHand"],
): Map<string, Override> {
  const overrides = new Map<string, Override>();
  const entries = entriesOf(parseJson(text.trim() || "{}"), "the file");
  for (const [key, value] of entries) {
    const override = readOverride(quote(key), value, byHand);
    const { name } = rowFor(key, rows);
    if (overrides.has(name)) {
      throw new SettingsError(`${quote(name)} has two entries`);
    }
    overrides.set(name, override);
  }
  return overrides;
}

/** The text of a valid file, with one row's entry replaced, added or taken out. */
export function withEntry(
  text: string,
  rows: readonly Named[],
  { name, id }: Named,
  override: Override | undefined,
): string {
  const entries = new Map(
    entriesOf(parseJson(text.trim() || "{}"), "the file"),
  );
  const key = entries.keys().find((key) => rowFor(key, rows).name === name);
  entries.set(key ?? id ?? name, override);
  const lines = [...entries].filter(([, entry]) => entry).map(([key, entry]) =>
    `\n  ${JSON.stringify(key)}: ${
      JSON.stringify(entry, null, 1).replace(/\n */g, " ")
    }`
  );
  return `{${lines.join(",")}\n}\n`;
}

/** How much of the whole mark a score is, from 0 to 1. */
export function shareOf(score: number | string): number {
  if (typeof score === "number") return score / 100;
  const [, part, whole] = FRACTION.exec(score) ?? [];
  return Number(part) / Number(whole);
}

/**
 * The override with its stamp. If it has none of its own, it keeps the one from
 * when its numbers were first seen. New ones are for the work that has `stamp`.
 */
export function stamped(
  override: Override,
  seen: Override | undefined,
  stamp: string | undefined,
): Override {
  const numbersOf = ({ score, marks = {} }: Override): string =>
    JSON.stringify([score, Object.entries(marks).sort()]);
  const isSeen = seen && numbersOf(seen) === numbersOf(override);
  const earlier = isSeen ? seen.for : undefined;
  return { ...override, for: override.for ?? earlier ?? stamp };
}

function rowFor(key: string, rows: readonly Named[]): Named {
  // A download from a Mac may spell an accent with two characters.
  const row = rows.find(({ id }) => id === key) ??
    rows.find(({ name }) => name.normalize() === key.normalize());
  if (row) return row;
  const startsWith = (a: string, b: string): boolean =>
    a.toLowerCase().startsWith(b.toLowerCase());
  const near = rows
    .filter(({ name }) => startsWith(key, name) || startsWith(name, key))
    .slice(0, 3).map(({ name }) => quote(name));
  const advice = near.length > 0 ? `: did you mean ${list(near, "or")}?` : "";
  throw new SettingsError(`no row has the id or name ${quote(key)}${advice}`);
}

/** `key` is what a message calls the entry. */
export function readOverride(
  key: string,
  value: unknown,
  byHand: Rubric["byHand"],
): Override {
  const entry = Object.fromEntries(entriesOf(value, key, KEYS));
  const { score, marks, adjust = [], comment, hold = false } = entry;
  if (score !== undefined && !isScore(score)) {
    const allowed = 'a number from 0 to 100, or a fraction such as "14/20"';
    refuse(`the score of ${key}`, allowed, score);
  }
  requireMarks(key, marks, byHand);
  if (!Array.isArray(adjust)) {
    refuse(
      `"adjust" in ${key}`,
      'a list, such as [{ "by": -5, "why": "Late." }]',
      adjust,
    );
  }
  for (const one of adjust) requireAdjustment(key, one);
  requireText(`the comment of ${key}`, comment);
  if (typeof hold !== "boolean") {
    refuse(`"hold" in ${key}`, "true or false", hold);
  }
  requireText(`"for" in ${key}`, entry.for);
  return entry;
}

function requireMarks(
  key: string,
  marks: unknown,
  byHand: Rubric["byHand"],
): void {
  if (marks !== undefined && byHand.size === 0) {
    throw new SettingsError(`${key} has marks, and the rubric has no "byHand"`);
  }
  const entries = entriesOf(marks, `"marks" in ${key}`, [...byHand.keys()]);
  for (const [topic, mark] of entries) {
    const most = byHand.get(topic)!;
    if (typeof mark === "number" && mark >= 0 && mark <= most) continue;
    refuse(
      `the mark of ${key} for ${topic}`,
      `a number from 0 to ${most}`,
      mark,
    );
  }
}

function requireAdjustment(key: string, value: unknown): void {
  const what = `an adjustment of ${key}`;
  const { by = null, why = "" } = Object.fromEntries(
    entriesOf(value, what, ["by", "why"]),
  );
  if (typeof by !== "number" || !(Math.abs(by) <= 100)) {
    refuse(`"by" in ${what}`, "a number from -100 to 100", by);
  }
  requireText(`"why" in ${what}`, why);
  if (String(why).trim() === "") {
    throw new SettingsError(`${what} needs a reason, as "why"`);
  }
}

function isScore(score: unknown): boolean {
  if (typeof score !== "number" && typeof score !== "string") return false;
  return shareOf(score) >= 0 && shareOf(score) <= 1;
}

function requireText(what: string, text: unknown = ""): void {
  if (typeof text !== "string") refuse(what, "a string of text", text);
  // It would reach the student with a wrong character in it.
  if (text.includes("\ufffd")) throw new SettingsError(NOT_UTF8);
}
